"""Define the two panels at the top of a card: the title banner and the art panel."""

from typing import NamedTuple, Self

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, Spacer, draw_panel
from glitchpress.compiler.canvas.fonts import FontSet
from glitchpress.compiler.canvas.headings import MIN_FONT_SIZE, apply_heading_case
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.cards.art import CardArt
from glitchpress.compiler.views.ornament import build_ornament
from glitchpress.compiler.views.stat_blocks import StatBlock
from glitchpress.schemas.theme import CardBanner, Color

PADDING = 4.5
_EMPTY_SIDEBAR = Spacer(0)
_ORNAMENT_WIDTH_STEP = 12  # quantized, so that a large deck stores few distinct ornaments
_BAR_HEIGHT = 4
_DOUBLE_RULE_HEIGHT = 4.5


class Banner(NamedTuple):
    """Show a card's label and title in one of the themes' banner styles."""

    label: Text
    title: Text
    width: float
    style: CardBanner

    @classmethod
    def from_stat_block(cls, fonts: FontSet, block: StatBlock, width: float, size: float) -> Self:
        """Lay out the label above the title, whose preferred font size is `size`."""
        style = "solid" if block.card_style.is_featured else fonts.theme.style.card_banner
        inner_width = width if style == "bar" else width - 2 * PADDING
        label_size = max(MIN_FONT_SIZE, size * 0.47)
        label_style = TextStyle(label_size, "mono", bold=True, color="on_field", leading=1.1)
        title_style = TextStyle(max(9, size), "display", bold=True, color="on_field", leading=1.08)
        if style != "solid":
            label_style = label_style._replace(color="muted")
            title_style = title_style._replace(color="ink")
        if fonts.theme.style.card_banner == "ruled":
            label_style = label_style._replace(font="display", align="center")
            title_style = title_style._replace(align="center")
        label = apply_heading_case(fonts, block.label)
        return cls(
            Text.from_content(fonts, label, inner_width, label_style),
            Text.shrink_to_fit(fonts, block.title, inner_width, title_style, max(8, size * 0.75)),
            width,
            style,
        )

    @property
    def _label_offset(self) -> float:
        return 2.8 + (_BAR_HEIGHT if self.style == "bar" else 0)

    @property
    def _title_offset(self) -> float:
        return self._label_offset + self.label.height + 1.4  # space for an accent on a capital

    @property
    def height(self) -> float:
        """Return the height of the background."""
        rule_height = _DOUBLE_RULE_HEIGHT if self.style == "ruled" else 0
        return self._title_offset + self.title.height + 2 + rule_height

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the background or rules, and the text."""
        rule_color: Color = "ink" if document.is_paper_color("field") else "field"
        if self.style == "solid":
            draw_panel(document, x, top, self.width, self.height, "field")
            self._draw_ornament(document, x, top)
        elif self.style == "bar":
            document.draw_rect(x, top, self.width, _BAR_HEIGHT, rule_color)
        else:
            rule_top = top + self.height - _DOUBLE_RULE_HEIGHT
            document.draw_rect(x, rule_top, self.width, 1.3, rule_color)
            document.draw_rect(x, rule_top + 2.3, self.width, 0.4, rule_color)
        text_x = x + (self.width - self.title.width) / 2
        self.label.draw(document, text_x, top + self._label_offset)
        self.title.draw(document, text_x, top + self._title_offset)

    def _draw_ornament(self, document: Document, x: float, top: float) -> None:
        """Draw the theme's pattern in the width that left-aligned text leaves free."""
        texts = self.label, self.title
        if any(text.is_right_to_left or text.style.align != "left" for text in texts):
            return
        text_width = max(text.used_width for text in texts) + 2 * PADDING
        free_width = min(self.width * 0.45, self.width - text_width)
        ornament_width = free_width // _ORNAMENT_WIDTH_STEP * _ORNAMENT_WIDTH_STEP
        if ornament_width > _ORNAMENT_WIDTH_STEP:
            size = ornament_width, round(self.height, 1)
            with document.transform(x + self.width - ornament_width, top):
                document.draw_cached(("banner", size), lambda: _draw_pattern(document, *size))


def _draw_pattern(document: Document, width: float, height: float) -> None:
    key = f"banner/{width:.0f}"
    ornament = build_ornament(document.theme, key, width, height, 2.8, color="on_field")
    Figure(ornament, width, height).draw(document, 0, 0)


class ArtPanel(NamedTuple):
    """Show a card's art on a tint, with an optional sidebar of stats or a summary."""

    art: CardArt
    width: float
    height: float
    sidebar: Flowable = _EMPTY_SIDEBAR
    sidebar_width: float = 0
    has_sidebar_background: bool = False
    is_dark: bool = False
    padding: float = PADDING

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the tint, the art and, on the right, the sidebar."""
        self.art.draw_background(document, x, top, (self.width, self.height), self.is_dark)
        if document.is_paper_color("tint"):
            document.draw_rect(x, top, self.width, self.height, stroke="ink")
        reserved_width = self.sidebar_width + PADDING if self.sidebar_width else 0
        art_size = self.width - reserved_width, self.height
        self.art.draw(document, x, top, art_size, self.padding, self.is_dark)
        if reserved_width:
            sidebar_x = x + self.width - reserved_width
            sidebar_top = top + (self.height - self.sidebar.height) / 2
            if self.has_sidebar_background:
                document.draw_rect(
                    sidebar_x, sidebar_top, self.sidebar_width, self.sidebar.height, "paper"
                )
            self.sidebar.draw(document, sidebar_x, sidebar_top)
