"""Set a mission's text in one typography: paragraphs by role, lists and sections."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import draw_shapes
from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, Rule, VBox
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import build_heading
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.games.haven.mission.entries import Paragraph
from glitchpress.compiler.games.haven.mission.view import (
    format_run_in_heading,
)
from glitchpress.compiler.views.shapes import Circle, Contour, Label, Outline, Style
from glitchpress.compiler.views.spans import (
    Span,
    Spans,
    compile_keyword_pattern,
    italicize_spans,
    parse_spans,
)
from glitchpress.generators.haven.missions.model import Mission, NamedText

MIN_BODY_FONT_SIZE = 9
_HEADING_FONT_SIZE = 10
# The parts of the Quick Mission Template, in the order in which the page is read.
_NUMBERED_SECTIONS = ("Hook", "Objective", "Location", "Threats", "Glitch twist", "Reward")
_SECRET_PADDING = 2
QUOTE_INDENT = 6.5
_SPACE_BEFORE_MODIFIER_PATTERN = re.compile(r"(?<=\w) (?=[+−]\d)")  # as in Corruption +1


class Typography(NamedTuple):
    """Hold the size and spacing of body text, and the size of the title."""

    font_size: float
    leading: float
    item_gap: float
    title_size: float = 32
    keep_line_breaks: bool = True


class Typesetter:
    """Lay out one mission's body text, wrapping it once for each font size."""

    def __init__(self, fonts: FontSet, mission: Mission, typography: Typography) -> None:
        self.fonts = fonts
        self.typography = typography
        # Conditions are single words. A longer rule name may also occur as an ordinary phrase.
        keywords = (rule["name"] for rule in mission["rules"] if rule["name"].isalpha())
        self._keyword_pattern = compile_keyword_pattern(keywords)
        self._text_cache: dict[tuple[str, Spans, float, float], Text] = {}
        self._heading_cache: dict[tuple[str, str, float], Flowable] = {}

    def build_text(self, text: str, width: float, prefix: Spans = ()) -> Text:
        """Wrap `prefix` and the inline Markdown `text` to `width` in the current typography."""
        typography = self.typography
        size = typography.font_size
        min_mono_size = min(size, MIN_BODY_FONT_SIZE)
        text = _SPACE_BEFORE_MODIFIER_PATTERN.sub("\xa0", text)
        if not typography.keep_line_breaks:
            text = text.replace("\n", " ")
        key = (text, prefix, width, size)  # the leading does not affect line breaks
        if not (wrapped := self._text_cache.get(key)):
            spans = (*prefix, *parse_spans(text, self._keyword_pattern))
            style = TextStyle(size, min_mono_size=min_mono_size)
            wrapped = self._text_cache[key] = Text.from_content(self.fonts, spans, width, style)
        style = TextStyle(size, leading=typography.leading, min_mono_size=min_mono_size)
        return Text(wrapped.lines, width, style)

    def _list_entry_spans(self, entries: Sequence[NamedText]) -> Spans:
        spans: list[Span] = []
        for entry in entries:
            heading = Span(format_run_in_heading(entry["name"], entry["text"]), bold=True)
            spans += [heading, *parse_spans(entry["text"], self._keyword_pattern), Span(" ")]
        return tuple(spans)

    def build_entries(self, entries: Sequence[NamedText], width: float) -> Text:
        """Wrap `entries` as one paragraph with bold run-in headings."""
        return self.build_text("", width, self._list_entry_spans(entries))

    def build_reference(self, entries: Sequence[NamedText], suffix: Span, width: float) -> VBox:
        """Wrap `entries` and `suffix` under a rule, in type no larger than the minimum."""
        size = min(self.typography.font_size, MIN_BODY_FONT_SIZE)
        style = TextStyle(size, leading=self.typography.leading, min_mono_size=size)
        spans = (*self._list_entry_spans(entries), suffix)
        text = Text.from_content(self.fonts, spans, width, style)
        return VBox([Rule(width, 0.9), text], gap=2, keep_together=2)

    def build_lines(self, lines: Sequence[str], width: float) -> Flowable:
        """Wrap `lines` of inline Markdown, as one paragraph in the tightest typographies."""
        return self.build_text("\n".join(lines), width)

    def build_paragraph(self, paragraph: Paragraph, width: float, heading: Spans = ()) -> Flowable:
        """Wrap `paragraph` in the style of its role. A `heading` runs into read-aloud or text."""
        match paragraph.role:
            case "read-aloud":
                spans = italicize_spans(parse_spans(paragraph.text))
                return BlockQuote(self.build_text("", width - QUOTE_INDENT, (*heading, *spans)))
            case "secret":
                return Box(
                    self.build_text(paragraph.text, width - 2 * _SECRET_PADDING),
                    width,
                    _SECRET_PADDING,
                )
            case "solution":
                text = self.build_text(paragraph.text, width - QUOTE_INDENT)
                return HBox([(0, Arrowhead()), (QUOTE_INDENT, text)])
            case "text":
                return self.build_text(paragraph.text, width, heading)

    def build_section(
        self, title: str, width: float, *content: Flowable, subtitle: str = ""
    ) -> VBox:
        """Return a heading above `content`. A section outside the template has no number."""
        key = (title, subtitle, width)
        if key not in self._heading_cache:
            is_numbered = title in _NUMBERED_SECTIONS
            number = f"{_NUMBERED_SECTIONS.index(title) + 1:02}" if is_numbered else "+"
            text = f"{title}: {subtitle}" if subtitle else title
            self._heading_cache[key] = build_heading(
                self.fonts, text, width, _HEADING_FONT_SIZE, number
            )
        body = VBox(content, self.typography.item_gap / 3)
        return VBox([self._heading_cache[key], body], keep_together=2)


class Arrowhead(NamedTuple):
    """Draw the triangle that marks a solution, or the direction of a route."""

    height: float = 8.5

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the triangle, pointing right, beside a line of text whose top is `top`."""
        points = ((x, top + 2.5), (x + 4.5, top + 5.5), (x, top + 8.5))
        draw_shapes(
            document, (Outline((Contour.from_points(*points, closed=True),), Style(fill="accent")),)
        )


class AreaBadge(NamedTuple):
    """Draw an area's number in a filled circle, as on the map."""

    number: int
    height: float

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the badge with its top left corner at (`x`, `top`)."""
        radius = self.height / 2
        center_x, center_y = x + radius, top + radius
        size = self.height * (0.76 if self.number < 10 else 0.62)
        baseline = center_y + size * 0.35
        label = Label(center_x, baseline, str(self.number), size, "paper", "display", bold=True)
        circle = Circle(center_x, center_y, radius, Style(fill="ink"))
        draw_shapes(document, (circle, label._replace(anchor="middle")))


class BlockQuote(NamedTuple):
    """Draw read-aloud text with a vertical bar on its left."""

    text: Text

    @property
    def height(self) -> float:
        return self.text.height

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the bar and the text with their top left corner at (`x`, `top`)."""
        document.draw_rect(x, top + 1, 2, self.height - 1, fill="second")
        self.text.draw(document, x + QUOTE_INDENT, top)

    def split(self, available_height: float) -> tuple[BlockQuote, BlockQuote] | None:
        """Split between lines at `available_height`, or return None if that is impossible."""
        parts = self.text.split(available_height)
        return (BlockQuote(parts[0]), BlockQuote(parts[1])) if parts else None
