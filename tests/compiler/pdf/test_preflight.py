import json

import pikepdf
import pypdfium2 as pdfium
import pytest
from pikepdf import Dictionary, Name
from PIL import Image

from glitchpress.compiler.pdf.finishing import prepare_for_printer
from glitchpress.compiler.pdf.preflight import Finding, run_preflight
from glitchpress.compiler.pdf.printers import get_printer
from support import extract_page_texts, get_page_sizes

DRIVETHRU, LULU = get_printer("drivethru"), get_printer("lulu")


@pytest.fixture(scope="module")
def source_pdf(render_html):
    return render_html("<p>One<p>Two<p>Three", "p { break-after: page }")


@pytest.fixture(scope="module")
def valid_pdf(source_pdf):
    return prepare_for_printer(source_pdf, DRIVETHRU)


def list_violations(pdf, printer=DRIVETHRU, **options):
    return [(finding.check, finding.pages) for finding in run_preflight(pdf, printer, **options)]


@pytest.mark.parametrize(
    ("name", "page_count", "width"), [("lulu", 32, 450), ("drivethru", 20, 441), ("mixam", 32, 450)]
)
def test_prepared_pdf_passes_preflight(source_pdf, name, page_count, width):
    pdf = prepare_for_printer(source_pdf, get_printer(name))
    assert list_violations(pdf, get_printer(name)) == []
    assert get_page_sizes(pdf) == [(width, 666)] * page_count


def test_blank_pages_precede_back_cover(source_pdf):
    pdf = prepare_for_printer(source_pdf, get_printer("mixam").stapled, has_back_cover=True)
    assert extract_page_texts(pdf) == ["One", "Two", *[""] * 5, "Three"]


def create_image(pdf, space, pixel, **entries):
    return pdf.make_stream(
        bytes(pixel) * 900, Subtype=Name.Image, Width=30, Height=30, BitsPerComponent=8,
        ColorSpace=Name(space), **entries,
    )  # fmt: skip


def create_resources(pdf):
    gray_image = create_image(pdf, "/DeviceGray", [0])
    function = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0] * 4, C1=[1] * 4)
    shading = Dictionary(
        ShadingType=2, ColorSpace=Name.DeviceCMYK, Coords=[0, 0, 9, 9], Function=function
    )
    form = {"Subtype": Name.Form, "BBox": [0, 0, 99, 99]}
    return Dictionary(
        Font=Dictionary(F=Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)),
        ExtGState=Dictionary(Half=Dictionary(ca=0.5), Blend=Dictionary(BM=Name.Multiply)),
        ColorSpace=Dictionary(Gold=[Name.Separation, Name.Gold, Name.DeviceCMYK, function]),
        Shading=Dictionary(Gradient=shading),
        XObject=Dictionary(
            Gray=gray_image,
            Rgb=create_image(pdf, "/DeviceRGB", [255, 0, 0]),
            HighInk=create_image(pdf, "/DeviceCMYK", [200] * 4),
            Masked=create_image(pdf, "/DeviceGray", [0], SMask=gray_image),
            Red=pdf.make_stream(b"1 0 0 rg 0 0 9 9 re f", **form),
            Scaled=pdf.make_stream(b"/Gray Do", Matrix=[20, 0, 0, 20, 0, 0], **form),
        ),
    )


@pytest.mark.parametrize(
    ("content", "check"),
    [
        ("BT /F 9 Tf 200 200 Td (Hi) Tj ET", "fonts"),
        ("1 0 0 rg 99 99 9 9 re f", "color"),
        ("/Gold cs 1 scn 99 99 9 9 re f", "color"),
        ("/Red Do", "color"),
        ("7 0 0 7 99 99 cm /Rgb Do", "color"),
        ("0.2 0 0 0.2 9 9 cm BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI", "color"),
        ("/Half gs 99 99 9 9 re f", "transparency"),
        ("/Blend gs 99 99 9 9 re f", "transparency"),
        ("7 0 0 7 99 99 cm /Masked Do", "transparency"),
        (".6 .41 .4 1 k 99 99 9 9 re f", "ink"),
        ("7 0 0 7 99 99 cm /HighInk Do", "ink"),
        ("/Gradient sh", "ink"),
        ("0 8 -8 0 99 99 cm /Gray Do", "resolution"),
        ("/Scaled Do", "resolution"),
        ("q 9 0 0 9 0 0 cm Q 7.2 0 0 7.2 99 99 cm /Gray Do .6 .4 .4 1 k BT /F 9 Tf ET", None),
    ],
)
def test_content_violation_is_reported_on_its_page(valid_pdf, modify_pdf, content, check):
    def replace_content(pdf):
        pdf.pages[4].obj.Contents = pdf.make_stream(content.encode())
        pdf.pages[4].obj.Resources = create_resources(pdf)

    assert list_violations(modify_pdf(valid_pdf, replace_content)) == (
        [(check, (5,))] if check else []
    )


@pytest.mark.parametrize("edge", ["left", "right", "top", "bottom"])
def test_text_in_margin_is_reported(render_html, edge):
    offsets = (
        {"top": "2in", "left": "2in"}
        if edge in ("left", "top")
        else {"bottom": "2in", "right": "2in"}
    )
    style = ";".join(f"{side}:{offset}" for side, offset in (offsets | {edge: "-.4in"}).items())
    pdf = prepare_for_printer(
        render_html(f'<div style="position:absolute;{style}">12</div>'), DRIVETHRU
    )
    [finding] = run_preflight(pdf, DRIVETHRU)
    assert str(finding).startswith(f"page 1: text is within 0.5 in of the {edge} edge, such as '")


def test_page_numbers_in_margin_produce_one_finding(render_html):
    page_number_css = "p { break-after: page } @page { @bottom-center { content: counter(page) } }"
    pdf = prepare_for_printer(render_html("<p>One<p>Two<p>Three", page_number_css), DRIVETHRU)
    assert list_violations(pdf) == [("margin", (1, 2, 3))]


def test_thick_book_requires_wider_inside_margin(render_html, modify_pdf):
    def append_pages(pdf):
        pdf.pages.extend([pdf.pages[-1]] * 120)

    pdf = prepare_for_printer(render_html("<p>Right<p>Left", "p { break-after: page }"), LULU)
    assert list_violations(pdf, LULU) == []
    assert list_violations(modify_pdf(pdf, append_pages), LULU) == [("margin", (1,))]


def test_bleed_must_match_printer(source_pdf, valid_pdf):
    assert ("bleed", tuple(range(1, 33))) in list_violations(prepare_for_printer(source_pdf, LULU))
    assert ("bleed", tuple(range(1, 21))) in list_violations(valid_pdf, LULU)


def test_missing_trim_box_is_inferred_from_page_size(source_pdf, modify_pdf):
    def remove_trim_boxes(pdf):
        for page in pdf.pages:
            del page.obj.TrimBox

    def remove_bleed(pdf):
        for page in pdf.pages:
            page.obj.MediaBox = page.obj.CropBox = page.obj.BleedBox = page.obj.TrimBox
        remove_trim_boxes(pdf)

    pdf = prepare_for_printer(source_pdf, LULU)
    assert list_violations(modify_pdf(pdf, remove_trim_boxes), LULU) == []
    assert [check for check, _ in list_violations(modify_pdf(pdf, remove_bleed), LULU)] == ["bleed"]


def increase_height(page):
    for name in ("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox"):
        page.obj[name] = [*page.obj[name].as_list()[:3], page.obj[name][3] + 20]


@pytest.mark.parametrize(
    ("mutate", "expected"),
    [
        (lambda pdf: increase_height(pdf.pages[5]), ("boxes", (6,))),
        (lambda pdf: pdf.pages[5].obj.__delitem__("/TrimBox"), ("boxes", (6,))),
        (lambda pdf: pdf.pages[5].obj.__setitem__("/Rotate", 90), ("boxes", (6,))),
        (lambda pdf: pdf.pages[0].obj.__setitem__("/Annots", [Dictionary()]), ("standard", (1,))),
        (lambda pdf: pdf.Root.__delitem__("/OutputIntents"), ("standard", ())),
        (lambda pdf: pdf.pages.__delitem__(slice(12, None)), ("count", ())),
        (lambda pdf: pdf.pages.extend([pdf.pages[18], pdf.pages[19]]), ("count", ())),
        (lambda pdf: pdf.docinfo.__delitem__("/Title"), ("standard", ())),
        (lambda pdf: pdf.docinfo.__delitem__("/CreationDate"), ("standard", ())),
        (lambda pdf: pdf.docinfo.__delitem__("/ModDate"), ("standard", ())),
        (lambda pdf: pdf.docinfo.__setitem__("/Trapped", Name.Unknown), ("standard", ())),
        (lambda pdf: pdf.Root.__setitem__("/OpenAction", Dictionary(JS="1")), ("standard", ())),
        (lambda pdf: pdf.Root.__setitem__("/Names", Dictionary(JavaScript={})), ("standard", ())),
        (lambda pdf: pdf.pages[2].obj.__setitem__("/ArtBox", [0, 0, 9, 9]), ("boxes", (3,))),
        (lambda pdf: pdf.pages.__setitem__(19, pdf.pages[1]), ("count", ())),
        (lambda pdf: pdf.pages.__delitem__(19), None),
    ],
)
def test_structural_violation_is_reported(valid_pdf, modify_pdf, mutate, expected):
    assert list_violations(modify_pdf(valid_pdf, mutate)) == ([expected] if expected else [])


def test_low_resolution_image_is_reported(render_html, tmp_path):
    Image.new("RGB", (300, 300), "red").save(tmp_path / "art.png")
    pdf = render_html('<img src=art.png style="width:2in">', base_url=f"{tmp_path}/")
    [finding] = run_preflight(prepare_for_printer(pdf, LULU), LULU)
    assert "an image has 150 dpi" in finding.message


def test_pdfx_2001_must_be_pdf_1_3(valid_pdf, modify_pdf):
    [finding] = run_preflight(modify_pdf(valid_pdf, lambda _: None, min_version="1.4"), DRIVETHRU)
    assert "requires PDF 1.3" in finding.message


def test_soft_mask_is_reported_for_lulu_and_flattened_in_an_edition(render_html, tmp_path):
    image = Image.new("RGBA", (600, 600))
    image.paste((255, 0, 0, 128), (0, 0, 300, 600))
    image.save(tmp_path / "art.png")
    content = '<div style="background:blue"><img src=art.png style="width:2in"></div>'
    source = render_html(content, base_url=f"{tmp_path}/")
    assert ("transparency", (1,)) in list_violations(source, LULU)
    pdf = prepare_for_printer(source, LULU)
    assert list_violations(pdf, LULU) == []
    page = pdfium.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    assert (page.getpixel((99, 99)), page.getpixel((180, 99))) == ((255, 127, 127), (0, 0, 255))


def test_low_resolution_error_names_the_image_and_its_line(run_cli, tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (278, 278), name).save(tmp_path / f"{name}.png")
    text = '# Fen\n\n<img src="blue.png" width="48">\n\n<img src="red.png" width="192">\n'
    (tmp_path / "a.md").write_text(text)
    message = run_cli("zine", "a.md", "--theme", "neutral", "--edition", "drivethru", exit_code=1)
    assert message.stderr.startswith("a.md:5:1: error: the image 'red.png' has 139 dpi")
    assert "600 × 600 pixels" in message.stderr and "blue.png" not in message.stderr


def test_finding_formats_consecutive_pages_as_ranges():
    assert str(Finding("ink", (1, 2, 3, 7), "too much ink.")) == "pages 1-3, 7: too much ink."


def test_preflight_command_reports_findings(run_cli, tmp_path, valid_pdf, render_html):
    (tmp_path / "book.pdf").write_bytes(valid_pdf)
    assert "20 pages, no faults" in run_cli("preflight", "book.pdf", "--for", "drivethru").output
    report = json.loads(
        run_cli("preflight", "book.pdf", "--for", "lulu", "--json", exit_code=1).stdout
    )
    assert {finding["check"] for finding in report} == {"bleed", "color"}
    assert (
        "one page"
        in run_cli("preflight", "book.pdf", "--for", "drivethru", "--cover", exit_code=1).output
    )

    cover_pdf = render_html("Title", "@page { size: 12.2in 9in }")
    (tmp_path / "cover.pdf").write_bytes(prepare_for_printer(cover_pdf, DRIVETHRU, is_cover=True))
    assert "for covers" in run_cli("preflight", "cover.pdf", "--for", "drivethru").output


def test_preflight_command_rejects_damaged_and_encrypted_files(
    run_cli, tmp_path, valid_pdf, modify_pdf
):
    def encrypt_pdf(password):
        return modify_pdf(
            valid_pdf, lambda _: None, encryption=pikepdf.Encryption(user=password, owner="key")
        )

    damaged_files = {
        b"": "damaged",
        b"not a PDF": "damaged",
        valid_pdf[: len(valid_pdf) // 2]: "damaged",
    }
    for data, expected in (
        damaged_files | {encrypt_pdf(""): "encrypted", encrypt_pdf("key"): "encrypted"}
    ).items():
        (tmp_path / "x.pdf").write_bytes(data)
        stderr = run_cli("preflight", "x.pdf", "--for", "lulu", exit_code=1).stderr
        assert stderr.startswith("x.pdf: error:") and expected in stderr
