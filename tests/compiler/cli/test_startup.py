"""Test which slow-to-import packages the quick commands load."""

import subprocess
import sys

import pytest

HEAVY_MODULES = {
    "PIL._imaging",
    "chardet",
    "faker",
    "fontTools",
    "icepool",
    "jinja2",
    "jsonschema",
    "lxml",
    "markdown_it",
    "multiprocessing",
    "pebble",
    "pikepdf",
    "pypdfium2",
    "reportlab",
    "rich",
    "uharfbuzz._harfbuzz",
    "weasyprint",
    "yaml",
}
PROGRAM = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from glitchpress.compiler.cli.main import main
main()
"""


def list_loaded_modules(arguments, working_directory):
    command = [sys.executable, "-c", PROGRAM, *arguments.split()]
    result = subprocess.run(
        command, cwd=working_directory, check=True, capture_output=True, text=True
    )
    return set(result.stderr.split())


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--help", set()),
        ("roll 2d6", set()),
        ("roll loot", set()),
        ("mission --seed a --json", {"faker"}),
        ("mission --seed a", {"faker", "reportlab"}),
        ("cards enemy", {"reportlab"}),
    ],
)
def test_cached_command_loads_only_expected_heavy_modules(tmp_path, arguments, expected):
    list_loaded_modules(arguments, tmp_path)  # fills the cache
    assert list_loaded_modules(arguments, tmp_path) & HEAVY_MODULES == expected


def test_help_loads_no_builder(tmp_path):
    assert "glitchpress.compiler.builders" not in list_loaded_modules("--help", tmp_path)
