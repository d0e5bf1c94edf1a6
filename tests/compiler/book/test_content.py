import os

import pytest

from glitchpress.compiler.book.content import create_layout_config
from glitchpress.compiler.book.page_geometry import create_page_geometry
from glitchpress.compiler.games.registry import load_library


@pytest.mark.parametrize("suffix", [".md", ".markdown", ".qmd"])
def test_editing_text_keeps_the_layout_config(tmp_path, suffix):
    path = tmp_path / f"river{suffix}"
    configs = []
    for modification_time, text in enumerate(("Eels.", "Herons.")):
        path.write_text(f"# Reeds\n\n{text}\n")
        os.utime(path, (modification_time, modification_time))
        library = load_library(path)
        configs.append(create_layout_config(library, create_page_geometry(library, None)))
    assert configs[0] == configs[1]
