"""Draw an SVG as vectors, with its text in the theme's embedded font."""

from io import BytesIO
from typing import Any, Self

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import DirectDraw, Group, Image, String
from reportlab.lib.utils import ImageReader
from svglib.svglib import svg2rlg

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.views.images.geometry import Size


class _DocumentNode(DirectDraw):
    """Draw an image or a string through a Document instead of ReportLab's graphics renderer.

    That renderer inlines images without their alpha, and its fonts need not be embedded.
    """

    def __init__(self, node: Image | String, document: Document) -> None:
        self._node, self._document = node, document

    def copy(self) -> Self:
        return self  # it is immutable

    def getBounds(self) -> Any:
        return self._node.getBounds()

    def drawDirectly(self, renderer: object) -> None:
        node, canvas = self._node, self._document.canvas
        canvas.saveState()
        if isinstance(node, Image):
            reader = ImageReader(node.path)
            canvas.drawImage(reader, node.x, node.y, node.width, node.height, mask="auto")
        else:
            _draw_string(node, self._document)
        canvas.restoreState()


def _draw_string(node: Any, document: Document) -> None:
    """Draw `node` in the theme's text font, with its fallbacks and shaping."""
    if node.fillColor is None:
        return
    if node.fillColor.alpha < 1:
        document.canvas.setFillAlpha(node.fillColor.alpha)
    with document.override_colors({"ink": f"#{node.fillColor.int_rgb():06x}"}):
        document.draw_label(
            node.x,
            document.height - node.y,
            node.text,
            node.fontSize,
            bold="Bold" in node.fontName,
            italic="Oblique" in node.fontName or "Italic" in node.fontName,
            anchor=node.textAnchor,
        )


def _replace_nodes(group: Group, document: Document) -> None:
    for index, node in enumerate(group.contents):
        if isinstance(node, Group):
            _replace_nodes(node, document)
        elif isinstance(node, Image | String):
            group.contents[index] = _DocumentNode(node, document)


def draw_svg(document: Document, svg: bytes, size: Size) -> None:
    """Draw `svg` from the origin, scaled and clipped to `size`."""
    drawing: Any = svg2rlg(BytesIO(svg))
    if not (drawing.width and drawing.height):
        return  # as in a browser, an SVG with no area draws nothing
    _replace_nodes(drawing, document)
    drawing.initialFontName = document.fonts.get_font("text").name
    canvas = document.canvas
    canvas.saveState()
    canvas.translate(0, document.height - size[1])
    clip = canvas.beginPath()
    clip.rect(0, 0, *size)
    canvas.clipPath(clip, stroke=0)
    canvas.scale(size[0] / drawing.width, size[1] / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.restoreState()
