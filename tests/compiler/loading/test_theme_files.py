"""Verify the discovery and validation of theme directories."""

import shutil

import pytest

from glitchpress.compiler.loading import bundled
from glitchpress.compiler.loading.sources import load_sources
from glitchpress.compiler.loading.themes import load_theme
from glitchpress.compiler.loading.validation.schema_validation import load_schema
from glitchpress.schemas.diagnostics import ContentError, RequestError
from support import collect_diagnostics, write_pack


@pytest.fixture
def theme_file(tmp_path, monkeypatch):
    """Install a copy of the glitch theme as `added`, and return its theme.yaml."""
    directory = shutil.copytree(bundled.THEMES_DIRECTORY, tmp_path / "themes")
    shutil.copytree(directory / "glitch", directory / "added")
    monkeypatch.setattr(bundled, "THEMES_DIRECTORY", directory)
    load_schema.cache_clear()
    yield directory / "added/theme.yaml"
    load_schema.cache_clear()


@pytest.mark.parametrize("name", bundled.list_theme_names())
def test_bundled_theme_is_valid(name):
    assert load_theme(name).directory.name == name


def test_new_directory_is_a_theme(tmp_path, theme_file):
    assert bundled.list_theme_names()[:2] == ("neutral", "added")
    theme = load_sources(write_pack(tmp_path / "pack", {}, "title: B\ntheme: {base: added}")).theme
    assert (theme.directory, theme.style) == (theme_file.parent, load_theme("glitch").style)


def test_unknown_theme_is_rejected_with_suggestion(tmp_path):
    with pytest.raises(RequestError, match="Did you mean 'glitch'"):
        load_theme("glich")
    [diagnostic] = collect_diagnostics(write_pack(tmp_path, {}, "title: B\ntheme: {base: glich}"))
    assert diagnostic.startswith("pack.yaml:3:15: error") and "Did you mean 'glitch'" in diagnostic


@pytest.mark.parametrize(
    ("original", "replacement", "expected"),
    [
        ("colors:", "colours:", "Did you mean 'colors'"),
        ("color_fringes:", "color_fringe:", "Did you mean 'color_fringes'"),
        ("color_fringes: true", "color_fringes: 2", "should be true or false"),
        ("pattern: static", "pattern: waves", "should be one of"),
        ('  paper: "#ffffff"\n', "", "'paper' is missing"),
        ('paper: "#ffffff"', "paper: white", "hex color"),
        ("fontpkg_chakra_petch/", "fontpkg_absent/", "PACKAGE is installed"),
        ("/ChakraPetch", "/Absent", "has no file 'Absent-Regular.ttf'"),
    ],
)
def test_invalid_theme_file_gives_one_diagnostic(theme_file, original, replacement, expected):
    theme_file.write_text(theme_file.read_text().replace(original, replacement))
    with pytest.raises(ContentError, match=expected) as raised:
        load_theme("added")
    [diagnostic] = raised.value.problems
    assert diagnostic.place.file == str(theme_file)
