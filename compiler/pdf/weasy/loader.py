"""Import and patch WeasyPrint on demand. Importing this module loads neither it nor Pango."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from io import StringIO
from threading import RLock
from typing import Any

lazy from fontTools.ttLib import TTFont

from glitchpress.compiler.pdf.weasy.border_images import patch_border_image_width
from glitchpress.compiler.pdf.weasy.column_balancing import add_column_balancing
from glitchpress.compiler.pdf.weasy.column_layout import SinglePassColumnLayout
from glitchpress.compiler.pdf.weasy.fragmentation import patch_fragmentation
from glitchpress.compiler.pdf.weasy.line_breaking import patch_line_breaking
from glitchpress.compiler.pdf.weasy.native_libraries import (
    create_pango_error,
    extend_library_search_path,
)
from glitchpress.compiler.pdf.weasy.number_slots import patch_number_slots
from glitchpress.compiler.pdf.weasy.page_floats import patch_page_floats
from glitchpress.compiler.pdf.weasy.shortcuts import install_shortcuts
from glitchpress.compiler.pdf.weasy.startup import import_weasyprint
lazy from glitchpress.compiler.pdf.weasy.images import install_image_pipeline

_RECURSION_LIMIT = 8_000  # layout uses dozens of frames for each level of a nested list
_RECURSION_LIMIT_LOCK = RLock()  # the limit is shared by all threads


def _open_font(*arguments: Any, **keywords: Any) -> Any:
    """Replace `TTFont`, which writes the current time into each font, so builds would differ."""
    return TTFont(*arguments, recalcTimestamp=False, **keywords)


@cache
def load_weasyprint() -> Any:
    """Return the patched `weasyprint` module, or raise MissingPangoError."""
    try:
        # A failing import prints its own instructions.
        with extend_library_search_path(), redirect_stdout(StringIO()):
            module = import_weasyprint()
    except OSError as error:
        raise create_pango_error(error) from None
    install_shortcuts(module)
    layout = module.layout
    layout.block.columns_layout = add_column_balancing(SinglePassColumnLayout(layout))
    patch_line_breaking(layout.inline)
    install_image_pipeline()
    patch_fragmentation(module)
    patch_page_floats(layout)
    patch_number_slots(module)
    patch_border_image_width(module.css.computed_values)
    for fonts_module in (module.pdf.fonts, module.text.fonts):
        fonts_module.TTFont = _open_font
    return module


@contextmanager
def allow_deep_recursion() -> Iterator[None]:
    """Raise the recursion limit for the duration of a call that walks WeasyPrint's box tree."""
    with _RECURSION_LIMIT_LOCK:
        previous_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(max(previous_limit, _RECURSION_LIMIT))
        try:
            yield
        finally:
            sys.setrecursionlimit(previous_limit)
