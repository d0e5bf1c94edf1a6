"""Create the diagnostic for a name that refers to nothing."""

from collections.abc import Iterable

from glitchpress.schemas.diagnostics import Diagnostic, DiagnosticCode, Severity, SourceLocation
from glitchpress.schemas.suggestions import format_suggestion


def diagnose_unknown_reference(
    location: SourceLocation | None,
    kind: str,
    name: str,
    candidates: Iterable[str],
    *,
    query: str | None = None,
    severity: Severity = "error",
) -> Diagnostic:
    """Report that there is no `kind` called `name`, and suggest the match for `query` or `name`.

    `kind` is a kind id, "table", "heading" or "kind". The subject is the kind whose files would
    define `name`, so the loader can suppress the diagnostic if one of them failed to load.
    """
    suggestion = format_suggestion(name if query is None else query, candidates)
    message = f"there is no {kind} '{name}'.{suggestion}"
    subject = name if kind == "kind" else kind
    return Diagnostic(location, message, severity, DiagnosticCode.UNKNOWN_REFERENCE, subject)
