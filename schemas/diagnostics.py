"""Define diagnostics for invalid content, and the exceptions that both interfaces raise."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Literal

from glitchpress.schemas.control_sequences import remove_control_sequences

type Severity = Literal["error", "warning"]


def get_display_path(path: Path) -> Path:
    """Return `path` relative to the working directory if it is inside it, else unchanged."""
    working_directory = Path.cwd()
    return path.relative_to(working_directory) if path.is_relative_to(working_directory) else path


@dataclass(frozen=True, order=True)  # with slots, thousands would be slow to unpickle
class SourceLocation:
    """Identify a position in a source file, with 1-based line and column."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{get_display_path(Path(self.file))}:{self.line}:{self.column}"


class DiagnosticCode(StrEnum):
    """Classify a diagnostic, so that no code depends on the wording of its message."""

    INVALID_CONTENT = "invalid-content"
    UNKNOWN_REFERENCE = "unknown-reference"  # subject: the kind that was searched
    MISSING_FIELD = "missing-field"  # subject: the name of the record


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """Describe one error or warning in the content."""

    place: SourceLocation | None
    message: str
    severity: Severity = "error"
    code: DiagnosticCode = DiagnosticCode.INVALID_CONTENT
    subject: str = ""

    def __str__(self) -> str:
        prefix = f"{self.place}: " if self.place else ""
        return remove_control_sequences(f"{prefix}{self.severity}: {self.message}")


def sort_diagnostics(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Remove duplicates, and sort errors before warnings, then by file and line."""
    return sorted(
        dict.fromkeys(diagnostics),
        key=lambda diagnostic: (diagnostic.severity, diagnostic.place or SourceLocation("")),
    )


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    """Return whether any of `diagnostics` is an error."""
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


class ContentError(Exception):
    """Signal that the content cannot produce the requested output. Commands exit with 1."""

    def __init__(self, *problems: Diagnostic | str) -> None:
        self.problems = tuple(
            Diagnostic(None, problem) if isinstance(problem, str) else problem
            for problem in problems
        )
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class RequestError(Exception):
    """Signal invalid arguments or options, whatever the content. Commands exit with 2."""

    def __str__(self) -> str:
        return remove_control_sequences(super().__str__())  # it may quote a file name


class MissingGlyphError(Exception):
    """Signal that no font has `character`. Commands report the line where it occurs."""

    def __init__(self, character: str) -> None:
        super().__init__(character)
        self.character = character
