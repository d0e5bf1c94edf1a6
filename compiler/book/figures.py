"""Turn an author's images into figures that wrap, bleed, fill a page or adapt to the space."""

from collections.abc import Iterator, Sequence

from lxml.html import HtmlElement

from glitchpress.compiler.html.transforms import mark_keep_with_next
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    add_class,
    create_element,
    get_text,
    has_class,
)

_PLACEMENTS = {"top": "top", "bottom": "bottom", "full-page": "page", "spot": "spot"}  # by class


def _get_placement(image: HtmlElement) -> str:
    return next((value for name, value in _PLACEMENTS.items() if has_class(image, name)), "")


def _is_wrapped(image: HtmlElement) -> bool:
    return has_class(image, "left") or has_class(image, "right")


def _position_figure(figure: HtmlElement, image: HtmlElement, is_movable: bool) -> HtmlElement:
    """Return `figure` as a float, or in the slot that weasy/fragmentation.py positions."""
    figure.classes.update(image.classes)
    if _is_wrapped(image):
        del image.attrib["class"]
        figure.set("style", image.attrib.pop("style", ""))
        return figure
    placement = _get_placement(image) or ("movable" if is_movable else "fixed")
    if placement == "bottom":  # its caption must precede it
        figure.append(image)
    class_name = "figure-slot wide" if has_class(figure, "wide") else "figure-slot"
    return create_element("div", figure, class_name=class_name, **{"data-placement": placement})


def _split_paragraph(paragraph: HtmlElement, is_movable: bool) -> Iterator[HtmlElement]:
    """Yield the figures of `paragraph`, and the paragraph if it has other content."""
    is_image_alone = len(paragraph) == 1 and not get_text(paragraph)
    for image in paragraph.findall("img"):
        if is_image_alone or _get_placement(image):
            image.drop_tree()
            image.tail = None
            yield _position_figure(create_element("figure", image), image, is_movable)
    if len(paragraph) > 0 or get_text(paragraph):
        yield paragraph


def _keep_neighbors_together(blocks: Sequence[HtmlElement]) -> None:
    """Keep a heading or introduction with its text across figures that are not in the flow."""
    previous: HtmlElement | None = None
    slots: list[HtmlElement] = []
    for block in blocks:
        if block.get("data-placement") in _PLACEMENTS.values():
            slots.append(block)
            continue
        if slots and previous is not None:
            mark_keep_with_next([previous, block])
            if previous.tag in HEADING_TAGS or has_class(previous, "keep-with-next"):
                for slot in slots:
                    add_class(slot, "keep-with-next")
        previous, slots = block, []


def create_figures(blocks: Sequence[HtmlElement]) -> list[HtmlElement]:
    """Return `blocks` with each image that is alone in a paragraph, or bleeds, as a figure."""
    result: list[HtmlElement] = []
    for index, block in enumerate(blocks):
        if block.tag not in ("p", "figure") or block.find("img") is None:
            result.append(block)
            continue
        # A figure stays in its own section, and under a heading or sentence that introduces it.
        neighbors = [*blocks[max(index - 1, 0) : index], *blocks[index + 1 : index + 2]]
        is_movable = (
            len(neighbors) == 2
            and not any(neighbor.tag in HEADING_TAGS for neighbor in neighbors)
            and not has_class(neighbors[0], "keep-with-next")
        )
        if block.tag == "figure":
            result.append(_position_figure(block, block.findall("img")[0], is_movable))
        else:
            result += _split_paragraph(block, is_movable)
    _keep_neighbors_together(result)
    return result
