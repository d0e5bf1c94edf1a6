"""Test the retail edition, spot art, portraits and grouped lists by inspecting PDFs."""

import pypdfium2 as pdfium
import pytest
from PIL import Image

from glitchpress.compiler import api
from glitchpress.compiler.book.retail import derive_retail_library
from glitchpress.schemas.diagnostics import RequestError
from support import extract_page_texts, write_files, write_pack

FILLER = "The road across the marsh is older than the town at either end, and nobody mends it.\n\n"
BEAST_KIND = """name: Beast
plural: Beasts
schema:
  properties:
    hp: {type: integer}
    lair: {type: string}
    secret: {type: string}
layout:
  stats: [{name: HP, text: "{hp}"}]
"""
BEAST_EMBED = "```embed\nkind: beast\n```\n"
SPOT = "![An eel](eel.png){.spot}\n\n"


def build_pdf(*directories, **options):
    (pdf,) = api.build_files(api.load(*directories), "book", **options).values()
    return pdf


def extract_text(pdf):
    return " ".join(" ".join(extract_page_texts(pdf)).split())


def list_image_bounds(pdf):
    """Return the left, bottom, right and top of each raster image."""
    objects = (item for page in pdfium.PdfDocument(pdf) for item in page.get_objects())
    return [item.get_bounds() for item in objects if isinstance(item, pdfium.PdfImage)]


@pytest.fixture
def image_directory(tmp_path):
    Image.new("RGB", (800, 450), "red").save(tmp_path / "eel.png")
    return tmp_path


def test_retail_omits_design_notes_only(tmp_path):
    text = (
        "# Fens\n\nKeep1 [later](#plans).\n\n::: design-note\nDrop1\n:::\n\nKeep2\n\n"
        "## Doubts {.design-note}\n\nDrop2\n\n### Detail\n\nDrop3\n\n::: sidebar\n## Drop4\n:::\n\n"
        "## Tides\n\n::: sidebar\n### Drop5 {.design-note}\n\nDrop6\n:::\n\nKeep3\n\n"
        "# Plans {.design-note}\n\nDrop7\n"
    )
    write_pack(tmp_path, {"chapters/1.md": text})
    retail_text = extract_text(build_pdf(tmp_path, retail=True))
    assert all(word in retail_text for word in ("Keep1 later.", "Keep2", "Keep3"))
    assert "drop" not in retail_text.lower()
    assert "added in" not in retail_text.lower()
    assert "Drop7" in extract_text(build_pdf(tmp_path))


def test_retail_refuses_a_book_of_design_notes(tmp_path):
    write_pack(tmp_path, {"chapters/1.md": "# Plans {.design-note}\n\nNone yet.\n"})
    with pytest.raises(RequestError, match="nothing to print"):
        build_pdf(tmp_path, retail=True)


def test_retail_replaces_marks_with_an_appendix(tmp_path):
    base_files = {
        "kinds/beast.yaml": BEAST_KIND,
        "records/beast.yaml": "- {name: Eel}\n- {name: Heron, hp: 4}\n",
        "chapters/1.md": f"# Fens\n\n{BEAST_EMBED}",
    }
    write_pack(tmp_path / "bog", base_files)
    extension_files = {
        "records/beast.yaml": "- {fill: eel, hp: 2}\n- {fill: heron, secret: x}\n- {name: Pike}\n",
        "chapters/2.md": "# Tolls\n\nA copper.\n",
    }
    settings = "title: Bog Plus\nmark: {sign: †, note: Ours.}\n"
    write_pack(tmp_path / "plus", extension_files, settings)
    assert "†" in extract_text(build_pdf(tmp_path / "bog", tmp_path / "plus"))
    text = extract_text(build_pdf(tmp_path / "bog", tmp_path / "plus", retail=True))
    assert "†" not in text
    appendix = text.lower().partition("ours.")[2]
    assert all(entry in appendix for entry in ("tolls (p.", "beasts (hp) eel", "beasts pike"))
    assert "heron" not in appendix


def test_retail_corebook_has_no_sign_or_design_chapter():
    library = derive_retail_library(api.load("glitch-haven-plus"))
    text = "\n".join(chapter.markdown for chapter in library.chapters)
    assert not any(phrase in text for phrase in ("†", "Known Gaps", "Known Design Decisions"))
    appendix = library.chapters[-1].markdown
    assert "Character DR" in appendix
    assert "Axe Warrior" not in appendix  # only its unprinted fields are additions


@pytest.mark.parametrize(("paragraph_count", "expected_count"), [(4, 1), (16, 0)])
def test_spot_art_prints_only_in_unused_space(image_directory, paragraph_count, expected_count):
    def build_chapter(spot):
        text = f"# Fens\n\n{FILLER}{spot}{FILLER * paragraph_count}"
        return build_pdf(write_pack(image_directory, {"chapters/1.md": text}))

    pdf = build_chapter(SPOT)
    assert extract_page_texts(pdf) == extract_page_texts(build_chapter(""))
    bounds = list_image_bounds(pdf)
    assert len(bounds) == expected_count
    assert all(bottom > 56 and top < 330 for _, bottom, _, top in bounds)


def test_portrait_prints_beside_its_stat_block(image_directory):
    files = {
        "kinds/beast.yaml": BEAST_KIND,
        "records/beast.yaml": "- {name: Eel, hp: 2, picture_large: eel.png}\n",
        "chapters/1.md": f"# Fens\n\n{BEAST_EMBED}",
    }
    ((left, _, right, _),) = list_image_bounds(build_pdf(write_pack(image_directory, files)))
    assert 90 < right - left < 130


def test_group_by_collects_records_under_one_title(tmp_path):
    records = "- {name: Eel, lair: Weir}\n- {name: Owl, lair: Barn}\n- {name: Pike, lair: Weir}\n"
    write_pack(tmp_path, {"kinds/beast.yaml": BEAST_KIND, "records/beast.yaml": records})
    write_files(
        tmp_path, {"chapters/1.md": "# Fens\n\n```embed\nkind: beast\ngroup_by: [lair]\n```\n"}
    )
    assert "weir eel pike barn owl" in extract_text(build_pdf(tmp_path)).lower()


def test_theme_cover_replaces_the_cover_of_an_extended_pack(image_directory):
    write_pack(image_directory, {}, "extends: glitch-haven\ntheme: {cover: eel.png}\n")
    library = api.load(image_directory)
    assert (library.cover, library.theme.cover.name) == (None, "eel.png")
