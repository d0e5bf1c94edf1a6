"""Render the title block at the start of a chapter or part."""

from lxml.html import HtmlElement

from glitchpress.compiler.book.ornaments import OrnamentSpec
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import TEMPLATE_DIRECTORY
from glitchpress.compiler.book.titles import fit_title
from glitchpress.compiler.html.templating import render_template
from glitchpress.compiler.html.tree import add_class, parse_html
from glitchpress.compiler.views.ornament import Edge
from glitchpress.compiler.views.paper import MM


def _measure_ornament(geometry: PageGeometry, height: float, is_part: bool) -> tuple[float, float]:
    if not geometry.is_full_bleed:
        width = geometry.content_width * (1 if is_part else 0.3)
        return width, (height - geometry.top_margin - 5 * MM) * (0.6 if is_part else 1)
    if is_part:
        return geometry.width + 2 * geometry.overscan, height * 0.62
    return geometry.width * 0.5 + geometry.overscan, height + geometry.bleed


def render_opener(
    geometry: PageGeometry,
    text: str,
    anchor: str,
    label: str = "",
    art: HtmlElement | None = None,
    part_height: float = 0,
) -> HtmlElement:
    """Render the title `text` under `art`, or else over the theme's ornament.

    `part_height` is the height of a part's opener in points, and 0 for a chapter's.
    """
    scale = geometry.opener_height / (48 * MM)
    height = part_height or geometry.opener_height
    has_full_width = bool(part_height) or art is not None
    title_width = geometry.content_width * (0.98 if has_full_width else 0.74)
    font_size = round((40 if part_height else 26) * scale)
    title = fit_title(text, geometry.theme, title_width, font_size, 3 if part_height else 2)
    bottom_padding = height * 0.2 if part_height else 7 * MM * scale
    text_top = height - bottom_padding - title.height - (15 if label else 0)
    if geometry.is_full_bleed:
        top_padding = max(text_top, geometry.top_margin) + geometry.bleed
    else:
        top_padding = max(text_top - geometry.top_margin, 0)

    html = render_template(
        TEMPLATE_DIRECTORY, "opener.html", title=title, anchor=anchor, label=label
    )
    opener = parse_html(html)
    if art is None:
        width, ornament_height = _measure_ornament(geometry, height, bool(part_height))
        edge: Edge = "top" if part_height else "left" if geometry.is_rtl else "right"
        ornament = OrnamentSpec(text, width, ornament_height, 5.4 * scale, edge)
        opener.set("data-ornament", ornament.serialize())
        opener.set("style", f"padding-top:{top_padding:.1f}pt;background-size:{width:.1f}pt auto")
    else:
        add_class(opener, "has-art")
        art.set("class", "opener-art")
        if part_height:
            art.set("style", f"{art.get('style', '')};height:{top_padding - 6 * MM:.1f}pt")
        opener.insert(0, art)
    return opener
