"""Search for the font size and page breaks with which a zine fills a number of pages."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from glitchpress.compiler.html.sections import count_characters
from glitchpress.compiler.pdf.folding import MINI_PAGE_COUNT
from glitchpress.compiler.pdf.weasy.boxes import (
    POINTS_PER_PIXEL,
    measure_child_blocks,
    measure_fill_ratio,
)
from glitchpress.compiler.pdf.weasy.page_text import extract_page_text
from glitchpress.compiler.zine.layout import Arrangement, ZineLayout, ZineTypesetter
from glitchpress.compiler.zine.panel_breaks import add_sentence_break, list_topics
from glitchpress.compiler.zine.renderer import BLOCK_ID_ATTRIBUTE

_MIN_CHARACTER_AREA = 0.35  # square ems
_MIN_TOPIC_SIZE_RATIO = 0.78  # whole topics may reduce the font size to this fraction
_TYPICAL_TOPIC_SIZE_RATIO = 0.9
_MIN_COVERED_FONT_SIZE = 8  # below this, `fit_page_count` gives the text a cover's page
_SENTENCE_SIZE_STEP = 0.2  # points


def _estimate_font_size(layout: ZineLayout, page_count: int) -> float:
    """Estimate the font size at which the text of `layout` fills `page_count` pages."""
    full_page_count = layout.page_count - layout.cover_count - 1
    used_pages = full_page_count + measure_fill_ratio(layout.last_text_page)
    area_ratio = (page_count - layout.cover_count) / max(used_pages, 0.01)
    return layout.font_size * math.sqrt(area_ratio)  # area grows as the size squared


def _measure_topics(typesetter: ZineTypesetter, layout: ZineLayout) -> list[list[float]]:
    """Return the height in points of each topic on each page that has a part of it."""
    topics = list_topics(typesetter.blocks)
    topic_indexes = {
        block.get(BLOCK_ID_ATTRIBUTE): index
        for index, topic in enumerate(topics)
        for block in topic
    }
    heights: list[list[float]] = [[] for _ in topics]
    for page in layout.pages:
        extents: dict[int, tuple[float, float]] = {}
        for block in measure_child_blocks(page, "main", BLOCK_ID_ATTRIBUTE):
            index = topic_indexes.get((block.label or "").partition("+")[0])
            if index is not None:
                extents[index] = extents.get(index, (block.top,))[0], block.bottom
        for index, (top, bottom) in extents.items():
            heights[index].append((bottom - top) * POINTS_PER_PIXEL)
    return heights


def _is_fitting(typesetter: ZineTypesetter, layout: ZineLayout, max_page_count: int) -> bool:
    """Return whether `layout` has at most `max_page_count` pages and splits no whole topic."""
    if layout.page_count > max_page_count:
        return False
    whole_topics = layout.arrangement.whole_topics
    heights = _measure_topics(typesetter, layout) if whole_topics else []
    return all(len(heights[index]) <= 1 for index in whole_topics)


def maximize_font_size(
    typesetter: ZineTypesetter, layout: ZineLayout, max_page_count: int
) -> ZineLayout:
    """Enlarge `layout`, which fits `max_page_count`, to the largest 0.1 pt step that fits."""
    # Sizes are in tenths of a point; `low` is known to fit and `high` is excluded.
    low, high = round(layout.font_size * 10), round(typesetter.geometry.max_font_size * 10) + 1
    best = candidate = layout
    min_step = 1
    while high - low > 1:
        estimate = round(10 * _estimate_font_size(candidate, max_page_count))
        min_step = min(min_step, (high - low) // 2)
        tenths = min(high - min_step, max(low + min_step, estimate))
        if tenths != estimate:  # repeated bad estimates turn the search into a bisection
            min_step *= 3
        candidate = typesetter.lay_out_pages(tenths / 10, layout.arrangement)
        if _is_fitting(typesetter, candidate, max_page_count):
            low, best = tenths, candidate
        else:
            high = tenths
    return best


def _pad_layout(typesetter: ZineTypesetter, layout: ZineLayout, page_count: int) -> ZineLayout:
    """Extend `layout` to `page_count` with a back cover, if it fits, and ruled note pages."""
    if layout.page_count < page_count and not layout.arrangement.has_back_cover:
        arrangement = replace(layout.arrangement, has_back_cover=True)
        extended = typesetter.lay_out_pages(layout.font_size, arrangement)
        layout = extended if extended.page_count <= page_count else layout
    if layout.page_count < page_count:
        arrangement = replace(layout.arrangement, note_page_count=page_count - layout.page_count)
        layout = typesetter.lay_out_pages(layout.font_size, arrangement)
    return typesetter.justify_vertically(layout)


def _iter_arrangements(typesetter: ZineTypesetter) -> Iterator[Arrangement]:
    """Yield the arrangements with no back cover, in order of preference."""
    yield Arrangement()
    if not typesetter.covers.front_image:  # a masthead never replaces the author's image
        yield Arrangement(has_masthead=True)


def fit_page_count(
    typesetter: ZineTypesetter, page_count: int, *, needs_back_cover: bool
) -> ZineLayout:
    """Return a layout of `page_count` pages, or else the shortest one, which has more."""
    arrangements = [Arrangement(has_back_cover=True)]
    if not needs_back_cover:
        arrangements += _iter_arrangements(typesetter)
    for arrangement in arrangements:
        is_last = arrangement is arrangements[-1]
        font_size = typesetter.geometry.min_font_size if is_last else _MIN_COVERED_FONT_SIZE
        layout = typesetter.lay_out_pages(font_size, arrangement)
        if layout.page_count <= page_count:
            layout = maximize_font_size(typesetter, layout, page_count)
            return _pad_layout(typesetter, layout, page_count)
    return layout


def _keep_topics_whole(
    typesetter: ZineTypesetter, smallest: ZineLayout, panel_count: int
) -> ZineLayout | None:
    """Return a layout that splits only topics longer than a panel, or None if it costs too much."""
    geometry = typesetter.geometry
    flowing_size = min(geometry.max_font_size, _estimate_font_size(smallest, panel_count))
    growth = max(1, flowing_size * _TYPICAL_TOPIC_SIZE_RATIO / smallest.font_size) ** 2
    heights = [sum(parts) * growth for parts in _measure_topics(typesetter, smallest)]
    whole_topics = frozenset(i for i, height in enumerate(heights) if height < geometry.text_height)
    long_topics = frozenset(range(1, len(heights))) - whole_topics
    font_size = max(smallest.font_size, round(flowing_size * _MIN_TOPIC_SIZE_RATIO, 1))
    arrangement = replace(smallest.arrangement, whole_topics=whole_topics, keeps_list_items=True)
    for leading_topics in dict.fromkeys((long_topics, frozenset[int]())):
        layout = typesetter.lay_out_pages(
            font_size, replace(arrangement, leading_topics=leading_topics)
        )
        if _is_fitting(typesetter, layout, panel_count):
            return maximize_font_size(typesetter, layout, panel_count)
    return None


def _keep_sentences_whole(
    typesetter: ZineTypesetter, layout: ZineLayout, panel_count: int
) -> ZineLayout | None:
    """Move each break to the end of a sentence, at a smaller font size if that is necessary."""
    initial = layout.arrangement
    while True:
        if not _is_fitting(typesetter, layout, panel_count):
            min_font_size = typesetter.geometry.min_font_size
            if layout.font_size <= min_font_size:
                return None
            font_size = max(min_font_size, round(layout.font_size - _SENTENCE_SIZE_STEP, 1))
            layout = typesetter.lay_out_pages(font_size, initial)
            continue
        breaks = layout.arrangement.sentence_breaks
        if not (extended_breaks := add_sentence_break(typesetter.blocks, layout.pages, breaks)):
            return layout
        arrangement = replace(initial, sentence_breaks=extended_breaks)
        layout = typesetter.lay_out_pages(layout.font_size, arrangement)


def _iter_panel_layouts(
    typesetter: ZineTypesetter, smallest: ZineLayout, panel_count: int
) -> Iterator[ZineLayout]:
    """Yield layouts that fit `panel_count`, in order of preference."""
    if layout := _keep_topics_whole(typesetter, smallest, panel_count):
        yield layout
    arrangement = replace(smallest.arrangement, keeps_list_items=True)
    layout = typesetter.lay_out_pages(smallest.font_size, arrangement)
    if layout.page_count <= panel_count:
        yield maximize_font_size(typesetter, layout, panel_count)


def _estimate_capacity(typesetter: ZineTypesetter) -> float:
    """Return an upper bound on the characters that a mini zine holds."""
    geometry = typesetter.geometry
    total_area = MINI_PAGE_COUNT * geometry.text_width * geometry.text_height
    return total_area / (_MIN_CHARACTER_AREA * geometry.min_font_size**2)


def lay_out_mini(typesetter: ZineTypesetter) -> ZineLayout | None:
    """Return a layout of exactly eight pages, or None if the text is too long."""
    if typesetter.character_count > _estimate_capacity(typesetter):
        return None
    for arrangement in _iter_arrangements(typesetter):
        smallest = typesetter.lay_out_pages(typesetter.geometry.min_font_size, arrangement)
        if smallest.page_count <= MINI_PAGE_COUNT:
            break
    else:
        return None
    panel_count = MINI_PAGE_COUNT
    if typesetter.covers.back_image and smallest.page_count < panel_count:
        panel_count -= 1
    for candidate in _iter_panel_layouts(typesetter, smallest, panel_count):
        if layout := _keep_sentences_whole(typesetter, candidate, panel_count):
            break
    else:
        layout = maximize_font_size(typesetter, smallest, panel_count)
    return _pad_layout(typesetter, layout, MINI_PAGE_COUNT)


def count_excess_words(typesetter: ZineTypesetter) -> int:
    """Return 0 if the text fits a mini zine, and otherwise about how many words must be cut."""
    capacity, blocks = _estimate_capacity(typesetter), typesetter.blocks
    # The blocks after `block_count` cannot fit, so they are counted without layout.
    end_offsets = accumulate(map(count_characters, blocks))
    block_count = sum(1 for offset in end_offsets if offset <= 2 * capacity)
    excess_count = sum(len(" ".join(block.itertext()).split()) for block in blocks[block_count:])
    *_, densest = _iter_arrangements(typesetter)
    arrangement = replace(densest, block_count=block_count)
    layout = typesetter.lay_out_pages(typesetter.geometry.min_font_size, arrangement)
    if layout.page_count <= MINI_PAGE_COUNT:
        return excess_count
    *word_counts, _ = (len(extract_page_text(page).split()) for page in layout.pages)
    # The last page counts by its height, because it may hold only an image or the credits.
    last_word_count = measure_fill_ratio(layout.last_text_page) * max(word_counts)
    return max(1, excess_count + sum(word_counts[MINI_PAGE_COUNT:]) + math.ceil(last_word_count))
