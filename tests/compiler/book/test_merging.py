from io import BytesIO

import pikepdf
import pytest
from PIL import Image

from glitchpress.compiler.builders.seals import add_seal, has_valid_seal

FILLER = "The heron waits by the ford while the warden counts eels. " * 25
SYNTAX = "1 0 R (100%d) \\ 2 0 R"
BOOK = (
    f"---\ntitle: 'Bog {SYNTAX}'\n---\n"
    f"# Reeds\n\nSee [the weirs](#weirs) or [a map](https://example.com/a%20b). {FILLER}\n\n"
    f'<img src="eel.png" alt="Eel {SYNTAX}&#10;next line">\n\n'
    f"## Mud (deep\n\n| Eel | Price |\n| - | - |\n| Grey | 2 |\n\n"
    f"# Weirs\n\nSee [the reeds](#reeds). {FILLER}\n\n| Eel | Price |\n| - | - |\n| Red | 3 |\n"
)


@pytest.fixture
def open_book(build_pdf, tmp_path):
    Image.new("RGB", (600, 400), "olive").save(tmp_path / "eel.png")
    return lambda **options: pikepdf.open(
        BytesIO(build_pdf(BOOK, **options)), attempt_recovery=False
    )


def iter_elements(element):
    yield element
    for child in element.K:
        if not isinstance(child, int) and child.Type == "/StructElem":
            assert child.P.objgen == element.objgen
            yield from iter_elements(child)


def test_text_that_resembles_pdf_syntax_stays_text(open_book):
    pdf = open_book()
    assert pdf.check_pdf_syntax() == []
    assert pdf.docinfo.Title == f"Bog {SYNTAX}"
    elements = iter_elements(pdf.Root.StructTreeRoot.K[0])
    assert f"Eel {SYNTAX}\nnext line" in [element.get("/Alt") for element in elements]
    with pdf.open_outline() as outline:
        assert [item.title for item in outline.root[0].children] == ["Mud (deep"]
    links = [link for page in pdf.pages for link in page.get("/Annots", ())]
    assert [link.A.URI for link in links if "/A" in link] == ["https://example.com/a%20b"]


def test_parent_tree_leads_from_content_and_links_to_their_elements(open_book):
    pdf = open_book()
    root = pdf.Root.StructTreeRoot
    entries = list(root.ParentTree.Nums)
    parents = dict(zip(entries[::2], entries[1::2], strict=True))
    owners = []
    for element in iter_elements(root.K[0]):
        assert "/ID" not in element  # an ID needs an IDTree, and each chunk would repeat it
        for child in element.K:
            if isinstance(child, int):
                owners.append((element, parents[element.Pg.StructParents][child]))
            elif child.Type == "/OBJR":
                owners.append((element, parents[child.Obj.StructParent]))
    assert {"/Link", "/TD", "/Figure"} <= {str(element.S) for element, _ in owners}
    assert all(element.objgen == owner.objgen for element, owner in owners)


@pytest.mark.parametrize("spreads", [False, True])
def test_quadrilaterals_move_with_their_link(open_book, spreads):
    pdf = open_book(spreads=spreads)
    links = [link for page in pdf.pages for link in page.get("/Annots", ())]
    assert len(links) >= 3
    for link in links:
        x_coordinates = list(link.QuadPoints)[::2]
        assert (min(x_coordinates), max(x_coordinates)) == (link.Rect[0], link.Rect[2])


def test_seal_ignores_compressed_data_that_resembles_its_key():
    identifier = b"<" + b"0" * 32 + b">"
    sealed = add_seal(b"%PDF-1.7\n<</ID[" + identifier * 2 + b"]>>stream\nx/IDx\nendstream")
    assert has_valid_seal(sealed)
