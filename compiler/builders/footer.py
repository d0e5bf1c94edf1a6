"""Validate the options that a page's footer repeats, and render sheets with that footer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext
from glitchpress.compiler.builders.batches import map_batches
from glitchpress.compiler.builders.command_line import format_command_line
from glitchpress.compiler.builders.naming import get_source_arguments
from glitchpress.compiler.builders.option_types import (
    Repeated,
    normalize_fields,
    parse_input_file,
    parse_paper,
    parse_text,
)
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count, slugify
lazy from glitchpress.compiler.builders.metadata import apply_font
lazy from glitchpress.compiler.pdf.concatenation import concatenate_pdfs
lazy from glitchpress.compiler.sheets.pages import PageBuilder, SheetTemplate, render_sheet

MIN_ITEMS_FOR_PROGRESS = 51  # fewer pages render too quickly for a progress bar
_MAX_SLUG_LENGTH = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class FooterOptions:
    """Hold the options of every output whose footer prints the command that reproduces it."""

    sources: tuple[str, ...] | None = None  # the SOURCE arguments; None infers them
    paper: str = "a4"
    font: Path | None = None

    def __post_init__(self) -> None:
        normalize_fields(
            self, sources=Repeated(parse_text), paper=parse_paper, font=parse_input_file
        )

    def list_sources(self, library: Library) -> tuple[str, ...]:
        """Return the SOURCE arguments that load `library`."""
        return get_source_arguments(library) if self.sources is None else self.sources

    def format_command(self, arguments: Iterable[object]) -> str:
        """Return the command line of `arguments`, with `paper` and `font`."""
        return format_command_line(*arguments, paper=self.paper, font=self.font)


def format_short_slug(text: str) -> str:
    """Return `text` as a slug that is short enough for part of a file name."""
    return slugify(text)[:_MAX_SLUG_LENGTH]


def render_in_batches[Item](
    render: Callable[[Sequence[Item]], tuple[bytes, int]],
    items: Sequence[Item],
    context: BuildContext,
    description: str,
) -> tuple[bytes, int]:
    """Call `render` on batches of `items`, and return the joined PDF and its page count."""
    parts = map_batches(render, items, context, description)
    if len(parts) == 1:
        return parts[0]
    return concatenate_pdfs(pdf for pdf, _ in parts), sum(count for _, count in parts)


def _render_pages(
    library: Library,
    template: SheetTemplate,
    paper: str,
    command: str,
    pages: Iterable[PageBuilder],
) -> tuple[bytes, int]:
    return render_sheet(library, replace(template, pages=pages), paper, command)


def build_sheet_artifact(
    library: Library,
    template: SheetTemplate,
    options: FooterOptions,
    arguments: Iterable[str],
    path: Path,
    context: BuildContext | None = None,
) -> Artifact:
    """Render `template` with the command of `arguments` in its footer.

    With a `context`, many pages render in parallel. They must be picklable, and have no fields.
    """
    command = options.format_command(arguments)
    library = apply_font(library, options.font)
    if context:
        render = partial(
            _render_pages, library, replace(template, pages=()), options.paper, command
        )
        data, page_count = render_in_batches(render, list(template.pages), context, template.title)
    else:
        data, page_count = render_sheet(library, template, options.paper, command)
    summary = f"{format_count(page_count, 'page')}, {options.paper.capitalize()}"
    if template.is_form:
        summary += ", fillable"
    return Artifact(path, data, summary, template.print_instructions)
