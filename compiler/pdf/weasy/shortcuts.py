"""Skip needless work in WeasyPrint, with unchanged results."""

from typing import Any

from glitchpress.compiler.pdf.weasy.box_shortcuts import install_box_shortcuts
from glitchpress.compiler.pdf.weasy.default_rules import install_default_rule_shortcuts
from glitchpress.compiler.pdf.weasy.glyph_runs import install_glyph_runs
from glitchpress.compiler.pdf.weasy.style_defaults import install_style_defaults
from glitchpress.compiler.pdf.weasy.style_sharing import share_anchored_styles
from glitchpress.compiler.pdf.weasy.svg_polygons import install_polygon_shortcut
from glitchpress.compiler.pdf.weasy.text_cache import install_text_cache

# For text_cache.py and glyph_runs.py.
_C_DECLARATIONS = """
    PangoLayout * pango_layout_copy (PangoLayout *source);
    PangoFont * g_object_ref (PangoFont *font);
"""
_EMPTY_CONTENT = ("normal", "inhibit", "none")
_MARGIN_BOX_NAMES = (
    *(f"@{y}-{x}" for y in ("top", "bottom") for x in ("left", "center", "right")),
    *(f"@{y}-{x}-corner" for y in ("top", "bottom") for x in ("left", "right")),
    *(f"@{x}-{y}" for x in ("left", "right") for y in ("top", "middle", "bottom")),
)


def _skip_unused_margin_boxes(layout_package: Any) -> None:
    """Spare a page that has no margin content the layout of 16 empty margin boxes."""
    make_original = layout_package.make_margin_boxes

    def make_margin_boxes(context: Any, page: Any, *arguments: Any) -> Any:
        styles = (context.style_for(page.page_type, name) for name in _MARGIN_BOX_NAMES)
        if all(style is None or style["content"] in _EMPTY_CONTENT for style in styles):
            return ()
        return make_original(context, page, *arguments)

    layout_package.make_margin_boxes = make_margin_boxes


def _skip_svg_units(svg_package: Any) -> None:
    """Parse SVG lengths as plain numbers, which they nearly always are."""
    parse_original = svg_package.size

    def parse_length(text: Any, *arguments: Any, **keywords: Any) -> Any:
        try:
            return float(text)
        except ValueError, TypeError:
            return parse_original(text, *arguments, **keywords)

    svg_package.size = parse_length


def _cache_page_references(pdf_class: Any) -> None:
    """Keep the tuple that pydyf rebuilds for each structure element, in quadratic total time."""
    list_original = pdf_class.page_references.fget

    def get_page_references(pdf: Any) -> Any:
        if len(getattr(pdf, "cached_page_references", ())) != pdf.pages["Count"]:
            pdf.cached_page_references = list_original(pdf)
        return getattr(pdf, "cached_page_references", ())

    pdf_class.page_references = property(get_page_references)


def install_shortcuts(weasyprint: Any) -> None:
    """Patch the `weasyprint` module."""
    weasyprint.text.ffi.ffi.cdef(_C_DECLARATIONS)
    _skip_unused_margin_boxes(weasyprint.layout)
    _cache_page_references(weasyprint.pdf.pydyf.PDF)
    _skip_svg_units(weasyprint.svg)
    install_style_defaults(weasyprint.css)
    install_text_cache(weasyprint.text.line_break)
    install_default_rule_shortcuts(weasyprint)
    install_box_shortcuts(weasyprint)
    install_polygon_shortcut(weasyprint.svg)
    install_glyph_runs(weasyprint)
    share_anchored_styles(weasyprint.css)
