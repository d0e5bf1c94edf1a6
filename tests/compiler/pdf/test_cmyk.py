import struct
from io import BytesIO
from itertools import product

import pikepdf
import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.pdf.color.cmyk import convert_to_cmyk
from glitchpress.compiler.pdf.color.color_conversion import CmykConverter, measure_ink_coverage
from glitchpress.compiler.pdf.page_inspection import PageInspector
from glitchpress.schemas.diagnostics import ContentError, RequestError
from support import extract_page_texts

BLACK, RICH_BLACK = (0, 0, 0, 1), (0.6, 0.4, 0.4, 1)


def list_fill_colors(pdf, *operators):
    """Return the CMYK fill color at each use of `operators`."""
    colors, cmyk = [], None
    with pikepdf.open(BytesIO(pdf)) as document:
        for operands, operator in pikepdf.parse_content_stream(document.pages[0]):
            if str(operator) == "k":
                cmyk = tuple(map(float, operands))
            elif str(operator) in operators:
                colors.append(cmyk)
    return colors


def inspect_first_page(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        return PageInspector().inspect_page(document.pages[0])


def get_pixel(pdf, x, y):
    """Return the RGB color at (`x`, `y`) points from the page area's top left corner."""
    image = pdfium.PdfDocument(pdf)[0].render(scale=1).to_pil().convert("RGB")
    return image.getpixel((69 + x, 69 + y))


def create_box(style, content=""):
    return f'<div style="height:100pt;{style}">{content}</div>'


def test_black_and_gray_text_use_one_ink(render_html):
    colors = ("#161616", "#000", "#888")
    pdf = convert_to_cmyk(render_html("".join(f'<p style="color:{c}">Word</p>' for c in colors)))
    *solids, gray = list_fill_colors(pdf, "TJ")
    assert solids == [BLACK, BLACK]
    assert gray[:3] == (0, 0, 0) and 0.4 < gray[3] < 0.6
    assert extract_page_texts(pdf) == ["Word Word Word"]


# The expected values come from the profile of CGATS21 CRPC1.
@pytest.mark.parametrize(
    ("color", "expected"),
    [("6b4423", (0.19, 0.44, 0.62, 0.62)), ("00a3d9", (0.74, 0.14, 0, 0))],
)
def test_built_in_conversion_matches_the_named_press(color, expected):
    converter, rgb = CmykConverter(240), tuple(bytes.fromhex(color))
    assert converter.convert_color(tuple(n / 255 for n in rgb)) == pytest.approx(expected, abs=0.02)
    pixel = converter.convert_image(Image.new("RGB", (1, 1), rgb)).getpixel((0, 0))
    assert [level / 255 for level in pixel] == pytest.approx(expected, abs=0.03)


def test_rich_black_applies_to_large_areas_and_their_contents_but_not_rules(render_html):
    small_box = create_box("background:#161616;height:4pt;width:4pt;margin-left:20pt")
    source = render_html(
        create_box("background:#16161a;padding:9pt", small_box) + "<br>" + small_box
    )
    assert list_fill_colors(convert_to_cmyk(source), "f") == [RICH_BLACK, RICH_BLACK, BLACK]
    assert list_fill_colors(convert_to_cmyk(source, rich_black=False), "f") == [BLACK] * 3
    assert sum(list_fill_colors(convert_to_cmyk(source, ink_limit=200), "f")[0]) == pytest.approx(
        2, abs=0.005
    )


@given(st.tuples(*[st.floats(0, 1)] * 3), st.sampled_from([180, 240, 300]))
def test_no_color_exceeds_ink_limit(rgb, limit):
    cmyk = CmykConverter(limit).convert_color(rgb)
    assert min(cmyk) >= 0 and max(cmyk) <= 1 + 1e-9 and sum(cmyk) <= limit / 100 + 1e-9


def test_no_pixel_exceeds_ink_limit_and_gray_images_stay_gray():
    levels = bytes(level for rgb in product(range(0, 256, 5), repeat=3) for level in rgb)
    converter = CmykConverter(240)
    assert (
        230
        < measure_ink_coverage(converter.convert_image(Image.frombytes("RGB", (52**3, 1), levels)))
        <= 240
    )
    assert (
        measure_ink_coverage(
            converter.convert_image(Image.new("CMYK", (2, 2), (250, 200, 200, 99)))
        )
        <= 240
    )
    assert converter.convert_image(Image.linear_gradient("L").convert("RGB")).mode == "L"


@pytest.mark.parametrize(
    "style",
    ["background:rgba(224,0,122,.5)", "background:#e0007a;opacity:.5",
     "background:linear-gradient(#e0007a,transparent)", "background:lab(70 45 -8)",
     "background:linear-gradient(#e0007a,white) 0 0/20pt 100pt"],
)  # fmt: skip
def test_transparency_gradients_and_patterns_become_opaque_cmyk(render_html, style):
    pdf = convert_to_cmyk(render_html(create_box(style)))
    assert (
        inspect_first_page(pdf).color_spaces - {"pattern"} == {"CMYK"}
        and not inspect_first_page(pdf).has_transparency
    )
    red, green, blue = get_pixel(pdf, 50, 50)
    assert red > 220 and 110 < green < 175 and green < blue < red


def test_fully_transparent_pixels_are_masked_out(render_html, tmp_path):
    image = Image.new("RGBA", (8, 8))
    image.paste((255, 237, 0, 255), (0, 0, 4, 8))
    image.save(tmp_path / "half.png")
    content = '<img src=half.png style="width:100pt">'
    pdf = convert_to_cmyk(
        render_html(create_box("background:#00a3d9", content), base_url=f"{tmp_path}/")
    )
    assert get_pixel(pdf, 20, 50)[2] < 60 and get_pixel(pdf, 80, 50) == get_pixel(pdf, 200, 50)
    assert (
        inspect_first_page(pdf).color_spaces == {"CMYK"}
        and not inspect_first_page(pdf).has_transparency
    )


def test_unsupported_mask_raises_content_error(render_html):
    svg_content = (
        '<mask id="m"><circle r="9" fill="#fff"/></mask><rect width="9" height="9" mask="url(#m)"/>'
    )
    with pytest.raises(ContentError, match="Save it as a PNG"):
        convert_to_cmyk(render_html(f'<svg width="20" height="20">{svg_content}</svg>'))


def test_shared_reportlab_form_is_stored_once(haven):
    sheet = Document(haven.theme, (200, 200), "Cards")
    for _ in range(5):
        sheet.draw_cached("back", lambda: sheet.draw_rect(0, 0, 90, 90, fill="accent"))
        sheet.draw_label(20, 150, "Rat", 12)
        sheet.end_page()
    pdf = convert_to_cmyk(sheet.to_bytes())
    assert pdf.count(b"/Subtype /Form") == 1 and inspect_first_page(pdf).color_spaces == {"CMYK"}


def test_output_declares_pdfx_and_is_reproducible(render_html):
    source = render_html('<a href="https://example.org">Link</a>')
    assert convert_to_cmyk(source) == convert_to_cmyk(source)
    with pikepdf.open(BytesIO(convert_to_cmyk(source))) as pdf:
        assert pdf.pdf_version == "1.3" and "/Annots" not in pdf.pages[0].obj
        assert pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS21_CRPC1"


def create_icc_profile(cmyk):
    """Return a minimal CMYK profile that maps every color to `cmyk`."""
    linear_curve, identity = (
        bytes(range(256)),
        struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9))),
    )

    def create_lookup_table(input_count, output_values):
        header = b"mft1\0\0\0\0" + bytes([input_count, len(output_values), 2, 0]) + identity
        return (
            header
            + linear_curve * input_count
            + bytes(output_values) * 2**input_count
            + linear_curve * len(output_values)
        )

    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = {
        b"wtpt": b"XYZ \0\0\0\0" + white,
        b"A2B0": create_lookup_table(4, (0, 128, 128)),
        b"B2A0": create_lookup_table(3, cmyk),
    }
    tag_table, data = struct.pack(">I", len(tags)), b""
    for name, tag in tags.items():
        tag_table += name + struct.pack(">2I", 132 + 12 * len(tags) + len(data), len(tag))
        data += tag
    header = struct.pack(">I4xI", 128 + len(tag_table + data), 0x02100000) + b"prtrCMYKLab "
    return (
        ((header + bytes(12) + b"acsp").ljust(68, b"\0") + white).ljust(128, b"\0")
        + tag_table
        + data
    )


def test_icc_profile_converts_colors_and_is_embedded(render_html, tmp_path):
    (icc := tmp_path / "press.icc").write_bytes(create_icc_profile((51, 102, 153, 0)))
    pdf = convert_to_cmyk(render_html('<p style="color:red">Red</p><p>Black</p>'), icc=icc)
    assert list_fill_colors(pdf, "TJ") == [(0.2, 0.4, 0.6, 0), BLACK]
    with pikepdf.open(BytesIO(pdf)) as document:
        assert document.Root.OutputIntents[0].DestOutputProfile.read_bytes() == icc.read_bytes()


def test_version_4_profile_is_embedded_as_version_2(render_html, tmp_path):
    profile = bytearray(create_icc_profile((51, 102, 153, 0)))
    profile[8] = 4
    (icc := tmp_path / "press.icc").write_bytes(profile)
    with pikepdf.open(BytesIO(convert_to_cmyk(render_html("Word"), icc=icc))) as document:
        embedded = document.Root.OutputIntents[0].DestOutputProfile.read_bytes()
    assert embedded[8] == 2
    icc.write_bytes(embedded)
    assert CmykConverter(240, icc).convert_color((1, 0, 0)) == (0.2, 0.4, 0.6, 0)


def test_invalid_icc_profile_raises_request_error(tmp_path):
    (icc := tmp_path / "press.icc").write_text("not a profile")
    with pytest.raises(RequestError, match="not a printer's CMYK ICC profile"):
        CmykConverter(240, icc)
