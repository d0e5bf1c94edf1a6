"""Test `glitchpress check`."""

import json

from support import write_files, write_pack


def test_default_packs_have_no_diagnostics(run_cli):
    assert run_cli("check", "--strict").output.count("0 errors, 0 warnings") == 2


def test_incomplete_pack_has_only_warnings(run_cli):
    diagnostics = json.loads(run_cli("check", "glitch-haven", "--json").stdout)
    assert 3 < len(diagnostics) < 12 and {item["severity"] for item in diagnostics} == {"warning"}
    run_cli("check", "glitch-haven", "--strict", exit_code=1)


def test_working_directory_pack_is_default_source(run_cli, tmp_path):
    write_pack(tmp_path, {}, "title: B\nautors: Me\n")
    assert run_cli("check", exit_code=1).output.splitlines() == [
        "pack.yaml:3:1: error: 'autors' is not a key here. Did you mean 'authors'?",
        ".: 1 error, 0 warnings.",
    ]


def test_each_source_is_checked_independently(run_cli, tmp_path):
    write_pack(tmp_path / "pack", {}, "")
    write_files(tmp_path, {"a.csv": "Name,Qty\nA,1\nB,x\n", "a.md": "# A\n\n![](no.png)\n"})
    diagnostics = json.loads(
        run_cli("check", "pack", "a.csv", "a.md", "--json", exit_code=1).stdout
    )
    assert [(item["line"], item["column"], item["severity"]) for item in diagnostics] == [
        (1, 1, "error"),
        (3, 3, "error"),
        (3, 1, "warning"),
    ]


def test_unknown_source_is_usage_error(run_cli):
    assert "Did you mean 'glitch-haven'?" in run_cli("check", "glitch-heaven", exit_code=2).output
