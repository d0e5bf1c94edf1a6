"""Draw pages on sheets according to a folding plan, and write the printing instructions."""

from contextlib import closing
from dataclasses import dataclass
from io import BytesIO

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object
lazy import pypdfium2 as pdfium
lazy from PIL import ImageOps

from glitchpress.compiler.pdf import folding
from glitchpress.compiler.pdf.folding import Flip, Placement, SheetSide, Size
from glitchpress.compiler.pdf.objects import to_floats
from glitchpress.compiler.pdf.serialization import serialize_pdf
from glitchpress.compiler.views.paper import HOME_MARGIN


@dataclass(frozen=True, slots=True)
class Imposition:
    """Hold imposed sheets and the instructions for printing and folding them."""

    pdf: bytes
    sheet_count: int
    instructions: str


def _measure_ink_extent(pdf: bytes) -> tuple[float, float]:
    """Return the largest distance of ink from the spine, and from the horizontal center line."""
    max_x = max_y = 1.0
    with closing(pdfium.PdfDocument(pdf)) as document:
        for page_index, page in enumerate(document):
            page.set_cropbox(*page.get_trimbox())
            width, height = page.get_size()
            image = page.render(scale=1, grayscale=True, draw_annots=False).to_pil().convert("L")
            if ink_box := ImageOps.invert(image).getbbox():
                left, top, right, bottom = ink_box
                is_verso = page_index % 2 == 1
                max_x = max(max_x, width - left if is_verso else min(right, width))
                max_y = max(max_y, height / 2 - top, min(bottom, height) - height / 2)
            page.close()
    return max_x, max_y


def _format_placement(placement: Placement, form: Object, form_name: str) -> str:
    """Return the content stream operators that draw `form` at `placement`."""
    left, bottom, right, top = to_floats(form.BBox)
    scale = -placement.scale if placement.is_upside_down else placement.scale
    centering = Matrix(1, 0, 0, 1, -(left + right) / 2, -(bottom + top) / 2)
    matrix = centering @ Matrix(scale, 0, 0, scale, placement.x, placement.y)
    clip_box = " ".join(f"{length:.3f}" for length in placement.clip_box)
    return f"q {clip_box} re W n {matrix.encode().decode()} cm {form_name} Do Q\n"


def _draw_sheets(
    source: pikepdf.Pdf,
    sides: list[SheetSide],
    sheet_size: Size,
    overlay: bytes = b"",
    duplex: str = "Simplex",
    bleed: float = 0,
) -> bytes:
    pdf = pikepdf.new()
    forms = []
    for page in source.pages:
        form = page.as_form_xobject()
        form.BBox = page.trimbox
        forms.append(pdf.copy_foreign(form))
    for side in sides:
        content, xobjects = "", Dictionary()
        for placement in side:
            form, form_name = forms[placement.page_index], f"/P{placement.page_index}"
            xobjects[form_name] = form
            content += _format_placement(placement, form, form_name)
        page = pdf.add_blank_page(page_size=sheet_size)
        if bleed:
            page.trimbox = page.mediabox
            page.obj.MediaBox = [-bleed, -bleed, sheet_size[0] + bleed, sheet_size[1] + bleed]
        page.obj.Resources = Dictionary(XObject=xobjects)
        page.obj.Contents = pdf.make_stream(content.encode() + overlay)
    for key in ("/Title", "/Author", "/Creator"):
        if key in source.docinfo:
            pdf.docinfo[key] = str(source.docinfo[key])
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name(f"/{duplex}"))
    return serialize_pdf(pdf, version="1.7")


def _format_printing_instructions(flip: Flip, sheet_count: int) -> str:
    if flip != "one-sided":
        return f"Print at 100% on both sides, flipping on the {flip} edge."
    if sheet_count == 1:
        fronts, backs = "page 1", "page 2"
    else:
        fronts, backs = f"pages 1-{sheet_count}", f"pages {sheet_count + 1}-{2 * sheet_count}"
    return (
        f"Print {fronts} at 100%. Put the paper back, first sheet first, flipped on the "
        f"short edge, and print {backs}."
    )


def _format_folding_instructions(sheet_count: int) -> str:
    if sheet_count == 1:
        return "Fold it in half."
    signature_sizes = folding.split_into_signatures(sheet_count)
    if len(signature_sizes) == 1:
        return "Fold the stack in half and staple the fold."
    sizes = ", ".join(map(str, signature_sizes))
    return (
        f"Fold the sheets, in order, into {len(signature_sizes)} signatures "
        f"({sizes} sheets), then staple or sew each and bind them together."
    )


def impose_booklet(pdf: bytes, paper: str, flip: Flip, *, has_back_cover: bool) -> Imposition:
    """Place two pages on each side, scaled down only if their ink would enter the margins."""
    sheet_size = folding.get_landscape_size(paper)
    ink_x, ink_y = _measure_ink_extent(pdf)
    scale = min(
        1, (sheet_size[0] / 2 - HOME_MARGIN) / ink_x, (sheet_size[1] / 2 - HOME_MARGIN) / ink_y
    )
    duplex = "Simplex" if flip == "one-sided" else f"DuplexFlip{flip.title()}Edge"
    with pikepdf.open(BytesIO(pdf)) as source:
        left, _, right, _ = to_floats(source.pages[0].trimbox)
        page_order = folding.pad_page_order(len(source.pages), has_back_cover)
        sides = folding.plan_booklet(page_order, sheet_size, right - left, scale, flip)
        imposed_pdf = _draw_sheets(source, sides, sheet_size, duplex=duplex)
    sheet_count = len(page_order) // folding.PAGES_PER_SHEET
    printing = _format_printing_instructions(flip, sheet_count)
    instructions = f"{printing} {_format_folding_instructions(sheet_count)}"
    return Imposition(imposed_pdf, sheet_count, instructions)


def impose_mini(pdf: bytes, paper: str) -> Imposition:
    """Place eight pages, each of `get_mini_panel_size(paper)`, on one side of one sheet."""
    sheet_size = folding.get_landscape_size(paper)
    side, marks = folding.plan_mini(sheet_size), folding.format_mini_marks(*sheet_size).encode()
    with pikepdf.open(BytesIO(pdf)) as source:
        imposed_pdf = _draw_sheets(source, [side], sheet_size, marks)
    return Imposition(imposed_pdf, 1, folding.MINI_INSTRUCTIONS)


def impose_cover(pdf: bytes, spine_width: float, bleed: float) -> bytes:
    """Join the last and first pages into a wraparound cover; the spine and bleed stay blank."""
    with pikepdf.open(BytesIO(pdf)) as source:
        left, bottom, right, top = to_floats(source.pages[0].trimbox)
        width, height = right - left, top - bottom
        side = folding.plan_cover(len(source.pages), (width, height), spine_width)
        return _draw_sheets(source, [side], (2 * width + spine_width, height), bleed=bleed)
