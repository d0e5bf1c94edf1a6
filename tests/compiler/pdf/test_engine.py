"""Verify that using WeasyPrint leaves the caller's process state unchanged."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
import os, sys
from glitchpress.compiler.pdf.weasy.boxes import measure_fill_ratio
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine

os.environ.pop("SOURCE_DATE_EPOCH", None)
sys.setrecursionlimit(300)
environment = dict(os.environ)
engine = LayoutEngine("ul { padding: 0 }", (), ())
document = engine.lay_out_html("<ul><li>Item" * 40)
assert measure_fill_ratio(document.pages[0]) > 0
assert engine.write_pdf(document, tagged=True).startswith(b"%PDF")
assert sys.getrecursionlimit() == 300
assert dict(os.environ) == environment
"""


def test_deep_layout_preserves_recursion_limit_and_environment():
    # A new interpreter includes the first import of WeasyPrint in the check.
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(("command", "word_count"), [("book", 2_000), ("zine", 20)])
def test_commands_leave_no_temporary_files(tmp_path, command, word_count):
    # The book is long enough for worker processes, and the zine is laid out in the main one.
    source, directory = tmp_path / "bog.md", tmp_path / "temporary"
    source.write_text("# Bog\n\n" + "peat " * word_count, "utf-8")
    directory.mkdir()
    script = "from glitchpress.compiler.cli.main import main; main()"
    arguments = [sys.executable, "-c", script, command, source, "-o", tmp_path / "bog.pdf"]
    environment = os.environ | {"TMPDIR": str(directory), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run(arguments, env=environment, check=True, capture_output=True)
    assert list(directory.iterdir()) == []
