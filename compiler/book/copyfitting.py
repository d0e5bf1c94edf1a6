"""Adjust a chapter's spacing and opening art until it fills its pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from glitchpress.compiler.book.parts import Fit, Part
from glitchpress.compiler.pdf.weasy.boxes import has_forced_break, measure_fill_ratio

MIN_FILL_RATIO = 0.5  # a page with less content is thin
_TARGET_FILL_RATIO = 0.53  # higher, because a block loses its margin at the top of a page
_MIN_LOOSENED_FILL_RATIO = 0.38  # looser spacing cannot fill a thinner page
_MAX_SHORTENED_PAGES = 3  # before each thin page
# The largest fraction of a chapter's length that each spacing class removes.
_MAX_REDUCTIONS = {"tight": 0.08, "tighter": 0.2}
_MAX_TIGHTER_PAGES = 3  # a longer chapter keeps its font size
_MAX_FITTED_PAGES = 30  # a longer part, such as one huge table, is too slow to lay out again
_MIN_ART_GROWTH, _MAX_ART_GROWTH = -0.1, 0.36


@dataclass(frozen=True, slots=True)
class FittedDocument:
    """Hold a laid-out document, and the fill ratio of each of its pages."""

    document: Any
    fit: Fit
    fill_ratios: Sequence[float]  # 1 for a page that the author ended with a page break
    forced_breaks: frozenset[int] = frozenset()  # the indexes of those pages

    @property
    def page_count(self) -> int:
        """Return the number of pages."""
        return len(self.fill_ratios)

    @property
    def deficit(self) -> float:
        """Return the total content, in pages, that the thin pages lack."""
        return sum(max(0, MIN_FILL_RATIO - ratio) for ratio in self.fill_ratios)


type _LayoutFunction = Callable[[Fit], FittedDocument]


def _remove_last_page(initial: FittedDocument, lay_out: _LayoutFunction) -> FittedDocument:
    """Return a tighter layout without the thin last page of `initial`, if there is one."""
    *full_pages, last_fill = initial.fill_ratios[max(initial.forced_breaks, default=-1) + 1 :]
    if not full_pages or last_fill >= MIN_FILL_RATIO:
        return initial
    for spacing_class, max_reduction in _MAX_REDUCTIONS.items():
        is_allowed = spacing_class == "tight" or initial.page_count <= _MAX_TIGHTER_PAGES
        if is_allowed and last_fill / len(full_pages) < max_reduction:
            candidate = lay_out(Fit(spacing_class))
            if candidate.page_count < initial.page_count:
                return candidate
    return initial


def _shorten_pages(result: FittedDocument, max_page_count: int, target: float) -> Fit:
    """Return a fit that moves content to each thin page from up to `max_page_count` before it."""
    limits = []
    donors: list[int] = []
    for index, ratio in enumerate(result.fill_ratios):
        if ratio < MIN_FILL_RATIO:
            donors = donors[-max_page_count:]
            for donor in donors:
                share = (target - ratio) / len(donors)
                limits.append((donor, round(result.fill_ratios[donor] - share, 3)))
        is_donor = ratio >= MIN_FILL_RATIO and index not in result.forced_breaks
        donors = [*donors, index] if is_donor else []
    return replace(result.fit, page_limits=tuple(limits))


def _iter_filling_fits(part: Part, result: FittedDocument) -> Iterator[Fit]:
    """Yield fits that move content to the thin pages of `result`, the least visible first."""
    first_fill, last_fill = result.fill_ratios[0], result.fill_ratios[-1]
    if part.has_opening_art and last_fill < MIN_FILL_RATIO:
        first_gap = 1 - first_fill if result.page_count > 1 else 0
        growth = result.fit.art_growth + _TARGET_FILL_RATIO - last_fill + first_gap
        yield replace(result.fit, art_growth=min(growth, _MAX_ART_GROWTH))
    yield _shorten_pages(result, _MAX_SHORTENED_PAGES, _TARGET_FILL_RATIO)
    yield _shorten_pages(result, 1, _TARGET_FILL_RATIO)
    yield _shorten_pages(result, 1, _TARGET_FILL_RATIO + 0.08)
    # A change of spacing moves every page break, such as one before a table that stays whole.
    if result.page_count > 1:
        yield replace(result.fit, spacing_class="tight")
    if min(result.fill_ratios) > _MIN_LOOSENED_FILL_RATIO:
        yield replace(result.fit, spacing_class="loose")
    if 1 < result.page_count <= _MAX_TIGHTER_PAGES + 1:
        yield replace(result.fit, spacing_class="tighter")


def _fill_thin_pages(
    part: Part, initial: FittedDocument, lay_out: _LayoutFunction
) -> FittedDocument:
    best = initial
    for fit in dict.fromkeys(_iter_filling_fits(part, initial)):
        if best.deficit and fit != initial.fit:
            candidate = lay_out(fit)
            if candidate.page_count <= initial.page_count and candidate.deficit < best.deficit:
                best = candidate
    return best


def _shrink_to_limit(
    part: Part, initial: FittedDocument, lay_out: _LayoutFunction
) -> FittedDocument:
    """Return the first tighter layout within the page limit, or `initial` if there is none."""
    if sum(initial.fill_ratios) > part.max_page_count * 1.5:
        return initial
    art_growth = _MIN_ART_GROWTH if part.has_opening_art else 0
    for spacing_class in ("tight", "tighter", "tighter tightest"):
        candidate = lay_out(Fit(spacing_class, art_growth))
        if candidate.page_count <= part.max_page_count:
            return candidate
    return initial


def _grow_art(part: Part, initial: FittedDocument, lay_out: _LayoutFunction) -> FittedDocument:
    """Give the space that the text leaves within the page limit to the opening art."""
    free_space = part.max_page_count - sum(initial.fill_ratios) - 0.08
    first_gap = 1 - initial.fill_ratios[0] - 0.02
    # Closing the first page's gap keeps the page break where the text put it.
    for growth in dict.fromkeys(min(space, _MAX_ART_GROWTH) for space in (first_gap, free_space)):
        if growth > 0.03:
            candidate = lay_out(Fit(art_growth=growth))
            if candidate.page_count <= part.max_page_count and not candidate.deficit:
                return candidate
    return initial


def fit_chapter(part: Part, lay_out_document: Callable[[Fit], Any]) -> FittedDocument:
    """Lay out `part` within its page limit and, where possible, with no thin page."""

    @cache  # two strategies can try the same fit
    def lay_out(fit: Fit) -> FittedDocument:
        document = lay_out_document(fit)
        ratios = [min(1, measure_fill_ratio(page)) for page in document.pages]
        forced_breaks = frozenset(
            index for index, page in enumerate(document.pages[:-1]) if has_forced_break(page)
        )
        for index in forced_breaks:
            ratios[index] = 1
        return FittedDocument(document, fit, ratios, forced_breaks)

    result = lay_out(part.fit or Fit())
    if part.max_page_count and result.page_count > part.max_page_count:
        return _shrink_to_limit(part, result, lay_out)
    if part.fit or result.page_count > _MAX_FITTED_PAGES:
        return result
    if not part.max_page_count:
        result = _remove_last_page(result, lay_out)
    elif part.has_opening_art:
        result = _grow_art(part, result, lay_out)
    return _fill_thin_pages(part, result, lay_out)
