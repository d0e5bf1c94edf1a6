from concurrent.futures import Executor, Future
from io import BytesIO
from pathlib import Path
from queue import Queue

import pypdfium2
import pytest
from PIL import Image, ImageChops

from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.builders.book import BookBuilder, BookOptions
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.preview import rebuilder
from glitchpress.compiler.preview.outputs import list_outputs
from glitchpress.compiler.preview.rebuilder import PreviewConfig, Rebuilder
from glitchpress.compiler.preview.state import PreviewState
from support import write_files, write_pack

FILLER = "The bog is deep and the night is long. " * 32
MUD_CHAPTER = (
    f"# Mud\n\nSee [the eels](#eels). It is wet.\n\n```\n# no heading\n```\n\n{FILLER}\n\n"
)
REEDS_CHAPTER = f"# Reeds\n\n{FILLER}\n\n## Eels\n\nThey bite.\n"
FOE_FILES = {
    "kinds/foe.yaml": "name: Foe\nplural: Foes\nschema: {properties: {lore: {type: string}}}",
    "records/foe.yaml": "".join(
        f"- {{name: Imp {number}, lore: Tale {number}. {FILLER[:700]}}}\n" for number in range(12)
    ),
    "chapters/1.md": MUD_CHAPTER + "```embed\nkind: foe\n```\n",
    "chapters/2.md": REEDS_CHAPTER,
}
INN_GENERATOR = '- name: Cellar\n  hidden: true\n  fields: {casks: "[[1d6]]"}\n' + (
    '- name: Inn\n  fields: {beds: "[[1d1000]] or [[1d1000]]"}\n'
)


class InlineExecutor(Executor):
    def __init__(self):
        self.calls = []

    def submit(self, function, *arguments, **keywords):
        self.calls.append(arguments)
        (future := Future()).set_result(function(*arguments, **keywords))
        return future


class RecordingState(PreviewState):
    def __init__(self):
        super().__init__()
        self.documents = Queue()

    def publish_document(self, document, edited_regions):
        super().publish_document(document, edited_regions)
        self.documents.put(document)


class PreviewHarness:
    def __init__(self, source, show=None, **options):
        self.state, self.layout_pool, self.reports = RecordingState(), InlineExecutor(), Queue()
        self.source, self.options = source, BookOptions(**options)
        config = PreviewConfig(lambda: load_library(source), self.options, show, self.reports.put)
        self.rebuilder = Rebuilder(config, self.state, self.layout_pool, InlineExecutor())
        self.rebuilder.start_rebuild()
        self.wait_for_rebuild()

    def wait_for_rebuild(self):
        assert self.reports.get(timeout=120) == []
        while not self.state.documents.empty():
            self.document = self.state.documents.get()

    def extract_text(self):
        return " ".join(page.extract_text() for page in self.document.pages)

    def edit_file(self, path, old, new):
        path.write_text(path.read_text().replace(old, new, 1))
        self.layout_pool.calls.clear()
        self.rebuilder.start_rebuild([path])

    def assert_pages_match_book(self):
        library = load_library(self.source)
        [artifact] = BookBuilder().build_artifacts(library, self.options, BuildContext())
        for book_page, page in zip(
            pypdfium2.PdfDocument(artifact.data), self.document.pages, strict=True
        ):
            preview_image = Image.open(BytesIO(page.render_png(420))).convert("L")
            book_image = book_page.render(420 / book_page.get_width()).to_pil().convert("L")
            assert sum(ImageChops.difference(preview_image, book_image).histogram()[128:]) < 20


def list_changed_pages(document, previous):
    return [page for page in document.pages if page not in previous.pages]


@pytest.fixture
def manuscript_path(tmp_path):
    text = f"# The Bog\n\nBy Nobody\n\n{MUD_CHAPTER}{REEDS_CHAPTER}"
    return write_files(tmp_path, {"bog.md": text}) / "bog.md"


def test_pages_match_book_after_edit_changes_pagination(manuscript_path):
    preview = PreviewHarness(manuscript_path)
    initial_count = len(preview.document.pages)
    preview.edit_file(manuscript_path, "It is wet.", f"{FILLER}\n\n" * 3)
    preview.wait_for_rebuild()
    assert len(preview.document.pages) > initial_count
    preview.assert_pages_match_book()


def test_pages_match_book_with_parts_entries_floats_and_custom_size(tmp_path):
    files = {
        "mud.md": f"# Mud\n\n![](a.png){{.top}}\n\n![](a.png){{.left width=40%}}\n\n{FILLER}",
        "foes/imp.md": "# Imp\n\nIt giggles.\n",
        "foes/newt.md": "# Newt\n\nIt swims.\n",
    }
    rules = "title: Bog\nchapters: [mud.md, {part: Bestiary, files: foes/, class: entry}]\n"
    write_pack(tmp_path, files, rules)
    Image.new("RGB", (300, 150), "green").save(tmp_path / "a.png")
    preview = PreviewHarness(tmp_path, size="170x240mm")
    preview.assert_pages_match_book()
    titles = [bookmark.title for page in preview.document.pages for bookmark in page.bookmarks]
    assert titles == ["Mud", "Bestiary", "Imp", "Newt"]
    assert any(
        "dpi" in item.message
        and (Path(item.location.file).name, item.location.line) == ("mud.md", 3)
        for item in preview.document.report
    )


def test_only_edited_chapter_is_laid_out_again(manuscript_path):
    preview = PreviewHarness(manuscript_path)
    initial = preview.document
    preview.edit_file(manuscript_path, "It is wet.", "It is dry.")
    preview.wait_for_rebuild()
    assert len(preview.layout_pool.calls) == 1
    [page] = list_changed_pages(preview.document, initial)
    assert "It is dry." in page.extract_text()


@pytest.mark.parametrize(
    ("show", "file_name", "old", "new"),
    [
        ("book", "chapters/1.md", "It is wet.", "It is dry.\n\nQuite dry."),
        ("book", "records/foe.yaml", "Tale 7.", "Quite dry."),
        ("zine", "records/foe.yaml", "Tale 7.", "Quite dry."),
        ("zine", "chapters/2.md", "They bite.", "Quite dry."),
    ],
)
def test_draft_lays_out_only_the_edited_pages(tmp_path, monkeypatch, show, file_name, old, new):
    preview = PreviewHarness(write_pack(tmp_path, FOE_FILES), show)
    monkeypatch.setattr(rebuilder, "_DELAY_AFTER_DRAFT", 600)
    preview.edit_file(tmp_path / file_name, old, new)
    draft = preview.state.documents.get(timeout=60)
    preview.rebuilder.cancel_rebuild()
    assert preview.layout_pool.calls == []
    assert len(draft.pages) == len(preview.document.pages)
    *earlier_pages, page = list_changed_pages(draft, preview.document)
    assert len(earlier_pages) <= 1  # the start of a paragraph that continues on the edited page
    old_page = preview.document.pages[draft.pages.index(page)]
    assert "Quite dry." in page.extract_text()
    assert old in old_page.extract_text()
    assert page.extract_text()[:10] == old_page.extract_text()[:10]


@pytest.mark.parametrize("show", ["book", "zine"])
def test_draft_adds_a_page_for_an_edit_that_overflows(manuscript_path, monkeypatch, show):
    preview = PreviewHarness(manuscript_path, show)
    monkeypatch.setattr(rebuilder, "_DELAY_AFTER_DRAFT", 600)
    preview.edit_file(manuscript_path, "It is wet.", f"{FILLER}\n\n" * 3 + "Quite dry.")
    draft = preview.state.documents.get(timeout=60)
    preview.rebuilder.cancel_rebuild()
    assert any("Quite dry." in page.extract_text() for page in draft.pages)


@pytest.mark.parametrize(
    ("old", "new", "expected_text"),
    [("# The Bog", "# The Fen", "The Fen"), ("## Eels", "# Eels\n\nNew words.", "New words.")],
)
def test_structural_edit_is_published(manuscript_path, old, new, expected_text):
    preview = PreviewHarness(manuscript_path)
    preview.edit_file(manuscript_path, old, new)
    preview.wait_for_rebuild()
    assert expected_text in preview.extract_text()


def test_generator_follows_its_seed_and_refers_to_its_definition(tmp_path):
    preview = PreviewHarness(write_pack(tmp_path, {"generators/inn.yaml": INN_GENERATOR}))
    texts = []
    for seed in ("eel", "imp", "eel"):
        preview.rebuilder.set_seed(seed)
        preview.wait_for_rebuild()
        texts.append(preview.extract_text())
    assert texts[0] == texts[2] != texts[1]
    [region] = preview.document.pages[0].regions
    assert (Path(region.location.file).name, region.location.line) == ("inn.yaml", 4)


def test_every_published_output_has_pages(haven):
    preview = PreviewHarness("glitch-haven-plus", "cards")
    entries = [output.entry for output in list_outputs(haven, None)]
    assert {"book", "mission", "cards enemy", "characters", "sheets"} <= set(entries)
    for entry in ("characters", "sheets"):
        preview.rebuilder.select_output(entry)
        assert not [item for item in preview.reports.get(timeout=60) if item.severity == "error"]
        assert preview.state.wait_for_snapshot("")["pages"]


@pytest.mark.parametrize(
    ("show", "expected"),
    [
        (None, ["zine", "generate inn"]),
        ("book", ["book", "zine", "generate inn"]),
        ("cards", ["cards foe", "zine", "generate inn"]),
        ("mission", ["generate inn", "zine"]),
    ],
)
def test_show_selects_the_first_output_even_if_it_is_unpublished(tmp_path, show, expected):
    files = FOE_FILES | {"generators/inn.yaml": INN_GENERATOR}
    library = load_library(write_pack(tmp_path, files, "title: Bog\npublishes: [zine, site]\n"))
    assert [output.entry for output in list_outputs(library, show)] == expected


def test_unpublished_decks_start_with_the_largest_that_has_a_card_design():
    assert list_outputs(load_library("glitch-haven"), "cards")[0].entry == "cards enemy"
