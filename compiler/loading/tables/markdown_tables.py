"""Extract and name the roll tables in Markdown chapters."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from glitchpress.compiler.loading.outline import Outline, strip_heading_number
from glitchpress.compiler.loading.readers.roll_keys import find_die, format_flat_die, strip_die
from glitchpress.compiler.loading.tables.candidates import TableCandidate
from glitchpress.compiler.loading.tables.markdown_grids import Grid, extract_grids
from glitchpress.compiler.loading.tables.obsidian_dice import (
    find_block_id,
    list_called_blocks,
    resolve_block_calls,
)
from glitchpress.compiler.loading.tables.table_detection import (
    detect_roll_tables,
    is_rolled_per_column,
)
from glitchpress.compiler.loading.tables.table_validation import (
    validate_coverage,
    validate_roll_counts,
)
from glitchpress.generators.dice import DiceError, parse_dice
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Row, Table
from glitchpress.schemas.text import allocate_unique_id, slugify


class _Detection(NamedTuple):
    """Hold one roll table and the grid in which it was found."""

    grid: Grid
    candidate: TableCandidate
    block_id: str

    @property
    def section(self) -> tuple[str, tuple[str, ...]]:
        return self.grid.location.file, self.grid.headings

    @property
    def is_declared(self) -> bool:
        return not (self.candidate.is_die_in_prose or self.candidate.is_die_inferred)


def _normalize_heading(heading: str) -> str:
    return strip_die(strip_heading_number(heading))


def _choose_names(grid: Grid, candidate: TableCandidate, is_only_table: bool) -> tuple[str, str]:
    """Return the table's display name and the text from which its id is derived."""
    heading = _normalize_heading(grid.headings[-1]) if grid.headings else ""
    caption = strip_die(grid.caption)
    if heading and is_only_table:
        is_sentence = caption.endswith(".")  # such as a bold instruction to roll
        return heading if is_sentence else caption or heading, heading
    first_column = strip_die(candidate.columns[0]) if candidate.columns else ""
    name = candidate.label or caption or first_column or heading or "Table"
    if candidate.label == candidate.die:
        name = f"{caption or heading or first_column} {name}".strip()
    return name, name


def _name_tables(detections: list[_Detection]) -> Iterator[tuple[str, str]]:
    """Yield the name and base id of each of `detections`, qualified where ids repeat."""
    count_by_section = Counter(item.section for item in detections)
    names = [
        _choose_names(item.grid, item.candidate, count_by_section[item.section] == 1)
        for item in detections
    ]
    count_by_id = Counter(slugify(id_text) for _, id_text in names)
    for item, (name, id_text) in zip(detections, names, strict=True):
        headings = map(_normalize_heading, item.grid.headings)
        ancestors = [text for text in headings if text != id_text]
        if count_by_id[slugify(id_text)] > 1 and ancestors:
            name, id_text = f"{ancestors[-1]}: {name}", f"{ancestors[-1]} {id_text}"
        yield name, slugify(id_text) or "table"


def _build_list_candidates(grid: Grid) -> list[TableCandidate]:
    """Interpret `grid`, which has no roll keys, as a list of equally likely rows."""
    header, *body = grid.rows or [[]]
    rows = tuple(
        Row(number, number, tuple(cell.text for cell in row), row[0].location)
        for number, row in enumerate(filter(None, body), 1)
    )
    die = format_flat_die(len(rows))
    columns = tuple(cell.text for cell in header)
    return [TableCandidate(die, columns, rows, is_die_inferred=True)] if rows else []


def _validate_header_die(grid: Grid) -> Iterator[Diagnostic]:
    """Report a grid that is no roll table only because its die is too large."""
    if grid.rows and grid.rows[0] and (die := find_die(grid.rows[0][0].text)):
        try:
            parse_dice(die).list_outcomes()
        except DiceError as error:
            yield Diagnostic(grid.location, f"{error}.", "warning")


def _detect_tables(
    outline: Outline, title: str, diagnostics: list[Diagnostic]
) -> Iterator[_Detection]:
    grids = []
    for chapter, tokens in outline.documents:
        lines = chapter.markdown.split("\n")
        for grid in extract_grids(tokens, chapter.file, title):
            grids.append((grid, find_block_id(lines, grid.location.line)))
    texts = [cell.text for grid, _ in grids for row in grid.rows for cell in row]
    called_blocks = {*list_called_blocks(text) for text in texts if "[[" in text}
    for grid, block_id in grids:
        diagnostics += _validate_header_die(grid)
        candidates = detect_roll_tables(grid)
        if not candidates and block_id and block_id in called_blocks:
            candidates = _build_list_candidates(grid)
        yield from (_Detection(grid, candidate, block_id) for candidate in candidates)


def _build_table(table_id: str, name: str, detection: _Detection) -> Table:
    grid, candidate, _ = detection
    table = Table(
        id=table_id,
        name=name,
        die=candidate.die,
        columns=candidate.columns,
        rows=candidate.rows,
        source_location=grid.location,
        is_per_column=len(candidate.columns) > 1 and is_rolled_per_column(grid),
        is_die_inferred=candidate.is_die_inferred,
        modifier_name=candidate.modifier_name,
    )
    warnings = validate_coverage(table, "warning", candidate.has_open_range)
    return replace(table, warnings=tuple(warnings))


def extract_roll_tables(
    outline: Outline, reserved_ids: Collection[str], diagnostics: list[Diagnostic], title: str = ""
) -> dict[str, Table]:
    """Return the roll tables by id. Gaps and overlaps are warnings, since the text still prints."""
    detections = list(_detect_tables(outline, title, diagnostics))
    names = list(_name_tables(detections))
    # A seed's results depend on the id, so a table with no die of its own renames no other.
    declared = [index for index, item in enumerate(detections) if item.is_declared]
    declared_names = _name_tables([detections[index] for index in declared])
    for index, name in zip(declared, declared_names, strict=True):
        names[index] = name
    used_ids = Counter(list(reserved_ids))
    ids = {
        index: allocate_unique_id(names[index][1], used_ids)
        for index in sorted(range(len(names)), key=lambda index: not detections[index].is_declared)
    }
    tables = [
        _build_table(ids[index], names[index][0], item) for index, item in enumerate(detections)
    ]
    tables_by_block = {table.id: table for table in tables} | {
        item.block_id: table for item, table in zip(detections, tables, strict=True)
    }
    for table in tables:
        if not table.is_die_inferred:
            diagnostics += table.warnings
    resolved = {table.id: resolve_block_calls(table, tables_by_block) for table in tables}
    diagnostics += validate_roll_counts(list(resolved.values()), resolved, "warning")
    return resolved
