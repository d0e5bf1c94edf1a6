"""Verify that an untrusted pack reads no outside file, runs no code, and stays within limits."""

import socket

import pytest
from PIL import Image

from support import collect_diagnostics, write_files, write_pack


@pytest.fixture
def pack(tmp_path, monkeypatch):
    def fail_on_network_access(*_, **__):
        pytest.fail("loading opened a socket")

    monkeypatch.setattr(socket, "socket", fail_on_network_access)
    monkeypatch.setattr(socket, "getaddrinfo", fail_on_network_access)
    write_files(tmp_path / "outside", {"secret.md": "# Secret", "secret.yaml": "secret: 1"})
    Image.new("RGB", (4, 4)).save(tmp_path / "outside/secret.png")
    return write_pack(tmp_path / "pack", {"kinds/k.yaml": ""})


def get_single_error(pack, files, settings=""):
    [diagnostic] = collect_diagnostics(write_pack(pack, files, f"title: B\n{settings}"))
    assert ": error: " in diagnostic
    return diagnostic


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("chapters/a.md", "outside/secret.md"),
        ("records/k.yaml", "outside/secret.yaml"),
        ("tables/t.csv", "outside/secret.md"),
        ("chapters", "outside"),
        ("pack.yaml", "outside/secret.yaml"),
    ],
)
def test_symlink_outside_pack_is_rejected(pack, link, target):
    (pack / link).parent.mkdir(exist_ok=True)
    (pack / link).unlink(missing_ok=True)
    (pack / link).symlink_to(pack.parent / target)
    [diagnostic] = collect_diagnostics(pack)
    assert "error: this link leads out" in diagnostic and "secret" not in diagnostic


def test_directory_symlinks_and_symlink_loops_are_reported(pack):
    (pack / "chapters").mkdir()
    (pack / "chapters/more").symlink_to(pack.parent / "outside")
    (pack / "chapters/a.md").symlink_to(pack / "chapters/a.md")
    assert [diagnostic.split(":")[0] for diagnostic in collect_diagnostics(pack)] == [
        "a.md",
        "more",
    ]


@pytest.mark.parametrize(
    "path_template", ["../outside/secret.png", "{outside}/secret.png", "link.png"]
)
@pytest.mark.parametrize(
    "setting", ["chapters: ['%s']", "theme: {cover: '%s'}", "theme: {css: '%s'}",
                "theme: {fonts: {text: '%s'}}", ""],
)  # fmt: skip
def test_asset_path_outside_pack_is_rejected(pack, setting, path_template):
    (pack / "link.png").symlink_to(pack.parent / "outside/secret.png")
    name = path_template.format(outside=pack.parent / "outside")
    files = {} if setting else {"records/k.yaml": f"- {{name: A, picture: '{name}'}}"}
    assert "inside this pack's directory" in get_single_error(
        pack, files, setting.replace("%s", name)
    )


@pytest.mark.parametrize(
    "schema",
    [
        "{$ref: 'http://127.0.0.1/a.json'}",
        "{$ref: '../../outside/secret.yaml'}",
        "{$id: 'http://127.0.0.1/'}",
        "{$ref: '#/$defs/a', $defs: {a: {$ref: '#/$defs/a'}}}",
        "{patternProperties: {'(a+)+$': {}}}",
        "{properties: {a: {pattern: '(a)\\1'}}}",
        "!!python/object/apply:print [ran]",
    ],
)
def test_unsafe_schema_is_rejected(pack, schema):
    files = {"kinds/k.yaml": f"schema: {schema}", "records/k.yaml": "name: A"}
    assert get_single_error(pack, files).startswith("k.yaml:1:")


def test_pattern_does_not_backtrack_under_another_dialect(pack):
    field = "{$schema: 'http://json-schema.org/draft-07/schema#', pattern: '^(a+)+$'}"
    files = {
        "kinds/k.yaml": f"schema: {{properties: {{a: {field}}}}}",
        "records/k.yaml": f"{{name: A, a: {'a' * 5000}!}}",
    }
    assert "must match" in get_single_error(pack, files)


def test_invalid_image_is_rejected(pack):
    write_files(pack, {"a.png": "text", "a.svg": "text"})
    assert "not a readable" in get_single_error(pack, {}, "theme: {cover: a.svg}")
    assert "not a readable" in get_single_error(pack, {}, "theme: {cover: a.png}")
    files = {
        "kinds/k.yaml": "schema: {properties: {picture: {x-picture: false}}}",
        "records/k.yaml": "{name: A, picture: a.png}",
    }
    assert "not a readable" in get_single_error(pack, files)


EXPONENTIAL_ALIASES = "- a0: &a0 [x, x, x]\n" + "".join(
    f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)
)
DOUBLING_REFS = "".join(
    f"    d{n}: {{allOf: [$ref: '#/$defs/d{n + 1}', $ref: '#/$defs/d{n + 1}']}}\n"
    for n in range(20)
)
NESTED_CITATIONS = "".join(
    f"- {{name: a{n}, tags: ['{f'[[k:a{n + 1}.tags]]' * 400}']}}\n" for n in range(3)
)
FILES_EXCEEDING_LIMIT = {
    "10 MB": {"chapters/a.md": b"a" * 10_000_001},
    "YAML may nest at most 50": {"records/k.yaml": "[" * 100_000},
    "quotes may nest at most 50": {"chapters/a.md": ">" * 1000},
    "aliases may repeat": {"records/k.yaml": EXPONENTIAL_ALIASES},
    "2,000 subschemas": {
        "kinds/k.yaml": f"schema:\n  $ref: '#/$defs/d0'\n  $defs:\n{DOUBLING_REFS}    d20: {{}}"
    },
    "citations may expand to": {"records/k.yaml": NESTED_CITATIONS + "- {name: a3, tags: [x]}"},
    "200 fields": {"kinds/k.yaml": "layout: {label: '" + "{name}" * 201 + "'}"},
    "200 columns": {"records/k.csv": "a," * 201},
    "1,000 dice": {"tables/t.yaml": "{name: T, rows: ['[[1001d6]]']}"},
    "10,000 results": {"tables/t.yaml": "{name: T, die: d20000, rows: [a]}"},
    "weights may total": {
        "tables/t.yaml": "name: T\nrows:\n" + "- {text: a, weight: 1000}\n" * 1001
    },
    "tick boxes": {
        "kinds/k.yaml": "schema: {properties: {hp: {}}}\nlayout: {track: hp}",
        "records/k.yaml": "{name: A, hp: 999999999}",
    },
    "5000 characters": {
        "kinds/k.yaml": "schema: {properties: {sprite: {maxLength: 99999}}}",
        "records/k.yaml": f"{{name: A, sprite: '{'#' * 5001}'}}",
    },
    "may embed at most": {
        "records/k.csv": "Name\n" + "\n".join(f"a{n}" for n in range(1000)),
        "chapters/a.md": "```embed\nkind: k\n```\n" * 101,
    },
}  # fmt: skip


@pytest.mark.parametrize("limit", FILES_EXCEEDING_LIMIT)
def test_input_exceeding_limit_is_rejected(pack, limit):
    assert limit in get_single_error(pack, FILES_EXCEEDING_LIMIT[limit])


def test_deep_nesting_is_located_and_ignored_in_code_blocks(pack):
    code = f"```\n{'>' * 60}\n```\n\n"
    nested_list = "".join(f"{'  ' * depth}- x\n" for depth in range(60))
    assert get_single_error(pack, {"chapters/a.md": f"{code}Text.\n\n{nested_list}"}).startswith(
        "a.md:57:1:"
    )


def test_alias_cannot_exceed_nesting_limit(pack):
    half = "[" * 30 + "%s" + "]" * 30
    text = f"- &a {half % 'x'}\n- {half % '*a'}\n"
    assert get_single_error(pack, {"records/k.yaml": text}).startswith(
        "k.yaml:2:33: error: aliases"
    )


def test_unclosed_brackets_do_not_hide_a_link(pack):
    assert "no heading '#lost'" in get_single_error(
        pack, {"chapters/a.md": "[" * 5000 + "[go](#lost)"}
    )
