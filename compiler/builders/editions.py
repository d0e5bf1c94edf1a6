"""Define the options and artifacts that books and zines share."""

from dataclasses import dataclass
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact
from glitchpress.compiler.builders.metadata import MetadataOptions
from glitchpress.compiler.builders.option_types import (
    Choice,
    NumberRange,
    normalize_fields,
    parse_input_file,
)
from glitchpress.compiler.pdf.edition import Edition
from glitchpress.compiler.pdf.folding import Flip
from glitchpress.compiler.pdf.printers import load_printers
from glitchpress.compiler.views.paper import MM
from glitchpress.schemas.diagnostics import ContentError, RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count

BOOK_PRINTERS = tuple(name for name, rules in load_printers().items() if rules.prints == "books")
BOOKLET_FLIPS = ("long", "short", "one-sided")
MAX_SPINE_MM = 150


@dataclass(frozen=True, slots=True, kw_only=True)
class EditionOptions(MetadataOptions):
    """Hold the options for a booklet's imposition and for a print service."""

    flip: Flip = "short"
    spine: float | None = None  # in millimeters
    icc: Path | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        normalize_fields(
            self,
            flip=Choice(BOOKLET_FLIPS),
            spine=NumberRange(0, MAX_SPINE_MM),
            icc=parse_input_file,
        )

    @property
    def spine_points(self) -> float | None:
        return None if self.spine is None else self.spine * MM

    def check_press_options(self, edition: str | None) -> None:
        """Raise RequestError if `spine` or `icc` is set and `edition` is not a print service."""
        if edition not in BOOK_PRINTERS and (self.spine is not None or self.icc):
            choices = ", ".join(BOOK_PRINTERS)
            raise RequestError(f"--spine and --icc are for a printer's --edition: {choices}.")


def require_chapters(library: Library, output_name: str) -> None:
    """Raise ContentError if `library` has no chapters."""
    if not library.chapters:
        raise ContentError(
            f"{library.title} has no chapters to make a {output_name} of. Add chapters/01.md."
        )


def create_edition_artifacts(edition: Edition, path: Path, description: str) -> list[Artifact]:
    """Return the PDF of `edition` at `path`, after its separate cover if it has one."""
    notes = [f"warning: {warning}" for warning in edition.warnings]
    if edition.instructions:
        notes.append(edition.instructions)
    summary = f"{format_count(edition.page_count, 'page')}, {description}"
    interior = Artifact(path, edition.pdf, summary, "\n  ".join(notes))
    if not edition.cover:
        return [interior]
    cover = Artifact(path.with_stem(f"{path.stem}-cover"), edition.cover, "back, spine and front")
    return [cover, interior]
