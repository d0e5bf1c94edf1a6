"""Simulate the conditions of Windows and macOS."""

import json
import os
import shlex
import sys
from contextlib import nullcontext
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from glitchpress.compiler.builders.command_line import format_command_line, quote_argument
from glitchpress.compiler.cli import build, main, options
from glitchpress.compiler.pdf.weasy import file_urls, native_libraries
from support import write_files


def simulate_platform(monkeypatch, module, platform, **attributes):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform, **attributes))


def test_build_without_pango_writes_everything_else(run_cli, monkeypatch):
    def raise_pango_error(*_):
        raise native_libraries.create_pango_error(OSError("no libpango"))

    monkeypatch.setattr("glitchpress.compiler.book.editions.build_book", raise_pango_error)
    monkeypatch.setattr(build, "ProcessPool", nullcontext)
    run_cli("new", "fen")
    message = run_cli("build", "fen", exit_code=1).stderr
    assert "skipped the book of Fen" in message and "Install it with" in message
    assert any(Path("output").glob("*-cards.pdf")) and not Path("output/fen-book.pdf").exists()


@pytest.mark.parametrize(
    ("platform", "expected"),
    [("win32", "mingw-w64-ucrt-x86_64-pango"), ("darwin", "DYLD_FALLBACK_LIBRARY_PATH")],
)
def test_pango_error_has_the_platform_advice_and_the_cause(monkeypatch, platform, expected):
    simulate_platform(monkeypatch, native_libraries, platform)
    message = str(native_libraries.create_pango_error(OSError("wrong architecture")))
    assert expected in message and "wrong architecture" in message


def test_homebrew_is_searched_only_during_the_import(monkeypatch):
    simulate_platform(monkeypatch, native_libraries, "darwin", base_prefix="/python")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    with native_libraries.extend_library_search_path():
        directories = os.environ["DYLD_FALLBACK_LIBRARY_PATH"].split(os.pathsep)
    assert directories[0] == "/mine" and "/opt/homebrew/lib" in directories
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == "/mine"


def test_inactive_conda_environment_is_searched_for_dlls(monkeypatch, tmp_path):
    (tmp_path / "Library/bin").mkdir(parents=True)
    simulate_platform(monkeypatch, native_libraries, "win32", base_prefix=str(tmp_path))
    added_directories = []
    monkeypatch.setattr(os, "add_dll_directory", added_directories.append, raising=False)
    with native_libraries.extend_library_search_path():
        assert added_directories == [str(tmp_path / "Library/bin")]


@pytest.mark.parametrize("seed", ["red fox", "it's", "a&b", "*", "a,b", "100% ~", r"C:\my game"])
def test_footer_uses_double_quotes_which_every_shell_accepts(seed):
    assert format_command_line("--seed", seed) == f'glitchpress --seed "{seed}"'


def test_footer_omits_the_directory_of_a_font(tmp_path):
    assert format_command_line("roll", font=tmp_path / "a.ttf") == "glitchpress roll --font a.ttf"


@given(st.text("a \"'$`\\!%*é", max_size=8))
def test_quoted_argument_survives_sh_and_text_layout(argument):
    assert shlex.split(" ".join(quote_argument(argument).split())) == [argument]


def test_click_does_not_expand_a_seed(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(write_files(tmp_path, {"file": ""}))
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(main, "tune_garbage_collector", lambda: None)
    monkeypatch.setattr(main, "_exit_without_teardown", sys.exit)
    monkeypatch.setattr(main.signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "argv", ["glitchpress", "roll", "d6", "--seed", "*", "--json"])
    with pytest.raises(SystemExit):
        main.main()
    assert json.loads(capsys.readouterr().out)[0]["seed"] == "*"


def test_wildcards_in_sources_are_expanded_on_windows(run_cli, monkeypatch):
    simulate_platform(monkeypatch, options, "win32")
    write_files(Path(), {"a.md": "# One\n", "b.md": "# Two\n\n![](absent.png)\n"})
    assert "b.md:3" in run_cli("check", "*.md", "--strict", exit_code=1).output


def test_piped_json_is_ascii(run_cli):
    output = run_cli("roll", "d6", "--seed", "‘Cut’", "--json").stdout
    assert output.isascii() and json.loads(output)[0]["seed"] == "‘Cut’"


def test_file_on_the_share_of_the_work_is_readable(monkeypatch, tmp_path):
    class SharePath(Path):
        """Stand for a directory that Windows addresses as \\\\nas\\games."""

        def as_uri(self):
            return "file:" + PureWindowsPath(r"\\nas\games").as_posix()

    resolved_urls = []

    def map_share(url, **_):
        resolved_urls.append(url)
        return url.replace("file://nas/games", str(tmp_path))

    monkeypatch.setattr(file_urls, "url2pathname", map_share)
    roots = [SharePath(write_files(tmp_path, {"map.png": ""}))]
    assert file_urls.resolve_file_url("file://nas/games/map.png", roots) == tmp_path / "map.png"
    with pytest.raises(ValueError, match="not a file inside"):
        file_urls.resolve_file_url("file://other/games/map.png", roots)
    assert len(resolved_urls) == 1
