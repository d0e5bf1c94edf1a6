"""Collect the diagnostics of packs and manuscripts, including those of their figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from glitchpress.compiler.builders.base import BuildContext, Report
from glitchpress.compiler.builders.build_cache import PACKAGE_ROOT
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.cache import (
    compute_code_fingerprint,
    read_cache_entry,
    write_cache_entry,
)
from glitchpress.compiler.loading.sources import group_sources
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.views.figures import validate_figures


@dataclass(frozen=True, slots=True)
class CheckOptions:
    """Hold no option: `--strict` changes only the exit code of `glitchpress check`."""


class CheckBuilder:
    """Report the diagnostics of a library that has loaded."""

    options_type = CheckOptions

    def build_report(
        self, library: Library, options: CheckOptions, context: BuildContext
    ) -> Report:
        """Return the figure diagnostics and the warnings of `library`."""
        return _report_library(library, library.title)


def check_sources(sources: tuple[str, ...]) -> Report:
    """Return the diagnostics of each pack or manuscript in `sources`, even if it fails to load."""
    reports = []
    for group in group_sources(sources):
        label = " ".join(group)
        try:
            reports.append(_report_library(load_library(*group), label))
        except ContentError as error:
            reports.append(_report_diagnostics(error.problems, label))
    data = [item for report in reports for item in report.data]
    return Report(data, "\n".join(report.text for report in reports))


def _report_library(library: Library, label: str) -> Report:
    record_count = sum(map(len, library.records_by_kind.values()))
    table_count = sum(
        not (table.is_die_inferred and library.is_manuscript) for table in library.tables.values()
    )
    scope = (
        f" in {format_count(record_count, 'record')}, {format_count(table_count, 'table')}"
        f" and {format_count(len(library.chapters), 'file')} of prose"
    )
    return _report_diagnostics([*_check_figures(library), *library.warnings], label, scope)


def _report_diagnostics(diagnostics: Sequence[Diagnostic], label: str, scope: str = "") -> Report:
    error_count = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    warning_count = len(diagnostics) - error_count
    totals = f"{format_count(error_count, 'error')}, {format_count(warning_count, 'warning')}"
    lines = [*map(str, diagnostics), f"{label}: {totals}{scope}."]
    return Report([_to_json(diagnostic) for diagnostic in diagnostics], "\n".join(lines))


def _to_json(diagnostic: Diagnostic) -> dict[str, object]:
    location = {key: getattr(diagnostic.place, key, None) for key in ("file", "line", "column")}
    return {**location, "severity": diagnostic.severity, "message": diagnostic.message}


def _check_figures(library: Library) -> list[Diagnostic]:
    """Return the diagnostics of every figure. Drawing is slow, so a clean result is cached."""
    kinds = [kind for kind in library.kinds.values() if "figure" in kind.layout]
    if not kinds:
        return []
    records = [library.records(kind.id) for kind in kinds]
    inputs = repr((library.theme, kinds, records)).encode(errors="replace")
    key = f"figures of {library.packs[-1].directory}"
    version = compute_code_fingerprint(PACKAGE_ROOT / "compiler/views", PACKAGE_ROOT / "schemas")
    if read_cache_entry(key, version) == inputs:
        return []
    diagnostics = list(validate_figures(library))
    if not diagnostics:
        write_cache_entry(key, version, inputs)
    return diagnostics
