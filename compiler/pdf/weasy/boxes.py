"""Read the private box tree of a laid-out WeasyPrint page."""

from typing import Any, NamedTuple

lazy from glitchpress.compiler.pdf.weasy.loader import allow_deep_recursion

POINTS_PER_PIXEL = 0.75


class BlockExtent(NamedTuple):
    """Hold the vertical extent of an element's border box, in CSS pixels from the page top."""

    tag: str
    label: str | None
    top: float
    bottom: float


class SourcedElement(NamedTuple):
    """Hold an element on a page, and the `data-source` value of it or its nearest ancestor."""

    element: Any
    source_index: int | None
    resolution: float = 0  # of a raster image, in pixels per inch


@allow_deep_recursion()
def measure_content_extent(page: Any) -> tuple[float, float]:
    """Return the top and bottom of the text and images, as fractions of the page area's height."""
    page_box = page._page_box
    area_top = page_box.content_box_y()
    edges = []
    for root in page_box.children[0].children:
        for box in root.descendants(placeholders=True):
            if hasattr(box, "text") or hasattr(box, "replacement"):
                edges += [box.position_y - area_top, box.position_y + box.height - area_top]
    return min(edges, default=0) / page_box.height, max(edges, default=0) / page_box.height


def measure_fill_ratio(page: Any) -> float:
    """Return the fraction of the page area's height that the content reaches."""
    return measure_content_extent(page)[1]


def get_page_area_bottom(page: Any) -> float:
    """Return the distance from the page top to the bottom margin, in CSS pixels."""
    return float(page._page_box.content_box_y() + page._page_box.height)


@allow_deep_recursion()
def measure_child_blocks(page: Any, parent_tag: str, label_attribute: str) -> list[BlockExtent]:
    """Return the children of the first `parent_tag` element, labeled by `label_attribute`."""
    boxes = page._page_box.descendants()
    parent = next((box for box in boxes if box.element_tag == parent_tag), None)
    if parent is None:
        return []
    return [
        BlockExtent(
            tag=box.element_tag,
            label=box.element.get(label_attribute),
            top=box.border_box_y(),
            bottom=box.border_box_y() + box.border_height(),
        )
        for box in parent.children
    ]


def remove_nested_links(page: Any) -> None:
    """Keep one link for each `<a>`; WeasyPrint adds a wrongly tagged one for each descendant."""
    page.links = [link for link in page.links if link[3].element_tag == "a"]


def set_bleed(page: Any, bleed: float) -> None:
    """Crop the bleed of `page`, which its background has already filled, to `bleed` points."""
    page.bleed = dict.fromkeys(page.bleed, bleed / POINTS_PER_PIXEL)


def has_forced_break(page: Any) -> bool:
    """Return whether the author ended `page` with a `page-break` element."""
    blocks = [block for body in page._page_box.children[0].children for block in body.children]
    return any(block.element.get("class") == "page-break" for block in blocks)


def list_bleeding_edges(page: Any) -> set[str]:
    """Return the positions, "bottom" or "page", of the figures that cover the foot of `page`."""
    area_bottom = get_page_area_bottom(page)
    return {
        box.page_edge
        for box in page._page_box.children[0].children
        if hasattr(box, "page_edge") and box.border_box_y() + box.border_height() > area_bottom + 2
    }


def _measure_resolution(box: Any) -> float:
    image: Any = getattr(box, "replacement", None)
    if not hasattr(image, "get_x_object") or not (box.width and box.height):  # not a raster
        return 0
    densities = image.width / box.width, image.height / box.height
    select_density = max if box.style["object_fit"] == "contain" else min
    return float(select_density(densities) * 72 / POINTS_PER_PIXEL)


@allow_deep_recursion()
def list_sourced_elements(page: Any) -> list[SourcedElement]:
    """Return the images of `page`, and its elements that have a `data-source` attribute."""
    elements = []

    def visit_box(box: Any, source_index: int | None) -> None:
        source = None if box.element is None else box.element.get("data-source")
        source_index = source_index if source is None else int(source)
        resolution = _measure_resolution(box)
        if source is not None or resolution:
            elements.append(SourcedElement(box.element, source_index, resolution))
        for child in box.children:
            visit_box(child, source_index)

    visit_box(page._page_box.children[0], None)
    return elements
