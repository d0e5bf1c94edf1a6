"""Verify the conversion of Word files, as python-docx writes them and as raw XML."""

import io
import re
from html import escape
from zipfile import ZipFile

import pytest
from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn
from docx.shared import Inches, Pt
from lxml.etree import SubElement
from PIL import Image

from glitchpress.compiler.loading.images import decode_data_uri
from glitchpress.compiler.loading.sources import load_sources
from support import collect_diagnostics, extract_page_texts, write_files

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
BODY_TEXT = "The ferry leaves at dusk, whether or not anyone is aboard."


def format_run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def format_paragraph(content, properties=""):
    content = content if content.startswith("<") else format_run(content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def write_raw_docx(path, body, **parts):
    with ZipFile(path, "w") as archive:
        for name, content in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{content}</w:{name}>")
    return path


def list_lines(path):
    return [line for line in load_sources(path).chapters[0].markdown.splitlines() if line]


def create_styled_document():
    document = Document()
    document.add_heading("The Last Ferry", 0)
    document.add_paragraph("A river game", "Subtitle")
    document.add_heading("Fares", 1)
    paragraph = document.add_paragraph("Pay ")
    paragraph.add_run("twice, ").bold = True
    paragraph.add_run("quietly", "Emphasis")
    document.add_paragraph("Coins", "List Bullet")
    document.add_paragraph("Copper", "List Bullet 2")
    document.add_paragraph("Board", "List Number")
    document.add_paragraph("Row", "List Number")
    rows = [("d4", "Fare"), ("1-3", "A coin | two"), ("4", "A shadow")]
    for row, texts in zip(document.add_table(3, 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    document.add_heading("Storms", 1)
    return document


def test_styles_give_title_headings_lists_and_tables(tmp_path):
    create_styled_document().save(tmp_path / "a.docx")
    library = load_sources(tmp_path / "a.docx")
    assert (library.title, library.get_setting("subtitle")) == ("The Last Ferry", "A river game")
    assert [row.cells for row in library.tables["fares"].rows] == [("A coin | two",), ("A shadow",)]
    assert list_lines(tmp_path / "a.docx")[:6] == [
        "## Fares",
        "Pay <strong>twice,</strong> <em>quietly</em>",
        "- Coins",
        "  - Copper",
        "1. Board",
        "2. Row",
    ]


def test_headings_are_inferred_from_size_and_weight(tmp_path):
    document = Document()
    lines = [("Ferry", 28), ("Fares", 18), (BODY_TEXT, 0), ("Children", 11), (BODY_TEXT, 0)]
    for text, size in [*lines, ("Never swim.", 11), ("Storms", 18), (BODY_TEXT, 0)]:
        run = document.add_paragraph().add_run(text)
        run.font.size, run.bold = Pt(size or 11), size == 11
    document.save(tmp_path / "a.docx")
    assert load_sources(tmp_path / "a.docx").title == "Ferry"
    assert [line for line in list_lines(tmp_path / "a.docx") if line != BODY_TEXT] == [
        "## Fares",
        "### Children",
        "<strong>Never swim.</strong>",
        "## Storms",
    ]


def test_private_text_is_left_out(tmp_path):
    document = Document()
    document.styles.add_style("Keeper", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    paragraph = document.add_paragraph("Open")
    document.add_comment(paragraph.runs, "secret comment")
    paragraph.add_run(" secret run").font.hidden = True
    document.add_paragraph("secret paragraph", "Keeper")
    document.save(tmp_path / "a.docx")
    assert list_lines(tmp_path / "a.docx") == ["Open"]

    deleted = "<w:del><w:r><w:delText>secret</w:delText></w:r></w:del>"
    changes = (
        f"{deleted}<w:ins>{format_run('New')}</w:ins><w:moveFrom>{format_run('x')}</w:moveFrom>"
    )
    hidden_reference = '<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="2"/></w:r>'
    notes = f'<w:footnote w:id="2">{format_paragraph("secret note")}</w:footnote>'
    body = format_paragraph(changes + hidden_reference)
    assert list_lines(write_raw_docx(tmp_path / "b.docx", body, footnotes=notes)) == ["New"]


def test_list_numbers_continue_and_restart_as_in_word(tmp_path):
    level = '<w:lvl w:ilvl="0"><w:start w:val="3"/><w:numFmt w:val="decimal"/></w:lvl>'
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="0"/>{override}</w:num>'
        for number, override in ((1, ""), (2, restart))
    )
    body = "".join(
        format_paragraph(text, f'<w:numPr><w:numId w:val="{number}"/></w:numPr>')
        for text, number in (("a", 1), ("Aside", 0), ("b", 1), ("c", 2))
    )
    path = write_raw_docx(tmp_path / "a.docx", body, numbering=numbering)
    assert list_lines(path) == ["3. a", "Aside", "4. b", "1. c"]


def test_lettered_and_roman_items_keep_their_labels(tmp_path):
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="4"/><w:numFmt w:val="{name}"/></w:lvl>'
        for depth, name in enumerate(("decimal", "lowerLetter", "upperRoman"))
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = "".join(
        format_paragraph("x", f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>')
        for depth in (0, 1, 2, 1, 0)
    )
    lines = list_lines(write_raw_docx(tmp_path / "a.docx", body, numbering=numbering))
    assert lines == ["4. x  ", "   d. x  ", "   IV. x  ", "   e. x", "5. x"]


def test_merged_cells_keep_their_columns_and_one_cell_is_a_box(tmp_path):
    document = Document()
    table = document.add_table(4, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Catch"
    table.cell(1, 0).text, table.cell(1, 1).text = "Season", "Fish"
    table.cell(2, 0).merge(table.cell(3, 0)).text = "Spring"
    table.cell(2, 1).text, table.cell(3, 1).text = "Eel", "Pike"
    document.add_table(1, 1).cell(0, 0).text = "Beware."
    document.save(tmp_path / "a.docx")
    assert list_lines(tmp_path / "a.docx") == [
        "<strong>Catch</strong>",
        *("| Season | Fish |", "| --- | --- |", "| Spring | Eel |", "| ^| Pike |"),
        *("::: sidebar", "Beware.", ":::"),
    ]


def test_preformatted_paragraphs_share_a_code_block(tmp_path):
    document = Document()
    document.styles.add_style("Preformatted Text", WD_STYLE_TYPE.PARAGRAPH)
    for line in ("#..#   #", "  *```"):
        document.add_paragraph(line, "Preformatted Text")
    document.save(tmp_path / "a.docx")
    assert list_lines(tmp_path / "a.docx") == ["``````", "#..#   #", "  *```", "``````"]


@pytest.mark.parametrize(
    ("side", "expected"), [("right", "{.right width=1.0in}Fog."), ("center", "{width=1.0in}  ")]
)
def test_anchored_image_floats_or_has_its_own_line(tmp_path, side, expected):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    document = Document()
    paragraph = document.add_paragraph()
    anchor = paragraph.add_run().add_picture(str(tmp_path / "a.png"), Inches(1))._inline
    paragraph.add_run("Fog.")
    anchor.tag = qn("wp:anchor")
    SubElement(SubElement(anchor, qn("wp:positionH")), qn("wp:align")).text = side
    document.save(tmp_path / "a.docx")
    assert list_lines(tmp_path / "a.docx")[0].endswith(expected)


def test_fields_equations_links_and_outline_levels_are_read(tmp_path):
    styles = (
        '<w:style w:type="paragraph" w:styleId="Kapitel"><w:name w:val="Kapitel"/>'
        '<w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>'
    )
    bookmark = '<w:bookmarkStart w:id="0" w:name="_h1"/>'
    body = (
        format_paragraph("Tides 3", '<w:pStyle w:val="TOC1"/>')
        + format_paragraph(
            f'<w:hyperlink w:anchor="_h1">{format_run("See", "<w:b w:val='0'/>")}</w:hyperlink>'
            f'<w:fldSimple w:instr="SEQ Table">{format_run(" 7 ")}</w:fldSimple>'
            "<m:oMath><m:r><m:t>x+1</m:t></m:r></m:oMath>"
        )
        + format_paragraph(bookmark + format_run("Tides"), '<w:pStyle w:val="Kapitel"/>')
    )
    path = write_raw_docx(tmp_path / "a.docx", body, styles=styles)
    assert list_lines(path) == ["[See](#tides) 7 x+1", "# Tides"]


def test_image_keeps_its_size_and_loses_its_cropped_edges(tmp_path):
    Image.new("RGB", (40, 20)).save(image := io.BytesIO(), "BMP")
    document = Document()
    picture = document.add_picture(image, Inches(2))._inline
    fill = picture.find(".//{*}blipFill")
    fill.append(fill.makeelement("{http://schemas.openxmlformats.org/drawingml/2006/main}srcRect"))
    fill[-1].set("r", "25000")
    document.save(tmp_path / "a.docx")
    [line] = list_lines(tmp_path / "a.docx")
    source = re.fullmatch(r"!\[\]\((.*)\)\{width=2.0in\}", line)[1]
    assert Image.open(io.BytesIO(decode_data_uri(source).getvalue())).size == (30, 20)


@pytest.mark.parametrize("command", ["book", "zine"])
def test_text_prints_as_typed_with_its_footnote(tmp_path, run_cli, command):
    texts = ["# 2*3*4 [a](b) _x_ %%y%% {{z}}", "+1 to hit", "--- ::: note", "<b> &lt; <!-- c -->"]
    body = "".join(format_paragraph(format_run(escape(text))) for text in texts)
    body += format_paragraph(format_run("Toll") + '<w:r><w:footnoteReference w:id="2"/></w:r>')
    notes = f'<w:footnote w:id="2">{format_paragraph("Paid in eels.")}</w:footnote>'
    write_raw_docx(tmp_path / "a.docx", body, footnotes=notes)
    run_cli(command, "a.docx", "-o", "a.pdf")
    printed = " ".join(extract_page_texts(tmp_path / "a.pdf"))
    assert [text for text in [*texts, "Paid in eels."] if text not in printed] == []


def test_paragraph_limit_is_checked_before_conversion(tmp_path):
    [error] = collect_diagnostics(write_raw_docx(tmp_path / "a.docx", "<w:p/>" * 200_001))
    assert error.startswith("a.docx:1:1: error: a Word file may have at most 200,000")


def test_word_file_beside_markdown_is_a_chapter(tmp_path):
    write_files(tmp_path, {"1-fares.md": "# Fares\nPay.", "~$2-storms.docx": b"lock file"})
    write_raw_docx(tmp_path / "2-storms.docx", format_paragraph(BODY_TEXT))
    _, storms = load_sources(tmp_path).chapters
    assert (storms.title, storms.markdown.strip()) == ("Storms", BODY_TEXT)
