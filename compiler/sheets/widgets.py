"""Build the text, tables and form inputs of a sheet at one base font size."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import batched
from re import Pattern
from typing import Any, Literal

from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, Rule, Spacer, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.forms import Checkbox, FieldPlacement, FormField
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, build_heading
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.sheets.columns import divide_width
from glitchpress.compiler.views.spans import (
    Span,
    Spans,
    compile_library_keywords,
    parse_spans,
    to_plain_text,
)
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.fields import fill_template
from glitchpress.schemas.library import FieldPath, Library, Record
from glitchpress.schemas.theme import Color

INPUT_LINE_HEIGHT = 18.4  # enough for handwriting
_MAX_TRACK_LENGTH = 200
_MAX_ASIDE_BAR_HEIGHT = 200  # a bar cannot break across pages, so a taller entry has none


@dataclass(frozen=True, slots=True)
class TableColumn:
    """Describe a table column, whose width is proportional to `weight`."""

    title: str
    weight: float
    align: Literal["left", "center"] = "left"
    bold: bool = False


@dataclass
class WidgetFactory:
    """Build the flowables of one page, and track the form fields and marks that they use."""

    library: Library
    fonts: FontSet
    font_size: float
    placements: list[FieldPlacement] = field(default_factory=list)
    used_marks: set[str] = field(default_factory=set)  # the page footer explains these

    @cached_property
    def _keyword_pattern(self) -> Pattern[str] | None:
        return compile_library_keywords(self.library)

    @cached_property
    def _known_marks(self) -> list[str]:
        return list(self.library.mark_notes)

    def format_record(self, record: Record, template: str, item_path: FieldPath = ()) -> str:
        """Fill `template` from `record`, or return "" if a field is missing."""
        return fill_template(self.library, record, template, item_path) or ""

    def format_reminder(self, reminder_id: str) -> str:
        """Return the text of the `reminder` record with this id."""
        return self.format_record(self.library.record("reminder", reminder_id), "{text}")

    def parse_markup(self, text: str) -> Spans:
        """Parse the inline markup and the library's keywords in `text`."""
        return parse_spans(text, self._keyword_pattern)

    def _track_marks(self, text: str) -> None:
        self.used_marks.update(mark for mark in self._known_marks if mark in text)

    def build_text(self, content: str | Spans, width: float, **style: Any) -> Text:
        """Build a paragraph, parsing a string as markup. `style` overrides TextStyle fields."""
        spans = self.parse_markup(content) if isinstance(content, str) else content
        self._track_marks(to_plain_text(spans))
        defaults: dict[str, Any] = {"size": self.font_size, "min_mono_size": MIN_FONT_SIZE}
        return Text.from_content(self.fonts, spans, width, TextStyle(**defaults | style))

    def build_caption(self, text: str, width: float, **style: Any) -> Text:
        """Build a small uppercase label."""
        defaults = {"size": MIN_FONT_SIZE, "font": "mono", "bold": True, "color": "muted"}
        return self.build_text((Span(text.upper()),), width, **defaults | style)

    def build_entry(self, name: str, text: str, width: float, mark: str = "") -> Text:
        """Build a paragraph that starts with `name` in bold."""
        prefix = Span(f"{name}." if text else name, bold=True)
        return self.build_text((prefix, Span(f"{mark} "), *self.parse_markup(text)), width)

    def build_entries(self, records: Iterable[Record], width: float) -> list[Flowable]:
        """Build an entry from the name and text of each record."""
        return [
            self.build_entry(
                record.name, self.format_record(record, "{text}"), width, record.get_mark()
            )
            for record in records
        ]

    def build_reminders(self, *reminder_ids: str, width: float) -> list[Flowable]:
        """Build an entry for each of these `reminder` records."""
        records = (self.library.record("reminder", reminder_id) for reminder_id in reminder_ids)
        return self.build_entries(records, width)

    def build_bullet_list(self, introduction: str, kind_id: str, width: float) -> Flowable:
        """Build `introduction` and a bullet for the text of each record of a kind."""
        indent = self.font_size
        bullet = self.build_text("•", indent, color="accent")
        rows: list[Flowable] = [self.build_text(introduction, width)]
        for record in self.library.records(kind_id):
            text = self.build_text(self.format_record(record, "{text}"), width - indent)
            rows.append(HBox([(0, bullet), (indent, text)]))
        return VBox(rows, gap=1)

    def _build_heading(self, title: str, width: float) -> Flowable:
        return build_heading(self.fonts, title, width, self.font_size * 1.15)

    def build_section(self, title: str, width: float, *parts: Flowable) -> Flowable:
        """Build a heading above `parts`, or nothing if they are all empty."""
        body = VBox.from_nonempty(parts, gap=self.font_size * 0.35)
        if not body.height:
            return Spacer(0)
        return VBox([self._build_heading(title, width), body], keep_together=2)

    def build_column(self, *sections: Flowable) -> VBox:
        """Stack the nonempty `sections`."""
        return VBox.from_nonempty(sections, gap=self.font_size)

    def build_aside(self, records: Iterable[Record], width: float) -> Flowable:
        """Build an entry for each record, with a colored bar on its left."""
        indent = self.font_size * 0.8
        rows: list[Flowable] = []
        for entry in self.build_entries(records, width - indent):
            if entry.height < _MAX_ASIDE_BAR_HEIGHT:
                rows.append(HBox([(0, Rule(2, entry.height, "second")), (indent, entry)]))
            else:
                rows.append(entry)
        return VBox(rows, gap=self.font_size * 0.45)

    def build_table(
        self,
        columns: Sequence[TableColumn],
        rows: Iterable[Sequence[str | Spans]],
        width: float,
        padding_ems: float = 0.25,
    ) -> Flowable:
        """Build a striped table, with a header row if any column has a title."""
        padding = self.font_size * padding_ems
        weights = [column.weight for column in columns]
        extents = divide_width(width - 2 * padding, weights, self.font_size * 0.6)
        header = HBox(
            (left + padding, self.build_caption(column.title, cell_width, align=column.align))
            for column, (left, cell_width) in zip(columns, extents, strict=True)
        )
        colors = self.library.theme.colors
        stripe: Color | None = "tint" if colors["tint"] != colors["paper"] else None
        body: list[Flowable] = []
        for index, row in enumerate(rows):
            cells = HBox(
                (left, self.build_text(cell, cell_width, align=column.align, bold=column.bold))
                for cell, column, (left, cell_width) in zip(row, columns, extents, strict=True)
            )
            body.append(Box(cells, width, padding, stripe if index % 2 == 0 else None))
        if not body:
            return Spacer(0)
        return VBox([header, Spacer(1.5 if header.height else 0), *body], keep_together=3)

    def format_row(self, record: Record, templates: Iterable[str]) -> list[str]:
        """Fill each of `templates` from `record`."""
        return [self.format_record(record, template) for template in templates]

    def build_record_table(
        self, kind_id: str, columns: Mapping[str, TableColumn], width: float
    ) -> Flowable:
        """Build a table of a kind's records. Each key of `columns` is its cell template."""
        rows = (self.format_row(record, columns) for record in self.library.records(kind_id))
        return self.build_table(list(columns.values()), rows, width)

    def build_input_line(
        self, name: str, width: float, value: str = "", caption: str = ""
    ) -> Flowable:
        """Build a ruled line that shows `value`, or is a form field if `value` is empty."""
        label = self.build_caption(caption, width / 2)
        indent = label.used_width + 5 if caption else 0
        text = self.build_text((Span(value),), width - indent, size=self.font_size * 1.05)
        height = max(INPUT_LINE_HEIGHT - 1.4, text.height + 2)
        content: Flowable = VBox([Spacer(height - text.height), text])
        if not value:
            # Viewers scale typed text to the height of its field.
            top_inset = max(0, height - self.font_size * 1.35)
            content = FormField(
                content, width - indent, name, self.placements, is_text=True, top_inset=top_inset
            )
        row = HBox([(0, VBox([label, Spacer(1)])), (indent, content)], align=1)
        return VBox([row, Spacer(1), Rule(width, 0.4, "muted")])

    def build_input_row(self, weights_by_name: Mapping[str, float], width: float) -> Flowable:
        """Build captioned input lines side by side, with widths proportional to the weights."""
        extents = divide_width(width, list(weights_by_name.values()), 10)
        return HBox(
            (left, self.build_input_line(name, line_width, caption=name))
            for name, (left, line_width) in zip(weights_by_name, extents, strict=True)
        )

    def build_input_lines(
        self, name: str, width: float, line_count: int, values: Sequence[str] = ()
    ) -> Flowable:
        """Build a line for each of `values`, then blank lines up to `line_count`."""
        blanks = [""] * (line_count - len(values))
        return VBox(self.build_input_line(name, width, value) for value in (*values, *blanks))

    def build_notes_section(
        self, title: str, width: float, available_height: float, min_line_count: int = 0
    ) -> Flowable:
        """Build a section of blank lines that, with the gap above it, fills `available_height`."""
        heading_height = self._build_heading(title, width).height
        lines_height = available_height - heading_height - self.font_size - 0.01
        line_count = max(min_line_count, int(lines_height / INPUT_LINE_HEIGHT))
        return self.build_section(title, width, self.build_input_lines(title, width, line_count))

    def build_checkbox(self, name: str, is_checked: bool = False, size: float = 0) -> Flowable:
        """Build a checkbox, which is a form field unless it is already checked."""
        size = size or self.font_size * 0.9
        if is_checked:
            return Checkbox(size, is_checked=True)
        return FormField(Checkbox(size), size, name, self.placements)

    def build_checkbox_entry(
        self, name: str, text: str, width: float, is_checked: bool = False
    ) -> Flowable:
        """Build an entry with a checkbox on its left."""
        indent = self.font_size * 1.45
        checkbox = VBox([Spacer(self.font_size * 0.15), self.build_checkbox(name, is_checked)])
        return HBox([(0, checkbox), (indent, self.build_entry(name, text, width - indent))])

    def build_track(
        self,
        name: str,
        numbers: range,
        width: float,
        box_size: float,
        checked_numbers: Sequence[int] = (),
    ) -> Flowable:
        """Build a numbered checkbox for each of `numbers`, wrapping at `width`."""
        if len(numbers) > _MAX_TRACK_LENGTH:
            raise ContentError(
                f"The {name} track needs {len(numbers):,} boxes, but a sheet holds at most"
                f" {_MAX_TRACK_LENGTH} boxes of {name}."
            )
        gap = 2
        boxes_per_row = max(1, int((width + gap) / (box_size + gap)))
        boxes = []
        for number in numbers:
            checkbox = self.build_checkbox(f"{name} {number}", number in checked_numbers, box_size)
            label = self.build_caption(str(number), box_size, align="center")
            boxes.append(VBox([checkbox, label], gap=1))
        rows = batched(boxes, boxes_per_row, strict=False)
        return VBox((HBox.from_columns(row, box_size, gap) for row in rows), gap)

    def build_value_box(
        self,
        name: str,
        value: str,
        width: float,
        value_size: float,
        field_name: str = "",
        fill: Color | None = None,
    ) -> Flowable:
        """Build a box that shows `value` under `name`, or is a form field if `value` is empty."""
        label_size = max(7, value_size / 3)
        label = self.build_caption(name, width - 4, align="center", color="ink", size=label_size)
        style = TextStyle(value_size, "display", bold=True, align="center", leading=1.15)
        self._track_marks(value)
        text = Text.shrink_to_fit(self.fonts, value, width - 4, style, min_size=self.font_size)
        margin = Spacer(max(0, value_size * 1.15 - text.height) / 2)
        box = Box(VBox([Spacer(1), label, margin, text, margin]), width, 2, fill, stroke="ink")
        if value:
            return box
        return FormField(
            box,
            width,
            field_name or name,
            self.placements,
            is_text=True,
            is_centered=True,
            top_inset=label.height + 2,
        )
