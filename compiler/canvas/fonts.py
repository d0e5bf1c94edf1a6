"""Select a font for each character. ReportLab alone prints a missing glyph as a box."""

from functools import cache
from itertools import groupby
from pathlib import Path
from unicodedata import category, normalize

from reportlab.pdfbase import pdfmetrics

from glitchpress.compiler.canvas.decorated_font import DecoratedFont
from glitchpress.compiler.canvas.scripts import has_unspaced_script, needs_shaping
from glitchpress.compiler.views.emoji import get_emoji_font, is_emoji, split_graphemes
from glitchpress.compiler.views.font_metrics import FontMetrics, load_font_metrics
from glitchpress.schemas.diagnostics import MissingGlyphError
from glitchpress.schemas.theme import FontRole, Theme
lazy from glitchpress.compiler.canvas.shaping import ShapedFont, load_shaped_font
lazy from glitchpress.compiler.canvas.system_fonts import find_system_font
lazy from glitchpress.compiler.views.dice_font import DIE_FACES, build_dice_font

type Font = FontMetrics | ShapedFont
type RunFont = Font | DecoratedFont
type TextRun = tuple[RunFont, float, str]  # font, font size, text

_MAX_BMP_CHARACTER = "\uffff"  # ReportLab writes a wrong ToUnicode entry for any later one


@cache
def _register_font(file: Path) -> FontMetrics:
    font = load_font_metrics(file)
    pdfmetrics.registerFont(font.reportlab_font)
    return font


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f" or character >= "\U000e0100"
    return is_variation_selector or category(character) in ("Cf", "Cc")


def _remove_invisible(text: str) -> str:
    return "".join(character for character in text if not _is_invisible(character))


def _continues_run(font: Font, grapheme: str) -> bool:
    """Return whether a shaped text font keeps `grapheme`: a space, or CJK text or punctuation."""
    if isinstance(font, FontMetrics) or not (grapheme == " " or has_unspaced_script(grapheme)):
        return False
    return font.has_glyphs(grapheme) and not font.hb_font.face.has_color_layers


class FontSet:
    """Load a theme's fonts on first use, since parsing each takes milliseconds."""

    def __init__(self, theme: Theme, language: str = "") -> None:
        self.theme = theme
        self.language = language  # selects regional glyph forms, as of Chinese and Japanese
        self._fonts_by_grapheme: dict[tuple[str, tuple[Path, ...], bool], Font] = {}

    def get_font(self, role: FontRole, bold: bool = False, italic: bool = False) -> FontMetrics:
        """Return the font for `role` in this style, registered with ReportLab."""
        return _register_font(self.theme.fonts[role].get_file(bold, italic))

    def split_by_font(
        self, text: str, role: FontRole, bold: bool, italic: bool
    ) -> list[tuple[Font, str]]:
        """Split `text` into runs: its letters fall back together, and each symbol separately."""
        primary_font = self.get_font(role, bold, italic)
        if primary_font.has_glyphs(text) and not needs_shaping(text):
            return [(primary_font, text)]
        text = normalize("NFC", text)
        families = (self.theme.fonts[role], self.theme.fonts["text"], *self.theme.fallback_fonts)
        files = [family.get_file(bold, italic) for family in families]
        letters = "".join(filter(str.isalpha, text))
        preferred_file = next(
            (file for file in files if _register_font(file).has_glyphs(letters)), files[0]
        )
        candidates = (preferred_file, *files)

        previous_font: Font = primary_font

        def get_font(grapheme: str) -> Font:
            nonlocal previous_font
            if _continues_run(previous_font, grapheme):
                return previous_font
            key = grapheme, candidates, bold
            if key not in self._fonts_by_grapheme:
                self._fonts_by_grapheme[key] = self._find_font(*key)
            previous_font = self._fonts_by_grapheme[key]
            return previous_font

        runs: list[tuple[Font, str]] = []
        for font, graphemes in groupby(filter(_remove_invisible, split_graphemes(text)), get_font):
            run = "".join(graphemes)  # shaping needs the joiners and variation selectors
            runs.append((font, _remove_invisible(run) if isinstance(font, FontMetrics) else run))
        return runs

    def _find_font(self, grapheme: str, files: tuple[Path, ...], bold: bool) -> Font:
        """Return the emoji font, else the first of `files` that has `grapheme`, else a fallback."""
        characters = _remove_invisible(grapheme)
        if is_emoji(self.theme, grapheme):
            emoji_font = load_shaped_font(get_emoji_font())
            if emoji_font.has_glyphs(characters[0]):
                return emoji_font
        for file in files:
            font = _register_font(file)
            if font.has_glyphs(characters):
                if needs_shaping(characters) or max(characters) > _MAX_BMP_CHARACTER:
                    return load_shaped_font(file, 0, bold, self.language)
                return font
        if characters in DIE_FACES:
            return load_shaped_font(build_dice_font())
        if system_font := find_system_font(characters, bold, self.language):
            return system_font
        base_font = _register_font(files[0])
        missing_characters = (item for item in characters if not base_font.has_glyphs(item))
        raise MissingGlyphError(next(missing_characters))
