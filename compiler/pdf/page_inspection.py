"""Find the fonts, color spaces, images and transparency that a page actually uses."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Object
from PIL import Image

from glitchpress.compiler.pdf.color.color_conversion import measure_ink_coverage
from glitchpress.compiler.pdf.image_sources import SOURCE_DIGEST_KEY, ImageIdentity
from glitchpress.compiler.pdf.objects import to_floats
from glitchpress.compiler.views.paper import INCH

_INSPECTED_OPERATORS = "q Q cm Do gs Tf Tj TJ ' \" sh rg RG k K cs CS sc SC scn SCN BI ID EI"
_COLOR_SPACE_LABELS = {
    "/DeviceGray": "gray", "/CalGray": "gray", "/DeviceRGB": "RGB", "/CalRGB": "RGB",
    "/DeviceCMYK": "CMYK", "/Lab": "Lab", "/Pattern": "pattern",
}  # fmt: skip
_MAX_PIXEL_VECTORS = 16  # only the longest can determine the minimum resolution


@dataclass(slots=True)
class PageUsage:
    """Accumulate the properties of a content stream that preflight checks."""

    unembedded_fonts: set[str] = field(default_factory=set)
    color_spaces: set[str] = field(default_factory=set)
    has_transparency: bool = False
    has_soft_mask: bool = False
    ink_coverage: float = 0  # the maximum over all CMYK objects, in percent
    # The horizontal and vertical edge of one pixel of each image, in user space.
    pixel_vectors: set[tuple[float, float, ImageIdentity]] = field(default_factory=set)

    def merge_usage(self, other: PageUsage, matrix: Matrix) -> None:
        """Add the usage of an object that is drawn with the transformation `matrix`."""
        self.unembedded_fonts |= other.unembedded_fonts
        self.color_spaces |= other.color_spaces
        self.has_transparency |= other.has_transparency
        self.has_soft_mask |= other.has_soft_mask
        self.ink_coverage = max(self.ink_coverage, other.ink_coverage)
        a, b, c, d, _, _ = matrix.shorthand
        transformed = {(a * x + c * y, b * x + d * y, image) for x, y, image in other.pixel_vectors}
        vectors = sorted(transformed | self.pixel_vectors, key=lambda item: math.hypot(*item[:2]))
        self.pixel_vectors = set(vectors[-_MAX_PIXEL_VECTORS:])

    @property
    def min_dpi(self) -> float:
        """Return the lowest image resolution, which is very large if there is no image."""
        lengths = [math.hypot(x, y) for x, y, _ in self.pixel_vectors]
        return INCH / max([1e-9, *lengths])


def _classify_color_space(space: Object, resources: Object) -> str:
    if isinstance(space, Name):
        if str(space) in _COLOR_SPACE_LABELS:
            return _COLOR_SPACE_LABELS[str(space)]
        return _classify_color_space(resources.ColorSpace[space], Dictionary())
    if space[0] == "/ICCBased":
        return {1: "gray", 3: "RGB", 4: "CMYK"}[int(space[1].N)]
    if space[0] == "/Indexed":
        return _classify_color_space(space[1], resources)
    if space[0] == "/Separation" and str(space[1]) in ("/Black", "/All", "/None"):
        return "gray"
    return _COLOR_SPACE_LABELS.get(str(space[0]), "spot")


def _is_embedded(font: Object) -> bool:
    base_font = font.DescendantFonts[0] if "/DescendantFonts" in font else font
    keys = base_font.get("/FontDescriptor", Dictionary()).keys()
    return font.Subtype == "/Type3" or any(key.startswith("/FontFile") for key in keys)


def _iter_ink_coverages(function: Object) -> Iterator[float]:
    """Yield the ink coverage at the stops or samples of a CMYK shading function."""
    if isinstance(function, Array):
        return
    for subfunction in function.get("/Functions", Array()).as_list():
        yield from _iter_ink_coverages(subfunction)
    for key in ("/C0", "/C1"):
        if key in function:
            yield 100 * sum(to_floats(function[key]))
    if function.FunctionType == 0 and function.BitsPerSample == 8:
        samples = function.read_bytes()
        yield measure_ink_coverage(Image.frombytes("CMYK", (len(samples) // 4, 1), samples))


def _has_soft_mask(graphics_state: Object) -> bool:
    return isinstance(graphics_state.get("/SMask"), Dictionary)


def _is_transparent(graphics_state: Object) -> bool:
    return (
        any(float(graphics_state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
        or _has_soft_mask(graphics_state)
        or graphics_state.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible)
    )


def _inspect_image(attributes: Object, image: Any, resources: Object) -> PageUsage:
    source_digest = str(attributes.get(f"/{SOURCE_DIGEST_KEY}", ""))
    identity = ImageIdentity((image.width, image.height), source_digest)
    has_soft_mask = "/SMask" in attributes or bool(attributes.get("/SMaskInData"))
    usage = PageUsage(
        has_transparency=has_soft_mask,
        has_soft_mask=has_soft_mask,
        pixel_vectors={(1 / image.width, 0, identity), (0, 1 / image.height, identity)},
    )
    if "/ColorSpace" in attributes:
        usage.color_spaces = {_classify_color_space(attributes.ColorSpace, resources)}
    if "CMYK" in usage.color_spaces:
        pixels = image.as_pil_image(apply_mask=False).convert("CMYK")
        usage.ink_coverage = measure_ink_coverage(pixels)
    return usage


def _inspect_shading(shading: Object, resources: Object) -> PageUsage:
    usage = PageUsage(color_spaces={_classify_color_space(shading.ColorSpace, resources)})
    if "CMYK" in usage.color_spaces and "/Function" in shading:
        usage.ink_coverage = max(_iter_ink_coverages(shading.Function), default=0)
    return usage


class PageInspector:
    """Inspect the pages of one document, reading each shared XObject once."""

    def __init__(self) -> None:
        self._usage_cache: dict[tuple[int, int], PageUsage] = {}

    def inspect_page(self, page: pikepdf.Page) -> PageUsage:
        """Return what `page` uses, including its forms and patterns."""
        return self._inspect_stream(page.obj, page.obj.get("/Resources", Dictionary()))

    def _inspect_xobject(self, xobject: Object, resources: Object) -> PageUsage:
        if xobject.objgen in self._usage_cache:
            return self._usage_cache[xobject.objgen]
        self._usage_cache[xobject.objgen] = PageUsage()  # ends recursion if a form draws itself
        if xobject.get("/Subtype") == "/Image":
            assert isinstance(xobject, pikepdf.Stream)
            usage = _inspect_image(xobject, pikepdf.PdfImage(xobject), resources)
        else:
            content_usage = self._inspect_stream(xobject, xobject.get("/Resources", resources))
            matrix = Matrix(xobject.Matrix) if "/Matrix" in xobject else Matrix()
            usage = PageUsage(has_transparency="/Group" in xobject)
            usage.merge_usage(content_usage, matrix)
        self._usage_cache[xobject.objgen] = usage
        return usage

    def _inspect_stream(self, stream: Object, resources: Object) -> PageUsage:
        usage, matrix, font_name = PageUsage(), Matrix(), ""
        state_stack: list[tuple[Matrix, str]] = []
        font_names: set[str] = set()
        state_names: set[str] = set()
        for instruction in pikepdf.parse_content_stream(stream, _INSPECTED_OPERATORS):
            if isinstance(instruction, pikepdf.ContentStreamInlineImage):
                image = instruction.iimage
                usage.merge_usage(_inspect_image(image.obj, image, resources), matrix)
                continue
            match operator := str(instruction.operator):
                case "q":
                    state_stack.append((matrix, font_name))
                case "Q":
                    if state_stack:
                        matrix, font_name = state_stack.pop()
                case "Tj" | "TJ" | "'" | '"':
                    font_names.add(font_name)
                case "Tf":
                    font_name = str(instruction.operands[0])
                case "cm":
                    matrix = Matrix(*map(float, instruction.operands)) @ matrix
                case "gs":
                    state_names.add(str(instruction.operands[0]))
                case "Do":
                    xobject = resources.XObject[str(instruction.operands[0])]
                    usage.merge_usage(self._inspect_xobject(xobject, resources), matrix)
                case "sh":
                    shading = resources.Shading[str(instruction.operands[0])]
                    usage.merge_usage(_inspect_shading(shading, resources), matrix)
                case _:
                    operands = list(instruction.operands)
                    self._record_color(usage, operator.lower(), operands, resources)
        for name in font_names - {""}:
            font = resources.Font[name]
            if not _is_embedded(font):
                usage.unembedded_fonts.add(str(font.get("/BaseFont"))[1:])
        states = [resources.ExtGState[name] for name in state_names]
        usage.has_transparency |= any(map(_is_transparent, states))
        usage.has_soft_mask |= any(map(_has_soft_mask, states))
        return usage

    def _record_color(
        self, usage: PageUsage, operator: str, operands: list[Any], resources: Object
    ) -> None:
        if operator == "cs":
            usage.color_spaces.add(_classify_color_space(operands[0], resources))
        elif isinstance(operands[-1], Name):
            pattern = resources.Pattern[operands[-1]]
            if "/Shading" in pattern:
                usage.merge_usage(_inspect_shading(pattern.Shading, resources), Matrix())
            else:
                usage.merge_usage(self._inspect_xobject(pattern, resources), Matrix())
        elif len(operands) == 4:
            usage.color_spaces.add("CMYK")
            usage.ink_coverage = max(usage.ink_coverage, 100 * sum(map(float, operands)))
        elif operator == "rg":
            usage.color_spaces.add("RGB")
