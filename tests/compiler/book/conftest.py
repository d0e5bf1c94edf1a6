"""Build books from Markdown."""

import pytest

from glitchpress.compiler.book.editions import BookOptions, build_book
from glitchpress.compiler.games.registry import load_library
from support import write_files


@pytest.fixture
def build_edition(tmp_path):
    def build_from_markdown(text, **options):
        library = load_library(write_files(tmp_path, {"bog.md": text}) / "bog.md")
        return build_book(library, BookOptions(**options))

    return build_from_markdown


@pytest.fixture
def build_pdf(build_edition):
    return lambda text, **options: build_edition(text, **options).pdf
