"""Provide fixtures that load Markdown text and render it."""

import pytest

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.renderer import render_document
from glitchpress.compiler.html.tree import create_element
from support import write_files


@pytest.fixture
def load_text(tmp_path):
    """Load `text` from line 3 of a manuscript."""

    def load_manuscript(text):
        files = {"game.md": f"Opening.\n\n{text}\n".encode()}
        return load_library(write_files(tmp_path, files) / "game.md")

    return load_manuscript


@pytest.fixture
def render_tree(load_text):
    """Render text or a library as one element, without the opening paragraph."""

    def render_source(source):
        is_text = isinstance(source, str)
        library = load_text(source) if is_text else source
        blocks = []
        for section in render_document(library, AssetResolver(library.theme)).sections:
            blocks += [create_element("h1", section.title)] if section.title else []
            blocks += section.blocks
        for block in blocks:
            block.tail = "\n"
        return create_element("body", *(blocks[1:] if is_text else blocks))

    return render_source
