"""Convert `border-image-width` to pixels: WeasyPrint fails an assertion on any other unit."""

from typing import Any


def patch_border_image_width(computed_values: Any) -> None:
    """Wrap the width's entry in `computed_values`: `weasyprint.css.computed_values`."""
    expand_widths = computed_values.border_image_width

    def compute_widths(style: Any, name: str, values: Any) -> tuple[Any, ...]:
        return tuple(
            computed_values.length(style, name, width) if hasattr(width, "unit") else width
            for width in expand_widths(style, name, values)
        )

    for name in ("border_image_width", "mask_border_width"):
        computed_values.COMPUTER_FUNCTIONS[name] = compute_widths
