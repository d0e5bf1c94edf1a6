"""Verify themes that a pack ships, and static instances of variable fonts."""

import shutil
from base64 import b64decode

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.theme_css import render_theme_stylesheet
from glitchpress.compiler.loading.bundled import THEMES_DIRECTORY, list_theme_names
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.theme_fonts import find_package_fonts
from glitchpress.compiler.loading.theme_stylesheets import validate_stylesheets
from glitchpress.compiler.loading.themes import load_theme
from glitchpress.compiler.loading.variable_fonts import is_variable_font
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.schemas.diagnostics import SourceLocation
from support import collect_diagnostics, extract_page_texts, write_pack

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><path fill="var(--accent)" d="M0 0h9v9z"/></svg>'
TEXT_FONT = "fontpkg_fira_sans_condensed/FiraSansCondensed"


@pytest.fixture
def pack(tmp_path):
    """Return a pack whose theme, `night`, is a copy of the neutral theme."""
    settings = "title: Bog\ntheme: {base: night, colors: {accent: '#123456'}}\n"
    write_pack(tmp_path / "pack", {"chapters/1.md": "# Bog\n\nReeds.\n"}, settings)
    shutil.copytree(THEMES_DIRECTORY / "neutral", tmp_path / "pack/night")
    return tmp_path / "pack"


def set_text_font(pack, value):
    path = pack / "night/theme.yaml"
    path.write_text(path.read_text().replace(f"text: {TEXT_FONT}", f"text: {value}"))


def get_style_files(family):
    return [family.regular, family.bold, family.italic, family.bold_italic]


@pytest.mark.parametrize("name", list_theme_names())
def test_bundled_stylesheets_are_valid_in_a_pack(name):
    assert list(validate_stylesheets(THEMES_DIRECTORY / name, SourceReader())) == []


def test_pack_stylesheet_applies_and_is_not_a_template(run_cli, pack, tmp_path):
    (pack / "night/zine.css").write_text('main p::before { content: "{{ 6 * 7 }} " }')
    run_cli("zine", pack, "--pages", "1", "-o", "out.pdf")
    assert "{{ 6 * 7 }} Reeds" in extract_page_texts(tmp_path / "out.pdf")[0]


def test_unsupported_declaration_is_a_warning_with_its_line(run_cli, pack):
    (pack / "night/zine.css").write_text("\nh1 { colour: red }")
    assert "night/zine.css:2:6: Ignored `colour" in run_cli("zine", pack, "--pages", "1").output


def test_svg_is_embedded_in_the_overridden_color(pack):
    (pack / "night/a b.svg").write_text(SVG)
    (pack / "night/book.css").write_text('hr { background: url("a b.svg") }')
    css = render_theme_stylesheet(load_library(pack).theme, "book.css")
    assert b'fill="#123456"' in b64decode(css.partition("base64,")[2].partition(")")[0])


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("hr { background: url(absent.svg) }", "no file 'absent.svg'"),
        ("hr { background: url(../outside.svg) }", "inside this theme's directory"),
        ("hr { background: url(link.svg) }", "inside this theme's directory"),
        ("hr { --a: url('https://example.com/a.svg') }", "inside this theme's directory"),
        ("hr { background: url(theme.yaml) }", "image"),
        ("hr { background: image-set('a.png' 1x) }", "cannot use image-set()"),
        ("@import 'other.css';", "cannot use @import"),
        ("hr { color: {{ color.ink }} }", "plain CSS"),
        ("hr { color: red ) }", "not valid CSS"),
        ("(" * 5000, "nested at most"),
    ],
)
def test_invalid_stylesheet_is_reported_with_its_line(pack, css, expected):
    (pack / "outside.svg").write_text(SVG)
    (pack / "night/link.svg").symlink_to(pack / "outside.svg")
    (pack / "night/book.css").write_text(f"\n\n{css}")
    [diagnostic] = collect_diagnostics(pack)
    assert "book.css:3:" in diagnostic and expected in diagnostic


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("fonts/Absent", "no file 'fonts/Absent-Regular.ttf'"),
        ("../Outside.ttf", "inside this theme's directory"),
        ("prose.css", "not a TrueType font"),
        ("{family: fontpkg_cinzel/Cinzel, weight: heavy}", "a number from 1 to 1000"),
        ("{family: fontpkg_cinzel/Cinzel, wieght: 500}", "Did you mean 'weight'"),
        (f"{{family: {TEXT_FONT}, weight: 500}}", "not a variable font"),
        ("[a]", "mapping"),
    ],
)
def test_invalid_font_is_reported_with_its_line(pack, value, expected):
    shutil.copy(load_theme().fonts["text"].regular, pack / "Outside.ttf")
    set_text_font(pack, value)
    [diagnostic] = collect_diagnostics(pack)
    assert "theme.yaml:4:" in diagnostic and expected in diagnostic


def test_theme_outside_the_pack_is_rejected(pack, tmp_path):
    shutil.move(pack / "night", tmp_path / "night")
    write_pack(pack, {}, "title: Bog\ntheme: {base: ../night}\n")
    [diagnostic] = collect_diagnostics(pack)
    assert diagnostic.startswith("pack.yaml:3:") and "nor a directory of this pack" in diagnostic


def test_variable_font_in_a_pack_gives_four_static_styles(pack):
    for file in find_package_fonts("fontpkg_literata/Literata", SourceLocation("")).values():
        shutil.copy(file, pack / "night" / file.name.replace("[", "-VariableFont_"))
    set_text_font(pack, "Literata")
    files = get_style_files(load_library(pack).theme.fonts["text"])
    regular, bold, italic, bold_italic = (
        load_font_metrics(file).measure_text("Marsh lights") for file in files
    )
    assert not any(map(is_variable_font, files))
    assert regular < bold and italic < bold_italic and regular != italic


def test_scale_multiplies_the_metrics(pack):
    widths = []
    for scale in (1, 1.25):
        shutil.copy(THEMES_DIRECTORY / "neutral/theme.yaml", pack / "night")
        set_text_font(pack, f"{{family: fontpkg_cinzel/Cinzel, scale: {scale}}}")
        font_file = load_library(pack).theme.fonts["text"].regular
        widths.append(load_font_metrics(font_file).measure_text("Bog"))
    assert widths[1] == pytest.approx(widths[0] * 1.25)


def test_deleted_instance_is_recreated_for_a_cached_pack(pack):
    set_text_font(pack, "{family: fontpkg_cinzel/Cinzel, weight: 432}")
    font_file = load_library(pack).theme.fonts["text"].regular
    data = font_file.read_bytes()
    shutil.rmtree(font_file.parent)
    assert load_library(pack).theme.fonts["text"].regular.read_bytes() == data


def test_variable_fonts_load_without_a_writable_cache(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert load_theme("almanac").fonts["display"].bold.is_file()
