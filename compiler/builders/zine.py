"""Build a zine."""

from dataclasses import dataclass
from pathlib import Path

from glitchpress.compiler.book.trim_sizes import parse_trim_size
from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication
from glitchpress.compiler.builders.editions import (
    BOOK_PRINTERS,
    EditionOptions,
    create_edition_artifacts,
    require_chapters,
)
from glitchpress.compiler.builders.metadata import apply_metadata
from glitchpress.compiler.builders.naming import format_file_name
from glitchpress.compiler.builders.option_types import (
    Choice,
    IntegerRange,
    normalize_fields,
    parse_paper,
)
from glitchpress.compiler.pdf.folding import MINI_PAGE_COUNT, PAGES_PER_SHEET, round_up_to_sheets
from glitchpress.compiler.pdf.printers import get_printer
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy import glitchpress.compiler.zine.editions as zine_editions

DEFAULT_ZINE_THEME = "typewriter"
ZINE_FOLDS = ("mini", "booklet", "none")
MAX_ZINE_PAGES = 200

_STEMS_BY_FOLD = {"mini": "zine", "booklet": "zine-booklet", "none": "zine-pages"}


@dataclass(frozen=True, slots=True, kw_only=True)
class ZineOptions(EditionOptions):
    """Hold the options of `glitchpress zine`."""

    fold: str | None = None
    paper: str = "a4"
    edition: str | None = None
    pages: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(
            self,
            fold=Choice(ZINE_FOLDS),
            paper=parse_paper,
            edition=Choice(BOOK_PRINTERS),
            pages=IntegerRange(1, MAX_ZINE_PAGES),
        )
        if self.edition and self.fold not in (None, "none"):
            raise RequestError("A print service requires pages in reading order. Omit --fold.")
        self.check_press_options(self.edition)
        if self.fold == "mini" and self.pages not in (None, MINI_PAGE_COUNT):
            raise RequestError(f"A mini zine has {MINI_PAGE_COUNT} pages. Omit --fold or --pages.")
        if self.fold == "booklet" and self.pages and self.pages % PAGES_PER_SHEET:
            raise RequestError(
                f"A booklet's page count is a multiple of {PAGES_PER_SHEET}. "
                f"Use --pages {round_up_to_sheets(self.pages)}, or --fold none."
            )

    @property
    def resolved_fold(self) -> str:
        """Return `fold`, or else the one that suits `pages`."""
        if self.fold or not self.pages:
            return self.fold or "mini"
        return "none" if self.pages % PAGES_PER_SHEET else "booklet"


class ZineBuilder:
    """Build a zine to fold, to staple or to send to a print service."""

    options_type = ZineOptions

    def build_artifacts(
        self, library: Library, options: ZineOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the zine, and its separate cover if the print service requires one."""
        if options.edition:
            stem = f"zine-{options.edition}"
        else:
            stem = _STEMS_BY_FOLD[options.resolved_fold]
        if options.pages:
            stem += f"-{options.pages}"
        path = context.resolve_output_path(format_file_name(library, f"{stem}.pdf"))
        return _render_zine(library, options, path)

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return a mini zine if the text fits one, else a booklet."""
        path = context.resolve_output_path(format_file_name(library, "zine.pdf"))
        try:
            return _render_zine(library, ZineOptions(paper=publication.paper), path)
        except zine_editions.ZineTooLongError:
            return _render_zine(library, ZineOptions(paper=publication.paper, fold="booklet"), path)


def _render_zine(library: Library, options: ZineOptions, path: Path) -> list[Artifact]:
    require_chapters(library, "zine")
    library = apply_metadata(library, options, DEFAULT_ZINE_THEME)
    paper, paper_name = options.paper, options.paper.capitalize()
    size = library.get_setting("size", "")
    trim_size = parse_trim_size(size)
    size_name = size.capitalize() if trim_size else ""
    if options.edition:
        printer = get_printer(options.edition)
        zine = zine_editions.build_press_zine(
            library, paper, printer, options.icc, options.spine_points, options.pages, trim_size
        )
        description = size_name or ("A5" if paper == "a4" else "half Letter")
    elif options.resolved_fold == "booklet":
        zine = zine_editions.build_booklet_zine(library, paper, options.flip, options.pages)
        description = f"on {format_count(zine.page_count // 4, f'{paper_name} sheet')}"
    elif options.resolved_fold == "none":
        zine = zine_editions.build_unfolded_zine(library, paper, options.pages, trim_size)
        description = f"{size_name or f'half {paper_name}'}, in reading order"
    else:
        zine = zine_editions.build_mini_zine(library, paper)
        description = f"on one {paper_name} sheet"
    return create_edition_artifacts(zine, path, f"{description}, {zine.font_size:g} pt type")
