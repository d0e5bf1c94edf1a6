from pathlib import Path

import pypdfium2

from glitchpress.compiler.book import page_references
from glitchpress.compiler.book.editions import BookOptions, build_book
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.builders.book import BookOptions as CommandOptions
from glitchpress.compiler.builders.book import apply_book_options
from glitchpress.compiler.games.registry import load_library

FILLER = "The heron waits by the ford while the warden counts eels. " * 25


def build_pages(directory: Path, css=""):
    """Return each page's text and image, and how often the citing chapter was laid out."""
    (directory / "extra.css").write_text(css)
    (directory / "river.md").write_text(
        f"---\ntitle: River\n---\n# Reeds\n\nSee [the weirs](#weirs). {FILLER}\n\n"
        f"# Weirs\n\n{FILLER}"
    )
    options = CommandOptions(css=(directory / "extra.css",))
    library = apply_book_options(load_library(directory / "river.md"), options)
    citing_jobs = []

    class RecordingRunner(BookRunner):
        def render_chunks(self, jobs):
            citing_jobs.extend(job for job in jobs if "page-reference" in job.part.html)
            return super().render_chunks(jobs)

    with pypdfium2.PdfDocument(
        build_book(library, BookOptions(), RecordingRunner()).pdf
    ) as document:
        texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
        images = [page.render(1).to_pil().tobytes() for page in document]
    assert f"(p. {len(texts) - 1})" in " ".join(texts)  # the last page is the back cover
    return texts, images, len(citing_jobs)


def test_filled_slot_equals_a_second_layout(tmp_path, monkeypatch):
    *pages, layout_count = build_pages(tmp_path)
    assert layout_count == 1
    monkeypatch.setattr(page_references, "_estimate_page_numbers", lambda *_: {"weirs": 100})
    assert build_pages(tmp_path) == (*pages, 2)


def test_letter_spacing_needs_a_second_layout(tmp_path):
    *_, layout_count = build_pages(tmp_path, ".page-reference { letter-spacing: .3pt }")
    assert layout_count == 2
