"""Test that a figure does not separate a heading or an introduction from its text."""

import pytest
from PIL import Image

from support import extract_page_texts

SENTENCE = "The road across the marsh is older than the town at either end, and nobody mends it. "
TABLE = "| A | B |\n|-|-|\n| Second#x | b |\n| c | d |\n| e | f |"


@pytest.mark.parametrize(
    ("text", "line_counts"),
    [
        ("## First#x\n\n![](eel.png){.right} Second#x " + SENTENCE * 6, range(11, 13)),
        ("## First#x\n\n![](eel.png){.right} Second#x word", range(14, 17)),
        ("## First#x\n\n![](eel.png){.spot}\n\nSecond#x " + SENTENCE * 3, range(19, 21)),
        ("First#x lists them.\n\n![](eel.png){.spot}\n\n" + TABLE, range(19, 22)),
    ],
    ids=["wrapped", "wrapped by one line", "spot after heading", "spot before table"],
)
def test_figure_keeps_its_neighbors_on_one_page(build_pdf, tmp_path, text, line_counts):
    Image.new("RGB", (600, 700), "red").save(tmp_path / "eel.png")
    chapters = (
        f"# {count}. Chapter\n\n"
        + "A line.\n\n" * count
        + text.replace("#x", f"{count}x")
        + f"\n\n{SENTENCE}" * 11
        for count in line_counts
    )
    pages = extract_page_texts(build_pdf("\n\n".join(chapters), edition="home"))
    for count in line_counts:
        [page] = [page for page in pages if f"Second{count}x" in page]
        assert f"First{count}x" in page
