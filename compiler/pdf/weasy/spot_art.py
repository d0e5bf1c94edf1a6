"""Place spot art: an optional figure that prints only in the unused space at the foot of a page.

fragmentation.py leaves an empty marker in the flow for each one, so it never moves any text.
"""

from collections.abc import Callable, Iterator
from typing import Any

# Fractions of the page area's height. A nearly empty page is left for copyfitting to remove,
# unless the author ended it with a page break.
_MIN_FILL_RATIO, _MAX_FILL_RATIO = 0.2, 0.76
_MAX_HEIGHT = 0.4
_VERTICAL_MARGIN = 0.04


def iter_spot_figures(box: Any) -> Iterator[Any]:
    """Yield the figure of each spot art marker in the laid-out `box`."""
    if figure := getattr(box, "spot_figure", None):
        yield figure
    elif box.element_tag not in ("p", "table"):
        for child in box.children:
            yield from iter_spot_figures(child)


def place_spot_figure(
    root: Any, page: Any, figure: Any, lay_out_figure: Callable[[Any], Any]
) -> bool:
    """Center `figure` in the space under the content of `root`; return whether there is enough."""
    leaves = (
        box for box in root.descendants() if hasattr(box, "text") or hasattr(box, "replacement")
    )
    bottoms = (box.position_y + box.height for box in leaves)
    content_height = max(bottoms, default=0) - page.content_box_y()
    classes = {block.element.get("class") for body in root.children for block in body.children}
    min_fill_ratio = 0 if "page-break" in classes else _MIN_FILL_RATIO
    if not min_fill_ratio <= content_height / page.height <= _MAX_FILL_RATIO:
        return False
    top = content_height + _VERTICAL_MARGIN * page.height
    image = next((box for box in figure.descendants() if hasattr(box, "replacement")), None)
    if image is None:
        return False
    max_height = min(page.height - top, _MAX_HEIGHT * page.height)
    image.style["max_height"] = image.style["max_height"]._replace(value=max_height)
    placed = lay_out_figure(figure)
    centered_top = page.content_box_y() + (top + page.height - placed.border_height()) / 2
    placed.translate(dy=centered_top - placed.border_box_y())
    root.children = [*root.children, placed]
    return True
