"""Set up Pango once for each font, and break equal lines once, with unchanged results.

WeasyPrint builds a Pango context and a font description whenever it measures or draws a line, and
measures a line again for each width query, column height and copyfitting attempt.
"""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from glitchpress.compiler.pdf.weasy.patching import replace_function

# The properties that `Layout.setup` reads, and the others that `split_first_line` reads.
FONT_PROPERTIES = (
    *("direction", "lang", "text_decoration_line"),
    *("font_family", "font_size", "font_style", "font_stretch", "font_weight"),
    *("font_kerning", "font_feature_settings", "font_variation_settings", "font_language_override"),
    *("font_variant_alternates", "font_variant_caps", "font_variant_east_asian"),
    *("font_variant_ligatures", "font_variant_numeric", "font_variant_position"),
)
LINE_PROPERTIES = (
    *("hyphens", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone"),
    *("letter_spacing", "word_spacing", "tab_size", "overflow_wrap", "white_space", "word_break"),
)
_get_font_values, _get_line_values = itemgetter(*FONT_PROPERTIES), itemgetter(*LINE_PROPERTIES)


@dataclass(slots=True)
class _FontCache:
    """Hold the results for all styles that have equal `FONT_PROPERTIES`."""

    layout_attributes: dict[str, Any] | None = None  # of a `Layout` that has no text yet
    line_caches: dict[str, dict[Any, Any]] = field(default_factory=dict)  # by `LINE_PROPERTIES`


def _get_font_cache(style: Any) -> _FontCache:
    # WeasyPrint copies a style before it changes a text property, and a copy has no `font_cache`.
    font_cache: _FontCache | None = getattr(style, "font_cache", None)
    if font_cache is None:
        font_caches = vars(style.font_config).setdefault("font_caches", {})
        key = repr(_get_font_values(style))  # some values are not hashable
        font_cache = style.font_cache = font_caches.setdefault(key, _FontCache())
    return font_cache


def _get_line_cache(style: Any) -> dict[Any, Any]:
    line_cache: dict[Any, Any] | None = getattr(style, "line_cache", None)
    if line_cache is None:
        key = repr(_get_line_values(style))
        line_cache = style.line_cache = _get_font_cache(style).line_caches.setdefault(key, {})
    return line_cache


def clear_text_cache(font_config: Any) -> None:
    """Discard the results for the WeasyPrint FontConfiguration `font_config`."""
    font_config.font_caches = {}


def _share_pango_setup(line_break: Any) -> None:
    """Make `Layout.setup` copy a Pango layout instead of building one."""
    set_up_original = line_break.Layout.setup
    ffi, pango, unref = line_break.ffi, line_break.pango, line_break.gobject.g_object_unref

    def set_up_layout(layout: Any, style: Any) -> None:
        font_cache = _get_font_cache(style)
        if font_cache.layout_attributes is None:
            template = object.__new__(line_break.Layout)
            set_up_original(template, style)
            del template.style
            font_cache.layout_attributes = vars(template)
        vars(layout).update(font_cache.layout_attributes)
        layout.style = style
        layout.layout = ffi.gc(pango.pango_layout_copy(layout.layout), unref)

    line_break.Layout.setup = set_up_layout


def _cache_first_lines(line_break: Any) -> None:
    split_original = line_break.split_first_line

    def split_first_line(
        text: str,
        style: Any,
        context: Any,
        max_width: float | None,
        justification_spacing: float,
        is_line_start: bool = True,
        minimum: bool = False,
    ) -> tuple[Any, ...]:
        line_cache = _get_line_cache(style)
        key = text, max_width, justification_spacing, is_line_start, minimum
        if key not in line_cache:
            line_cache[key] = split_original(text, style, context, *key[1:])
        cached_layout, *metrics = line_cache[key]
        layout = object.__new__(line_break.Layout)  # drawing modifies it
        vars(layout).update(vars(cached_layout))
        return layout, *metrics

    replace_function(split_original, split_first_line)


def _cache_struts(line_break: Any) -> None:
    """Keep the line height and baseline on the style: WeasyPrint's cache key is slow to build."""
    measure_original = line_break.strut

    def measure_strut(style: Any) -> Any:
        try:
            return style.strut
        except AttributeError:
            style.strut = measure_original(style)
            return style.strut

    replace_function(measure_original, measure_strut)


def install_text_cache(line_break: Any) -> None:
    """Patch `line_break`, which is `weasyprint.text.line_break`."""
    _share_pango_setup(line_break)
    _cache_first_lines(line_break)
    _cache_struts(line_break)
