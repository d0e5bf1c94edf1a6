"""Define the interface through which a game validates a loaded library."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import FieldPath, Library, Record


class FieldError(NamedTuple):
    """Describe an error in a record's field. The loader resolves `path` to a source location."""

    record: Record
    path: FieldPath
    message: str


type Validator = Callable[[Library], Iterable[Diagnostic | FieldError]]
