"""Rewrite content streams so that every object is opaque and in CMYK."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any

import pikepdf
from pikepdf import ContentStreamInstruction, Dictionary, Matrix, Name, Object, Operator, Rectangle
from PIL import Image

from glitchpress.compiler.pdf.color.color_conversion import Channels, CmykConverter
from glitchpress.compiler.pdf.color.images import convert_image_to_cmyk
from glitchpress.compiler.pdf.color.shadings import convert_shading_to_cmyk
from glitchpress.schemas.diagnostics import ContentError

_MIN_RICH_BLACK_SIZE = 30  # points in both dimensions; a thinner rectangle is a rule
_PATH_OPERATORS = {"m", "l", "c", "v", "y", "h", "re", "W", "W*"}
_TEXT_OPERATORS = {"Tj", "TJ", "'", '"'}
# The replacement for each painting operator when only its fill, or only its stroke, is visible.
_FILL_OPERATORS = {"f": "f", "F": "f", "f*": "f*", "B": "f", "B*": "f*", "b": "f", "b*": "f*"}
_STROKE_OPERATORS = {"S": "S", "s": "s", "B": "S", "B*": "S", "b": "s", "b*": "s"}
_PAINT_OPERATORS = {"n", *_FILL_OPERATORS, *_STROKE_OPERATORS}
_COLOR_OPERATORS = {"g", "rg", "k", "sc", "scn", "cs", "G", "RG", "K", "SC", "SCN", "CS"}
_TRANSPARENCY_KEYS = {"/Type", "/ca", "/CA", "/SMask", "/BM", "/AIS"}
_DISCARDED_FORM_KEYS = {"/Group", "/Length", "/Filter", "/DecodeParms", "/StructParents"}


@dataclass(frozen=True, slots=True)
class _Paint:
    color: Channels | Object = (0.0,)  # an Object is a pattern
    alpha: float = 1
    is_lab: bool = False


@dataclass(slots=True)
class _GraphicsState:
    matrix: Matrix = field(default_factory=Matrix)
    fill: _Paint = _Paint()
    stroke: _Paint = _Paint()
    group_alpha: float = 1
    alpha_shading: Object | None = None
    # The colors that are current in the output stream.
    emitted_fill: Channels | None = None
    emitted_stroke: Channels | None = None

    @property
    def fill_alpha(self) -> float:
        return self.fill.alpha * self.group_alpha

    @property
    def stroke_alpha(self) -> float:
        return self.stroke.alpha * self.group_alpha


def _create_instruction(operator: str, *operands: Any) -> ContentStreamInstruction:
    return ContentStreamInstruction(operands, Operator(operator))


def _convert_lab_to_rgb(lightness: float, a: float, b: float) -> Channels:
    pixel = Image.new("LAB", (1, 1), (round(lightness * 2.55), round(a + 128), round(b + 128)))
    return tuple(level / 255 for level in pixel.convert("RGB").tobytes())


class DocumentRewriter:
    """Rewrite the pages of one document, storing each shared XObject once."""

    def __init__(self, pdf: pikepdf.Pdf, converter: CmykConverter, rich_black: bool) -> None:
        self.pdf, self.converter, self.rich_black = pdf, converter, rich_black
        self.rich_black_areas: list[Rectangle] = []  # on the current page
        self._object_cache: dict[Hashable, Object] = {}

    def rewrite_page(self, page: pikepdf.Page) -> None:
        """Replace the contents and resources of `page`."""
        self.rich_black_areas = []
        data, resources = _StreamRewriter(self, page.obj, _GraphicsState()).rewrite_stream()
        page.obj.Resources = resources
        page.obj.Contents = self.pdf.make_stream(data)

    def rewrite_form(self, form: Object, state: _GraphicsState) -> Object:
        """Return a rewritten copy of a form XObject or tiling pattern that is drawn in `state`."""
        data, resources = _StreamRewriter(self, form, state).rewrite_stream()
        entries = {key: value for key, value in form.items() if key not in _DISCARDED_FORM_KEYS}
        attributes = Dictionary(entries | {"/Resources": resources})
        return self._get_or_create(
            (form.objgen, data), lambda: self.pdf.make_stream(data, attributes)
        )

    def rewrite_image(self, image: Object, alpha: float) -> Object:
        """Return a converted copy of an image XObject that is drawn with `alpha`."""
        return self._get_or_create(
            (image.objgen, alpha),
            lambda: convert_image_to_cmyk(self.pdf, image, self.converter, alpha),
        )

    def _get_or_create(self, key: Hashable, create_object: Callable[[], Object]) -> Object:
        if key not in self._object_cache:
            self._object_cache[key] = create_object()
        return self._object_cache[key]


class _StreamRewriter:
    """Rewrite one stream, deferring each color until painting determines its alpha and use."""

    def __init__(self, document: DocumentRewriter, source: Object, state: _GraphicsState) -> None:
        self._document, self._source, self._state = document, source, state
        resources = source.get("/Resources", Dictionary())
        self._input_resources = resources
        self._output_resources = Dictionary(
            {key: resources[key] for key in ("/Font", "/Properties") if key in resources}
        )
        self._output: list[Any] = []

    def rewrite_stream(self) -> tuple[bytes, Dictionary]:
        """Return the new stream data and the resources that it references."""
        state_stack: list[_GraphicsState] = []
        path: list[Any] = []
        for instruction in pikepdf.parse_content_stream(self._source):
            operator = str(instruction.operator)
            if operator in _PATH_OPERATORS:
                path.append(instruction)
            elif operator in _PAINT_OPERATORS:
                self._paint_path(operator, path)
                path = []
            elif operator in _TEXT_OPERATORS:
                self._paint_text(instruction)
            elif operator in _COLOR_OPERATORS:
                self._set_color(operator, instruction.operands)
            elif operator == "gs":
                self._set_parameters(self._input_resources.ExtGState[str(instruction.operands[0])])
            elif operator == "Do":
                self._paint_xobject(self._input_resources.XObject[str(instruction.operands[0])])
            elif operator == "sh":
                self._paint_shading(self._input_resources.Shading[str(instruction.operands[0])])
            else:
                self._output.append(instruction)
                if operator == "q":
                    state_stack.append(replace(self._state))
                elif operator == "Q":
                    self._state = state_stack.pop()
                elif operator == "cm":
                    transform = Matrix(*map(float, instruction.operands))
                    self._state.matrix = transform @ self._state.matrix
        return pikepdf.unparse_content_stream(self._output), self._output_resources

    def _emit_instruction(self, operator: str, *operands: Any) -> None:
        self._output.append(_create_instruction(operator, *operands))

    def _register_resource(self, category: str, resource: Object) -> Name:
        name = Name(f"/R{resource.objgen[0]}")
        if category not in self._output_resources:
            self._output_resources[category] = Dictionary()
        self._output_resources[category][name] = resource
        return name

    def _set_color(self, operator: str, operands: Any) -> None:
        if operator.islower():
            self._state.fill = self._parse_paint(operator, operands, self._state.fill)
        else:
            self._state.stroke = self._parse_paint(operator.lower(), operands, self._state.stroke)

    def _parse_paint(self, operator: str, operands: Any, current: _Paint) -> _Paint:
        if operator == "cs":
            space = self._input_resources.get("/ColorSpace", Dictionary()).get(operands[0])
            is_lab = isinstance(space, pikepdf.Array) and space[0] == "/Lab"
            return _Paint((0.0,), current.alpha, is_lab)
        if isinstance(operands[-1], Name):
            return _Paint(self._input_resources.Pattern[operands[-1]], current.alpha)
        color = tuple(map(float, operands))
        if current.is_lab and operator in ("sc", "scn"):
            return _Paint(_convert_lab_to_rgb(*color), current.alpha, is_lab=True)
        return _Paint(color, current.alpha)

    def _set_parameters(self, parameters: Object) -> None:
        """Apply an ExtGState's transparency to the state, and emit its other entries."""
        state = self._state
        if "/ca" in parameters:
            state.fill = replace(state.fill, alpha=float(parameters.ca))
        if "/CA" in parameters:
            state.stroke = replace(state.stroke, alpha=float(parameters.CA))
        soft_mask = parameters.get("/SMask")
        if isinstance(soft_mask, Dictionary):
            shadings = dict(soft_mask.G.Resources.get("/Shading", Dictionary()).items())
            if len(shadings) != 1:
                raise ContentError(
                    "an image uses a mask, which cannot be flattened for print. Save it as a PNG."
                )
            [state.alpha_shading] = shadings.values()
        entries = {key: value for key, value in parameters.items() if key not in _TRANSPARENCY_KEYS}
        if entries:
            opaque_parameters = self._document.pdf.make_indirect(Dictionary(entries))
            self._emit_instruction("gs", self._register_resource("/ExtGState", opaque_parameters))

    def _convert_shading(self, shading: Object, alpha: float) -> Object:
        document = self._document
        return convert_shading_to_cmyk(
            document.pdf, shading, self._state.alpha_shading, document.converter, alpha
        )

    def _convert_pattern(self, pattern: Object, alpha: float) -> Object:
        if pattern.PatternType == 1:  # a tiling pattern
            return self._document.rewrite_form(pattern, _GraphicsState(group_alpha=alpha))
        shading = self._convert_shading(pattern.Shading, alpha)
        entries = dict(pattern.items()) | {"/Shading": shading}
        return self._document.pdf.make_indirect(Dictionary(entries))

    def _emit_fill_color(self, path: list[Any] | None = None) -> None:
        state = self._state
        state.emitted_fill = self._emit_paint(state.fill, state.emitted_fill, str.lower, path)

    def _emit_stroke_color(self) -> None:
        state = self._state
        state.emitted_stroke = self._emit_paint(state.stroke, state.emitted_stroke, str.upper)

    def _emit_paint(
        self,
        paint: _Paint,
        emitted_color: Channels | None,
        convert_case: Callable[[str], str],  # fill operators are lowercase, stroke ones uppercase
        path: list[Any] | None = None,
    ) -> Channels | None:
        """Emit `paint` unless it equals `emitted_color`; return its CMYK, or None for a pattern."""
        converter, alpha = self._document.converter, paint.alpha * self._state.group_alpha
        if not isinstance(paint.color, tuple):
            name = self._register_resource("/Pattern", self._convert_pattern(paint.color, alpha))
            self._emit_instruction(convert_case("cs"), Name.Pattern)
            self._emit_instruction(convert_case("scn"), name)
            return None
        cmyk = converter.convert_color(paint.color, alpha)
        if path and cmyk == (0, 0, 0, 1) and self._track_rich_black(path):
            cmyk = converter.rich_black
        if cmyk != emitted_color:
            # Rounding down keeps the total within the ink limit.
            operands = [math.floor(ink * 1e3 + 1e-6) / 1e3 for ink in cmyk]
            self._emit_instruction(convert_case("k"), *operands)
        return cmyk

    def _track_rich_black(self, path: list[Any]) -> bool:
        """Return whether the black `path` needs rich black, and record it if it is a large area.

        Plain black on top of a rich black area would print as a lighter patch.
        """
        if not self._document.rich_black:
            return False
        matrix, areas = self._state.matrix, self._document.rich_black_areas
        coordinates = list(map(float, path[0].operands))
        if len(path) == 1 and len(coordinates) == 4:
            x, y, width, height = coordinates
            rectangle = matrix.transform(Rectangle(x, y, x + width, y + height))
            if min(rectangle.width, rectangle.height) >= _MIN_RICH_BLACK_SIZE:
                areas.append(rectangle)
                return True
        x, y = matrix.transform((coordinates[0], coordinates[1]))
        return any(area.llx <= x <= area.urx and area.lly <= y <= area.ury for area in areas)

    def _paint_path(self, operator: str, path: list[Any]) -> None:
        has_fill = operator in _FILL_OPERATORS and self._state.fill_alpha > 0
        has_stroke = operator in _STROKE_OPERATORS and self._state.stroke_alpha > 0
        if has_fill:
            self._emit_fill_color(path)
        if has_stroke:
            self._emit_stroke_color()
        if not has_stroke:
            operator = _FILL_OPERATORS[operator] if has_fill else "n"
        elif not has_fill:
            operator = _STROKE_OPERATORS[operator]
        self._output += path
        self._emit_instruction(operator)

    def _paint_text(self, instruction: Any) -> None:
        if self._state.fill_alpha == 0:  # invisible text must still advance the text position
            self._output += _create_instruction("Tr", 3), instruction, _create_instruction("Tr", 0)
            return
        self._emit_fill_color()
        self._emit_stroke_color()
        self._output.append(instruction)

    def _paint_shading(self, shading: Object) -> None:
        converted = self._convert_shading(shading, self._state.fill_alpha)
        self._emit_instruction("sh", self._register_resource("/Shading", converted))

    def _paint_xobject(self, xobject: Object) -> None:
        state, alpha = self._state, self._state.fill_alpha
        if xobject.Subtype == "/Image":
            self._emit_fill_color()
            converted = self._document.rewrite_image(xobject, alpha)
        else:
            form_state = replace(state, emitted_fill=None, emitted_stroke=None)
            if "/Matrix" in xobject:
                form_state.matrix = Matrix(xobject.Matrix) @ state.matrix
            if "/Group" in xobject:
                form_state.group_alpha = alpha
                form_state.fill = replace(state.fill, alpha=1)
                form_state.stroke = replace(state.stroke, alpha=1)
            converted = self._document.rewrite_form(xobject, form_state)
        if alpha:
            self._emit_instruction("Do", self._register_resource("/XObject", converted))
