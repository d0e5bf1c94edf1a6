"""Build a book."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from glitchpress.compiler.book.trim_sizes import DEFAULT_BOOK_SIZE, TRIM_SIZE_FORMS, parse_trim_size
from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication
from glitchpress.compiler.builders.build_cache import BuildCache, iter_source_files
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
    Repeated,
    create_option_error,
    normalize_fields,
    parse_flag,
    parse_input_file,
    parse_paper,
    parse_text,
)
from glitchpress.compiler.pdf.edition import Edition
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy import glitchpress.compiler.book.editions as book_editions
lazy from glitchpress.compiler.book.retail import derive_retail_library
lazy from glitchpress.compiler.builders.book_cache import CachingBookRunner

BOOK_EDITIONS = ("screen", "home", "booklet", "store", *BOOK_PRINTERS)
DEFAULT_EDITION = "screen"


def _parse_size(name: str, value: object) -> str:
    size = parse_text(name, value).lower().replace(" ", "")
    if parse_trim_size(size) is None:
        raise create_option_error(name, value, TRIM_SIZE_FORMS)
    return size


@dataclass(frozen=True, slots=True, kw_only=True)
class BookOptions(EditionOptions):
    """Hold the options of `glitchpress book`."""

    edition: str = DEFAULT_EDITION
    size: str | None = None
    paper: str | None = None
    css: tuple[Path, ...] = ()
    spreads: bool = False
    report: bool = False
    retail: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(
            self,
            edition=Choice(BOOK_EDITIONS),
            size=_parse_size,
            paper=parse_paper,
            css=Repeated(parse_input_file),
            spreads=parse_flag,
            report=parse_flag,
            retail=parse_flag,
        )
        self.check_press_options(self.edition)
        if self.spreads and self.edition not in ("screen", "home"):
            raise RequestError(f"--spreads is for --edition screen or home, not {self.edition}.")

    def get_sheet_size(self, library: Library) -> str:
        """Return the paper that a booklet is imposed on."""
        size = self.size or library.get_setting("size", "")
        is_in_inches = size in ("letter", "6x9", "digest") or size.endswith("in")
        return self.paper or ("letter" if is_in_inches else "a4")

    def get_page_size(self, library: Library) -> str | None:
        """Return the size that the options select, or None for the library's own."""
        if self.edition == "booklet":  # its page is half a sheet, so `size` only selects the sheet
            return "letter" if self.get_sheet_size(library) == "letter" else "a5"
        return self.size or (self.paper if self.edition == "home" else None)


def apply_book_options(library: Library, options: BookOptions) -> Library:
    """Return `library` with the metadata and stylesheets of `options`."""
    library = apply_metadata(library, options)
    stylesheets = (*library.theme.stylesheets, *(path.resolve() for path in options.css))
    return replace(library, theme=replace(library.theme, stylesheets=stylesheets))


class BookBuilder:
    """Build a book for a screen, a home printer or a print service."""

    options_type = BookOptions

    def build_artifacts(
        self, library: Library, options: BookOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return the book, and its separate cover if the edition has one."""
        library = apply_book_options(library, options)
        require_chapters(library, "book")
        output_path = context.output_path
        is_directory = output_path is not None and output_path.is_dir()
        # Artifacts hold their paths, and messages with paths relative to the working directory.
        variant = options, Path.cwd(), context.output_directory, output_path, is_directory
        input_files = [*iter_source_files(library), *filter(None, [options.icc])]
        cache = BuildCache(library, repr(variant), input_files)
        if artifacts := cache.read_artifacts("book"):
            return artifacts
        if options.retail:
            library = derive_retail_library(library)
        runner = CachingBookRunner(library, context)
        artifacts = _render_book(library, options, context, runner)
        cache.write_artifacts("book", artifacts, runner.file_signatures)
        return artifacts

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return the screen edition."""
        return _render_book(library, BookOptions(), context, CachingBookRunner(library, context))


def _add_report(edition: Edition, options: BookOptions) -> Edition:
    """Append the layout issues to the instructions of `edition`, if `options` requests them."""
    if not options.report:
        return edition
    total = f"{format_count(len(edition.layout_issues), 'layout issue')}."
    lines = filter(None, (edition.instructions, *edition.layout_issues, total))
    return replace(edition, instructions="\n  ".join(lines))


def _format_book_name(
    library: Library, options: BookOptions, *name_parts: str | None, suffix: str = ".pdf"
) -> str:
    prefix = "book-retail" if options.retail else "book"
    omitted = (None, DEFAULT_EDITION, DEFAULT_BOOK_SIZE)
    stem = "-".join(str(part) for part in (prefix, *name_parts) if part not in omitted)
    return format_file_name(library, stem + suffix)


def _create_store_artifacts(
    library: Library, files: Any, options: BookOptions, context: BuildContext
) -> list[Artifact]:
    default_directory = context.output_directory / format_file_name(library, "store")
    directory = context.output_path or default_directory

    def get_path(variant: str | None, suffix: str = ".pdf") -> Path:
        return directory / _format_book_name(library, options, options.size, variant, suffix=suffix)

    preview_summary = f"the first {format_count(files.preview_page_count, 'page')}"
    screen = _add_report(files.screen, options)
    printable = replace(files.printer_friendly, warnings=())  # the same as the screen edition's
    return [
        *create_edition_artifacts(screen, get_path(None), "screen edition"),
        *create_edition_artifacts(printable, get_path("printer-friendly"), "printer-friendly"),
        Artifact(get_path("spreads"), files.spreads_pdf, "facing pages"),
        Artifact(get_path("preview"), files.preview_pdf, preview_summary),
        Artifact(get_path("cover", ".png"), files.cover_png, "the front cover"),
    ]


def _render_book(
    library: Library, options: BookOptions, context: BuildContext, runner: CachingBookRunner
) -> list[Artifact]:
    size, sheet_size = options.get_page_size(library), options.get_sheet_size(library)
    resolved_options = book_editions.BookOptions(
        edition=options.edition,
        size=size,
        spreads=options.spreads,
        paper=sheet_size,
        flip=options.flip,
        spine=options.spine_points,
        icc=options.icc,
    )
    if options.edition == "store":
        if context.output_path and context.output_path.suffix.lower() == ".pdf":
            raise RequestError("--edition store writes several files. Give -o a directory.")
        files = book_editions.build_store_files(library, resolved_options, runner)
        return _create_store_artifacts(library, files, options, context)
    variant = "spreads" if options.spreads else None
    file_name = _format_book_name(library, options, options.edition, size, variant)
    path = context.resolve_output_path(file_name)
    edition = book_editions.build_book(library, resolved_options, runner)
    if options.edition == "booklet":
        description = f"two to a side of {sheet_size.capitalize()}"
    else:
        size_name = size or library.get_setting("size") or DEFAULT_BOOK_SIZE
        description = f"{size_name.capitalize()}, {options.edition} edition"
    return create_edition_artifacts(_add_report(edition, options), path, description)
