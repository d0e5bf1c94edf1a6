"""Apply a generator's layout to its results, so that renderers need no field names."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from glitchpress.compiler.views.result_fields import (
    format_label,
    has_named_cells,
    is_block,
    list_default_fields,
    list_plans,
)
from glitchpress.compiler.views.result_parts import (
    Heading,
    KeyedRoom,
    Part,
    ResultView,
    flatten_parts,
)
from glitchpress.compiler.views.spans import Span, Spans, parse_spans, to_plain_text
from glitchpress.compiler.views.stat_blocks import BULLET, Entry, Stat, StatBlock, StatBlockBuilder
from glitchpress.generators.dice import DICE_WORD
from glitchpress.generators.templates.placeholders import (
    PLACEHOLDER_PATTERN,
    Scope,
    create_item_scope,
    find_value,
    resolve_placeholder,
    split_path,
)
from glitchpress.generators.templates.results import Result
from glitchpress.generators.templates.values import TITLE_FIELDS, Value, find_key
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.generator import MAX_CAPTION_LENGTH, Generator, Section
from glitchpress.schemas.library import Library, Record, Table
from glitchpress.schemas.text import slugify

_MAX_STAT_LENGTH = 12  # in characters
_MAX_STAT_NAME_LENGTH = 20
_MAX_BOXED_LENGTH = 40  # a longer stat of a layout prints as a paragraph
_MAX_INLINE_LIST_LENGTH = 60  # a longer list has bullets
_MAX_TITLE_LENGTH = 48
_MAX_TRACK_BOXES = 100
_ROLL_INSTRUCTION_PATTERN = re.compile(rf"(?<=[?.:!]) +\(?roll {DICE_WORD}\)?[.:]?$", re.IGNORECASE)


class ResultViewBuilder:
    """Build the views of one library's results."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._stat_blocks = StatBlockBuilder(library)

    def build_view(self, result: Result) -> ResultView:
        """Build the view of `result`."""
        generator = result.generator
        try:
            header, parts = self._apply_layout(generator, result.value)
        except RequestError as error:
            raise ContentError(Diagnostic(generator.location, str(error))) from None
        label = header.label or (generator.name if header.title else "")
        header = replace(header, title=header.title or generator.name, label=label)
        if label:
            header = replace(header, label=label + result.marks)
        else:
            header = replace(header, title=header.title + result.marks)
        return ResultView(header, tuple(parts), list_plans(result), result.credits, result.marks)

    def _parse(self, text: str) -> Spans:
        return parse_spans(text, self._stat_blocks.keyword_pattern)

    def _fill_template(self, template: str, scope: Scope) -> str:
        """Fill `template`, omitting each ` · `-separated part that has an empty placeholder."""
        parts = []
        for part in template.split(" · "):
            texts = {
                match[0]: resolve_placeholder(self.library, scope, match).text
                for match in PLACEHOLDER_PATTERN.finditer(part)
            }
            if all(texts.values()):
                parts.append(PLACEHOLDER_PATTERN.sub(lambda match: texts[match[0]], part))  # noqa: B023
        return " · ".join(parts)

    def _fill_plain(self, template: str, scope: Scope) -> str:
        """Fill the template of a title, heading or stat, or raise RequestError if it is long."""
        text = to_plain_text(parse_spans(self._fill_template(template, scope)))
        if len(text) > MAX_CAPTION_LENGTH:
            raise RequestError(
                f"a title, label, heading, name or stat has at most {MAX_CAPTION_LENGTH} "
                f"characters, and '{template}' gave {len(text):,}."
            )
        return text

    def _apply_layout(self, generator: Generator, value: Value) -> tuple[StatBlock, list[Part]]:
        layout, scope = dict(generator.layout), value.parts
        title_field = next((name for name in TITLE_FIELDS if name in scope), None)
        layout.setdefault("title", f"{{{title_field}}}" if title_field else "")
        stats = [
            Stat(stat["name"], self._fill_plain(stat["text"], scope))
            for stat in layout.get("stats", ())
        ]
        specs = generator.fields.values()
        keys = {
            slugify(spec.argument): spec.argument for spec in specs if spec.source == "floorplan"
        }
        long_stats = [stat for stat in stats if len(stat.text) > _MAX_BOXED_LENGTH]
        parts: list[Part] = [Entry(stat.name, text=stat.spans) for stat in long_stats]
        sections = layout.get("sections", ())
        for section in sections:
            parts += self._build_section(generator, section, scope, keys)
        for label, item in list_default_fields(generator, layout, scope, keys):
            if "stats" not in layout and (stat := self._to_stat(label, item)):
                stats.append(stat)
            else:
                parts += self._build_field(label, item)
        # A map's key prints even if no section lists it.
        listed = {slugify(item.get("each") or item.get("field", "")) for item in sections}
        for path in (path for slug, path in keys.items() if slug not in listed):
            label = format_label(generator, split_path(path)[-1])
            parts += self._build_field(label, find_value(self.library, scope, path), is_key=True)
        track = find_value(self.library, scope, layout["track"]).text if "track" in layout else ""
        header = StatBlock(
            title=self._fill_plain(layout["title"], scope),
            label=self._fill_plain(layout.get("label", ""), scope),
            summary=self._parse(self._fill_template(layout.get("summary", ""), scope)),
            stats=tuple(stat for stat in stats if stat.text and stat not in long_stats),
            track=min(int(track), _MAX_TRACK_BOXES) if track.isdecimal() else 0,
        )
        return header, parts

    def _to_stat(self, label: str, value: Value) -> Stat | None:
        """Return `value` as a stat if it is one short text."""
        if is_block(value) or value.items or len(value.parts) > 1:
            return None
        text = to_plain_text(parse_spans(value.text))
        is_short = 0 < len(text) <= _MAX_STAT_LENGTH and 0 < len(label) <= _MAX_STAT_NAME_LENGTH
        return Stat(label, text) if is_short and not isinstance(value.origin, FloorPlan) else None

    def _build_section(
        self, generator: Generator, section: Mapping[str, Any], scope: Scope, keys: Container[str]
    ) -> list[Part]:
        heading = self._fill_plain(section.get("heading", ""), scope)
        parts: list[Part] = []
        if "each" in section:
            for index, item in enumerate(
                find_value(self.library, scope, section["each"]).list_items()
            ):
                item_scope = create_item_scope(scope, item, index)
                item_scope |= self._list_item_parts(item, section)
                for entry in self._build_entry(section, item_scope):
                    block = StatBlock(entry.name, entry.note, entries=(Entry(text=entry.text),))
                    is_key = slugify(section["each"]) in keys
                    parts.append(KeyedRoom(index + 1, block) if is_key else entry)
        elif path := section.get("field"):
            default_label = format_label(generator, find_key(scope, path) or split_path(path)[-1])
            label = self._fill_plain(section.get("name", "" if heading else default_label), scope)
            value = find_value(self.library, scope, path)
            for part in self._build_field(label, value, slugify(path) in keys):
                is_boxed = isinstance(part, Entry) and section.get("boxed")
                parts.append(replace(part, is_boxed=True) if is_boxed else part)  # type: ignore[type-var]
        else:
            parts += self._build_entry(section, scope)
        is_heading_only = section.keys() <= {"heading", "new_panel"}
        if (parts or is_heading_only) and (heading or section.get("new_panel")):
            parts.insert(0, Heading(heading, section.get("new_panel", False)))
        return parts

    def _list_item_parts(self, item: Value, section: Mapping[str, Any]) -> dict[str, Value]:
        """Return the parts of `item` that the templates of `section` name."""
        matches = PLACEHOLDER_PATTERN.finditer(" ".join(map(str, section.values())))
        names = (split_path(match["path"])[0] for match in matches)
        keys = item.origin.fields if isinstance(item.origin, Record) else item.parts
        scope = {"item": item}
        return {
            name: find_value(self.library, scope, f"item.{name}")
            for name in names
            if find_key(keys, name) is not None
        }

    def _build_entry(self, section: Mapping[str, Any], scope: Scope) -> Iterator[Entry]:
        templates = [section.get(key, "") for key in ("name", "note", "text")]
        name, note = (self._fill_plain(template, scope) for template in templates[:2])
        text = self._fill_template(templates[2], scope)
        pairs = zip(templates, (name, note, text), strict=True)
        filled = [value for template, value in pairs if PLACEHOLDER_PATTERN.search(template)]
        # A constant name does not print when every placeholder beside it is empty.
        if any(filled or (name, note, text)):
            yield Entry(name, note, self._parse(text), section.get("boxed", False))

    def _format_cells(self, cells: Mapping[str, Value]) -> Spans:
        """Join a row's cells, each after its column heading if it has one."""
        spans: list[Span] = []
        filled_cells = [(name, cell.text) for name, cell in cells.items() if cell.text]
        for index, (name, text) in enumerate(filled_cells):
            if name == "0" and len(filled_cells) == 2 and len(text) <= _MAX_TITLE_LENGTH:
                title = Entry(to_plain_text(self._parse(text)), text=(BULLET,)).prefix
                return (Span(title, italic=True), *self._parse(filled_cells[1][1]))
            spans += [Span(" · ")] * bool(index)
            spans += [Span(f"{name}: ", italic=True)] * (not name.isdecimal())
            spans += self._parse(text)
        return tuple(spans)

    def _format_value(self, value: Value) -> Spans:
        return self._format_cells(value.parts) if len(value.parts) > 1 else self._parse(value.text)

    def _build_field(self, label: str, value: Value, is_key: bool = False) -> list[Part]:
        """Build the default form of `value`."""
        if isinstance(value.origin, FloorPlan) or not value.text:
            return []
        heading: list[Part] = [Heading(label)] if label else []
        if is_key:
            rooms = enumerate(value.list_items(), 1)
            return heading + [
                part for number, room in rooms for part in self._build_room(number, room)
            ]
        if value.items is not None:
            return self._build_list(label, value)
        if is_block(value):
            return [*self._build_blocks(label, value)]
        if has_named_cells(value) and not label:
            cells = value.parts.items()
            return [Entry(name, text=self._parse(cell.text)) for name, cell in cells if cell.text]
        if value.parts and not isinstance(value.origin, Table):
            return self._build_rolled_tables(value.parts)
        return [Entry(label, text=self._format_value(value))]

    def _build_list(self, label: str, value: Value) -> list[Part]:
        items = [item for item in value.list_items() if item.text]
        if any(map(is_block, items)):
            heading: list[Part] = [Heading(label)] if label else []
            return heading + [part for item in items for part in self._build_field("", item)]
        is_short = len(value.text) <= _MAX_INLINE_LIST_LENGTH or len(items) == 1
        if label and is_short and all(len(item.parts) < 2 for item in items):
            return [Entry(label, text=self._parse(value.text))]
        bullets: list[Part] = [Entry(text=(BULLET, *self._format_value(item))) for item in items]
        return [Entry(label), *bullets] if label else bullets

    def _build_rolled_tables(self, rows: Mapping[str, Value]) -> list[Part]:
        labeled_rows = [
            (_ROLL_INSTRUCTION_PATTERN.sub("", name), row) for name, row in rows.items()
        ]
        stats = tuple(filter(None, (self._to_stat(label, row) for label, row in labeled_rows)))
        if len(stats) == len(rows) > 1:
            return [stats]
        return [Entry(label, text=self._format_value(row)) for label, row in labeled_rows]

    def _build_room(self, number: int, room: Value) -> list[Part]:
        if is_block(room):
            block, *nested_blocks = self._build_blocks("", room)
            return [KeyedRoom(number, block, tuple(nested_blocks))]
        title, text = to_plain_text(parse_spans(room.name)), self._format_value(room)
        if len(title) > _MAX_TITLE_LENGTH:
            return [KeyedRoom(number, StatBlock("", entries=(Entry(text=text),)))]
        other_cells = self._format_cells(dict(list(room.parts.items())[1:]))
        entries = (Entry(text=other_cells),) if other_cells else ()
        return [KeyedRoom(number, StatBlock(title, entries=entries))]

    def _build_blocks(self, label: str, value: Value) -> Sequence[StatBlock]:
        """Build the stat block of `value`, followed by those of the values inside it."""
        origin, blocks = value.origin, list[StatBlock]()
        if isinstance(origin, Record):
            block = self._stat_blocks.build_stat_block(origin)
        elif isinstance(origin, Section):
            block = StatBlock(
                origin.heading,
                stats=tuple(Stat(*stat) for stat in origin.stats),
                entries=tuple(Entry(text=self._parse(text)) for text in origin.paragraphs),
            )
        else:
            assert isinstance(origin, Generator)
            block, blocks = flatten_parts(*self._apply_layout(origin, value))
        if not block.title:
            return [replace(block, title=label), *blocks]
        return [replace(block, label=" · ".join(filter(None, (label, block.label)))), *blocks]
