"""Apply a kind's layout to its records, so that renderers need no field names."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from glitchpress.compiler.views.card_style import CardStyle, CardStyler
from glitchpress.compiler.views.pack_images import find_pack_image
from glitchpress.compiler.views.spans import (
    Span,
    Spans,
    compile_library_keywords,
    parse_spans,
    parse_styles,
)
from glitchpress.schemas.fields import PLACEHOLDER_PATTERN, fill_template
from glitchpress.schemas.library import FieldPath, Kind, Library, Record

# `roll` uses entries but no geometry.
lazy from glitchpress.compiler.views.emblems import build_emblem
lazy from glitchpress.compiler.views.figures import build_figure_drawing, find_figure_image
lazy from glitchpress.compiler.views.shapes import Drawing
lazy from glitchpress.compiler.views.sprites import build_sprite_drawing

_BUILTIN_FIELDS = (
    "id", "name", "plural", "aliases", "tags", "sprite", "picture", "picture_focus", "quantity",
    "picture_large",
)  # fmt: skip
_MAX_STAT_LENGTH = 12  # in characters
_SENTENCE_END_PATTERN = re.compile(r"""[.!?…。！？]["'”’)*_]*\s*$""")
_PLAIN_CARD_STYLE = CardStyle()
BULLET = Span("• ")

# As an alias, this does not trigger the import of Drawing when a dataclass is created.
type Art = Drawing | Path


class Stat(NamedTuple):
    """Hold a short named value, such as hit points."""

    name: str
    text: str  # inline Markdown

    @property
    def spans(self) -> Spans:
        """Return `text` as it prints."""
        return parse_styles(self.text)


@dataclass(frozen=True, slots=True)
class Entry:
    """Hold one paragraph of a stat block or slip."""

    name: str = ""
    note: str = ""
    text: Spans = ()
    is_boxed: bool = False

    @property
    def prefix(self) -> str:
        """Return the name with the separator that precedes the text on the same line."""
        if not self.name or not self.text:
            return self.name
        return self.name + (" " if self.name[-1] in ".:!?" else ": ")


@dataclass(frozen=True, slots=True)
class StatBlock:
    """Hold everything that one record displays."""

    title: str
    label: str = ""
    summary: Spans = ()
    stats: tuple[Stat, ...] = ()
    entries: tuple[Entry, ...] = ()
    track: int = 0  # the number of checkboxes
    art: Art | None = None
    figure: Art | None = None
    card_style: CardStyle = _PLAIN_CARD_STYLE
    portrait: Path | None = None


def _is_mapping_list(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], Mapping)


def _is_sentence_list(value: Any) -> bool:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        return False
    return 2 * sum(bool(_SENTENCE_END_PATTERN.search(item)) for item in value) >= len(value) > 1


def _is_short_scalar(value: Any) -> bool:
    return not isinstance(value, list | Mapping) and len(str(value)) <= _MAX_STAT_LENGTH


def format_field_title(key: str, field_schema: Any) -> str:
    """Return the `title` in `field_schema`, or else `key` as words."""
    if isinstance(field_schema, Mapping) and field_schema.get("title"):
        return str(field_schema["title"])
    return key.upper() if len(key) < 3 else re.sub("[_-]", " ", key).capitalize()


def infer_layout(library: Library, kind: Kind) -> dict[str, Any]:
    """Derive a layout from the records of `kind`: short values are stats, others are sections."""
    stats, sections = [], []
    for key, field_schema in kind.schema["properties"].items():
        values = [record[key] for record in library.records(kind.id) if key in record.fields]
        placeholder = f"{{{key}}}"
        if key in _BUILTIN_FIELDS or not values or not PLACEHOLDER_PATTERN.fullmatch(placeholder):
            continue
        title = format_field_title(key, field_schema)
        if any(map(_is_mapping_list, values)):
            sections.append({"each": key, "name": "{name}", "text": "{text}"})
        elif all(map(_is_short_scalar, values)):
            stats.append({"name": title, "text": placeholder})
        else:
            is_body_text = key in ("text", "description")
            sections.append({"name": "" if is_body_text else title, "text": placeholder})
    return {"stats": stats, "sections": sections}


def _list_item_paths(record: Record, key: str | None) -> list[FieldPath]:
    """Return the path of each item of field `key`, or the record's own path if there is no key."""
    if not key:
        return [()]
    if isinstance(record.get(key), list):
        return [(key, index) for index in range(len(record[key]))]
    return [(key,)] if key in record.fields else []


class StatBlockBuilder:
    """Build the stat blocks of one library."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.keyword_pattern = compile_library_keywords(library)
        self._layouts: dict[str, Mapping[str, Any]] = {}
        self._card_stylers: dict[str, CardStyler] = {}

    def get_layout(self, kind_id: str) -> Mapping[str, Any]:
        """Return the layout of `kind_id`, inferring its content if the kind declares none."""
        if kind_id not in self._layouts:
            kind = self.library.kinds[kind_id]
            content_keys = kind.layout.keys() & {"summary", "stats", "sections", "figure"}
            inferred_layout = {} if content_keys else infer_layout(self.library, kind)
            self._layouts[kind_id] = {**inferred_layout, **kind.layout}
        return self._layouts[kind_id]

    def format_text(self, record: Record, template: str, item_path: FieldPath = ()) -> str:
        """Fill `template` from `record`, or from its item at `item_path`."""
        return fill_template(self.library, record, template, item_path) or ""

    def build_art(self, record: Record, use_emblem: bool = False) -> Art | None:
        """Return the record's image or sprite; failing those, an emblem if `use_emblem` is set."""
        if "picture" in record.fields:
            return find_pack_image(self.library, record["picture"])
        theme = self.library.theme
        if grid := record.get("sprite"):
            return build_sprite_drawing(grid, theme, record.name)
        return build_emblem(theme, f"{record.kind}/{record.id}") if use_emblem else None

    def build_stat_block(self, record: Record, for_card: bool = False) -> StatBlock:
        """Build the stat block of `record`. `for_card` adds an emblem and `cards_only` sections."""
        layout = self.get_layout(record.kind)
        stats = [
            Stat(stat["name"], self.format_text(record, stat["text"]))
            for stat in layout.get("stats", ())
        ]
        entries: list[Entry] = []
        for section in layout.get("sections", ()):
            condition = self.format_text(record, section.get("cards_only_if", ""))
            if for_card or not (section.get("cards_only") or condition):
                entries += self._build_entries(record, section)
        summary = self.format_text(record, layout.get("summary", ""))
        portrait = record.get("picture_large")
        track = record.get(layout.get("track", ""))
        return StatBlock(
            title=record.name + record.get_mark(),
            label=self.format_text(record, layout.get("label", "")),
            summary=parse_spans(summary, self.keyword_pattern),
            stats=tuple(stat for stat in stats if stat.text),
            entries=tuple(entries),
            track=track if isinstance(track, int) else 0,
            art=self.build_art(record, use_emblem=for_card),
            figure=self._build_figure(record) if "figure" in layout else None,
            card_style=self._get_card_style(record) if for_card else _PLAIN_CARD_STYLE,
            portrait=find_pack_image(self.library, portrait) if portrait else None,
        )

    def _get_card_style(self, record: Record) -> CardStyle:
        if record.kind not in self._card_stylers:
            self._card_stylers[record.kind] = CardStyler(self.library, record.kind)
        return self._card_stylers[record.kind].get_style(record)

    def _build_bullets(self, record: Record, section: Mapping[str, Any], key: str) -> list[Entry]:
        """Build the section's name, if any, and an entry for each sentence in the list `key`."""
        name, note = (self.format_text(record, section.get(part, "")) for part in ("name", "note"))
        is_boxed = section.get("boxed", False)
        entries = [Entry(name, note, is_boxed=is_boxed)] if name or note else []
        for index, sentence in enumerate(record[key]):
            mark = record.get_mark(key, index) or record.get_mark(key)
            spans = parse_spans(sentence + mark, self.keyword_pattern)
            entries.append(Entry(text=(BULLET, *spans), is_boxed=is_boxed))
        return entries

    def _build_entries(self, record: Record, section: Mapping[str, Any]) -> Iterator[Entry]:
        placeholder = PLACEHOLDER_PATTERN.fullmatch(section.get("text", ""))
        if placeholder and "each" not in section and _is_sentence_list(record.get(placeholder[1])):
            yield from self._build_bullets(record, section, placeholder[1])
            return
        templates = [section.get(key, "") for key in ("name", "note", "text")]
        for item_path in _list_item_paths(record, section.get("each")):
            values = [self.format_text(record, template, item_path) for template in templates]
            interpolated_values = [
                value
                for template, value in zip(templates, values, strict=True)
                if PLACEHOLDER_PATTERN.search(template)
            ]
            # A constant name does not print when every placeholder beside it is empty.
            if not any(interpolated_values or values):
                continue
            name, note, text = values
            mark = record.get_mark(*item_path) if item_path else ""
            if name:
                name += mark
            else:
                text += mark
            spans = parse_spans(text, self.keyword_pattern)
            yield Entry(name, note, spans, section.get("boxed", False))

    def _build_figure(self, record: Record) -> Art | None:
        return find_figure_image(self.library, record) or build_figure_drawing(self.library, record)
