"""Lay out the parts of a generator's result as units that a column keeps whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, Spacer, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE
from glitchpress.compiler.canvas.stat_block import build_entry, build_stat_block, build_stat_boxes
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.views.result_parts import Heading, KeyedRoom, Part
from glitchpress.compiler.views.shapes import Circle, Drawing, Label, Style
from glitchpress.compiler.views.stat_blocks import BULLET, Entry, StatBlock


@dataclass(frozen=True, slots=True)
class _Unbreakable:
    """Hide the `split` method of `content`."""

    content: Flowable

    @property
    def height(self) -> float:
        return self.content.height

    def draw(self, document: Document, x: float, top: float) -> None:
        self.content.draw(document, x, top)


def _draw_room_number(number: int) -> Drawing:
    size = 1.3 if number < 10 else 1.1
    text = Label(1, 1 + size * 0.35, str(number), size, "paper", "display", True, anchor="middle")
    return Drawing(2, 2, (Circle(1, 1, 1, Style("ink")), text))


def _is_bullet(part: Part) -> bool:
    return isinstance(part, Entry) and part.text[:1] == (BULLET,)


@dataclass(frozen=True, slots=True)
class PartLayout:
    """Lay out parts in a column of `width` at one font size."""

    fonts: FontSet
    width: float
    font_size: float
    max_unit_height: float  # a taller unit may break
    build_heading: Callable[[str], Flowable]

    @property
    def gap(self) -> float:
        return self.font_size * 0.55

    def _build_framed_block(self, block: StatBlock, width: float) -> Flowable:
        padding = self.font_size * 0.55
        size = max(MIN_FONT_SIZE, self.font_size * 0.94)
        content = build_stat_block(self.fonts, block, width - 2 * padding, size)
        return Box(content, width, padding, fill=None, stroke="muted")

    def _build_room(self, room: KeyedRoom) -> Flowable:
        block, size = room.block, self.font_size
        indent, badge_size = size * 2, size * 1.45
        width = self.width - indent
        if block.stats or block.art or block.track:
            body: Flowable = build_stat_block(self.fonts, block, width, size)
        else:
            title = " · ".join(filter(None, (block.title, block.label)))
            style = TextStyle(size * 1.1, "display", bold=True)
            lines = [
                Text.from_content(self.fonts, title, width, style),
                Text.from_content(self.fonts, block.summary, width, TextStyle(size, italic=True)),
                *(build_entry(self.fonts, entry, width, size) for entry in block.entries),
            ]
            body = VBox.from_nonempty(lines, size * 0.15)
        nested_blocks = (self._build_framed_block(nested, width) for nested in room.nested_blocks)
        badge = Figure(_draw_room_number(room.number), badge_size, badge_size)
        return HBox([(0, badge), (indent, VBox([body, *nested_blocks], size * 0.35))])

    def _build_part(self, part: Part) -> Flowable:
        match part:
            case Heading(text):
                return self.build_heading(text) if text else Spacer(0)
            case Entry():
                return build_entry(self.fonts, part, self.width, self.font_size)
            case KeyedRoom():
                return self._build_room(part)
            case StatBlock():
                return self._build_framed_block(part, self.width)
        return build_stat_boxes(self.fonts, part, self.width, self.font_size * 1.1)

    def build_units(self, parts: Sequence[Part]) -> list[Flowable]:
        """Return the flowables of `parts`, with headings and bullets joined to their neighbors."""
        groups: list[list[Flowable]] = []
        for previous, part in zip([None, *parts], parts, strict=False):
            is_continued = isinstance(previous, Heading) or (
                _is_bullet(part) and isinstance(previous, Entry)
            )
            if not is_continued:
                groups.append([])
            groups[-1].append(self._build_part(part))
        units = [VBox.from_nonempty(group, self.font_size * 0.2) for group in groups]
        return [
            _Unbreakable(unit) if unit.height <= self.max_unit_height else _keep_heading(unit)
            for unit in units
            if unit.height
        ]


def split_sections(
    parts: Sequence[Part], is_boundary: Callable[[Heading], bool]
) -> list[list[Part]]:
    """Split `parts` before each heading that `is_boundary` accepts."""
    sections: list[list[Part]] = [[]]
    for part in parts:
        if isinstance(part, Heading) and is_boundary(part):
            sections.append([])
        sections[-1].append(part)
    return sections


def _keep_heading(unit: VBox) -> VBox:
    return VBox(unit.children, unit.gap, keep_together=min(2, len(unit.children)))
