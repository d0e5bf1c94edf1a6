import pytest
from fontTools.ttLib import TTFont

from glitchpress.compiler.loading.themes import load_theme
from glitchpress.compiler.views.font_metrics import load_font_metrics

THEME = load_theme("glitch")
FONT_FILES = sorted({family.bold for family in (*THEME.fonts.values(), *THEME.fallback_fonts)})


@pytest.mark.parametrize("file", FONT_FILES, ids=lambda file: file.stem)
def test_metrics_match_the_font_tables(file):
    metrics, font = load_font_metrics(file), TTFont(file, lazy=True)
    units_per_em = font["head"].unitsPerEm
    assert metrics.ascent == font["hhea"].ascent / units_per_em
    assert metrics.descent == -font["hhea"].descent / units_per_em
    for code_point, glyph_name in font.getBestCmap().items():
        character = chr(code_point)
        if character.isprintable():
            expected_width = font["hmtx"][glyph_name][0] / units_per_em
            assert metrics.has_glyphs(character)
            assert metrics.measure_text(character) == pytest.approx(expected_width)


def test_missing_glyph_is_one_em_wide():
    metrics = load_font_metrics(THEME.fonts["mono"].regular)
    assert not metrics.has_glyphs("a語")
    assert metrics.measure_text("a語", 10) == pytest.approx(16)
