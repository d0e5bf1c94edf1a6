"""Define a theme as the HTML and canvas renderers read it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

# Drawings name colors by role, so one geometry serves every theme and edition.
type Color = Literal[
    "ink", "paper", "muted", "rule", "tint", "field", "on_field",
    "accent", "accent_tint", "second", "second_tint", "link",
]  # fmt: skip
type FontRole = Literal["text", "display", "mono", "code"]  # "code" is optional
type OrnamentPattern = Literal["tiles", "static", "halftone", "stars", "moons"]
type CardBanner = Literal["solid", "ruled", "bar"]
type CardFrame = Literal["none", "line", "double"]
type CardEmblem = Literal["seal", "pixel"]


class FontFamily(NamedTuple):
    """Hold the font file of each style."""

    regular: Path
    bold: Path
    italic: Path
    bold_italic: Path

    def get_file(self, bold: bool = False, italic: bool = False) -> Path:
        """Return the font file for this weight and slant."""
        return (self.regular, self.bold, self.italic, self.bold_italic)[bold + 2 * italic]


class ThemeStyle(NamedTuple):
    """Hold the `style` values of theme.yaml: design choices that CSS cannot express."""

    ornament_pattern: OrnamentPattern = "tiles"
    uppercase_headings: bool = False
    drop_capitals: bool = False
    color_fringes: bool = False  # offset copies behind titles and sprites
    card_banner: CardBanner = "solid"  # on `field`; centered over a double rule; under a thick bar
    card_frame: CardFrame = "none"
    card_emblem: CardEmblem = "seal"  # generated for a card that has no art
    card_back_layers: int = 1
    chapter_number_digits: int = 1
    grayscale_zine_images: bool = False
    one_column_font_size: float = 9.3  # book body text, in points
    two_column_font_size: float = 9.8


@dataclass(frozen=True, slots=True)
class Theme:
    """Hold a theme directory's values with the packs' overrides applied."""

    directory: Path  # its stylesheets, which are plain CSS, follow the base stylesheets
    style: ThemeStyle
    colors: Mapping[Color, str]
    fonts: Mapping[FontRole, FontFamily]
    fallback_fonts: tuple[FontFamily, ...]
    cover: Path | None = None
    stylesheets: tuple[Path, ...] = ()  # the packs' own
