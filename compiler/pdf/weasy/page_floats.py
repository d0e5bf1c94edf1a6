"""Place figures at the top or bottom of a page, or on their own page, while text fills the rest.

WeasyPrint has no page floats. fragmentation.py leaves a marker in the flow for each such figure,
and this module reserves space for it on the marker's page or on a later one.

The root's `data-page-limits` is a JSON list of page indexes and the fraction of each to fill.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from glitchpress.compiler.pdf.weasy.spot_art import iter_spot_figures, place_spot_figure

_MAX_RESERVED_FRACTION = 0.65  # of the page area, for a top and a bottom figure together


@dataclass(frozen=True, slots=True)
class PageFloat:
    """Hold a figure's box before layout, and its position: "top", "bottom" or "page"."""

    edge: str
    figure: Any
    is_next_page: bool  # it did not fit on its marker's page


def _iter_page_floats(box: Any) -> Iterator[PageFloat]:
    if page_float := getattr(box, "page_float", None):
        yield page_float
    elif box.element_tag not in ("p", "table"):
        for child in box.children:
            yield from _iter_page_floats(child)


@dataclass(slots=True)
class _PageLayout:
    """Lay out the flow and the figures of one page."""

    block_module: Any
    lay_out_original: Callable[..., Any]
    context: Any
    root: Any
    page: Any
    positioned_boxes: list[Any]
    page_is_empty: bool

    def lay_out_box(
        self, box: Any, top: float, bottom_space: float, resume_at: Any, is_empty: bool = False
    ) -> Any:
        """Lay out `box` from `top` pixels below the top margin; `is_empty` forces some to fit."""
        box.position_x, box.position_y = self.page.content_box_x(), self.page.content_box_y() + top
        lists: tuple[list[Any], ...] = self.positioned_boxes, self.positioned_boxes, []
        return self.lay_out_original(
            self.context, box, bottom_space, resume_at, self.page, is_empty, *lists
        )

    def lay_out_figure(self, page_float: PageFloat) -> Any:
        """Return the figure's box at its edge of the page."""
        figure = self.lay_out_box(page_float.figure, 0, -inf, None)[0]
        figure.page_edge = page_float.edge
        if page_float.edge == "bottom":
            figure.translate(dy=self.page.height - figure.margin_height())
        return figure

    def try_add_figure(self, figures: dict[str, Any], page_float: PageFloat) -> bool:
        """Add the figure to `figures`, by edge, if the page has space for it."""
        if page_float.edge in figures or "page" in figures:
            return False
        figure = self.lay_out_figure(page_float)
        total_height = sum(box.margin_height() for box in (figure, *figures.values()))
        if figures and total_height > _MAX_RESERVED_FRACTION * self.page.height:
            return False
        figures[page_float.edge] = figure
        return True

    def lay_out_flow(self, figures: dict[str, Any], resume_at: Any) -> Any:
        """Lay out the root box between `figures`."""
        top, bottom = (
            figures[edge].margin_height() if edge in figures else 0 for edge in ("top", "bottom")
        )
        limits = dict(json.loads(self.root.element.get("data-page-limits", "[]")))
        unused_height = self.page.height * (1 - limits.get(self.context.current_page - 1, 1))
        is_empty = self.page_is_empty and not figures
        return self.lay_out_box(self.root, top, max(bottom, unused_height), resume_at, is_empty)

    def discard(self, result: Any) -> None:
        """Remove the floats and list markers of `result` from the page."""
        boxes = self.positioned_boxes
        if result[0] is not None:
            self.block_module.remove_placeholders(self.context, [result[0]], boxes, boxes)

    def lay_out_page(self, queue: Sequence[PageFloat], resume_at: Any) -> tuple[Any, list[Any]]:
        """Return the layout result, and the figures that remain for later pages."""
        end_of_flow = {len(self.root.children): None}
        figures: dict[str, Any] = {}
        pending = list(queue)
        while pending and self.try_add_figure(figures, pending[0]):
            del pending[0]
        result: Any = (None,) if "page" in figures else self.lay_out_flow(figures, resume_at)
        if result[0] is not None:
            result = self.place_new_figures(result, figures, pending, resume_at)
            next_resume_at = result[1]
        elif figures:  # no text fits beside them
            result = self.lay_out_flow({}, end_of_flow)
            next_resume_at = None if resume_at == end_of_flow else resume_at
        else:
            return result, pending
        root = result[0]
        root.children = [*root.children, *figures.values()]
        if pending and next_resume_at is None:
            return (root, end_of_flow, {"break": "any", "page": None}, *result[3:]), pending
        return (root, next_resume_at, *result[2:]), pending

    def place_spot_art(self, root: Any, unused_figures: Sequence[Any]) -> list[Any]:
        """Add the latest spot art to `root` if it has space; return the figures still unused."""
        figures = [*unused_figures, *iter_spot_figures(root)]
        if figures and place_spot_figure(
            root, self.page, figures[-1], lambda box: self.lay_out_box(box, 0, -inf, None)[0]
        ):
            return figures[:-1]
        return figures

    def place_new_figures(
        self, result: Any, figures: dict[str, Any], pending: list[PageFloat], resume_at: Any
    ) -> Any:
        """Add each new figure to `figures` if its marker stays on the page, else to `pending`."""
        placed_count = 0
        for page_float in list(_iter_page_floats(result[0])):
            is_under_title = page_float.edge == "top" and resume_at is None
            if page_float.is_next_page or page_float.edge == "page" or is_under_title:
                break
            if pending or not self.try_add_figure(figures, page_float):
                break
            self.discard(result)
            result = self.lay_out_flow(figures, resume_at)
            if result[0] is None or len(list(_iter_page_floats(result[0]))) <= placed_count:
                del figures[page_float.edge]
                self.discard(result)
                result = self.lay_out_flow(figures, resume_at)
                break
            placed_count += 1
        pending += list(_iter_page_floats(result[0]))[placed_count:]
        return result


def patch_page_floats(layout_package: Any) -> None:
    """Replace the layout of each page's root box in `layout_package`: `weasyprint.layout`."""
    lay_out_original = layout_package.page.block_level_layout

    def lay_out_root(context: Any, box: Any, *args: Any, **kwargs: Any) -> Any:
        if not box.is_for_root_element or "data-adaptive" not in box.element.attrib:
            return lay_out_original(context, box, *args, **kwargs)
        _, resume_at, page, page_is_empty, positioned_boxes, *_ = args
        context.is_adaptive = True
        # WeasyPrint can lay out a page again, so each page keeps the queue that it starts with.
        queues = vars(context).setdefault("page_float_queues", {})
        layout = _PageLayout(
            layout_package.block,
            lay_out_original,
            context,
            box,
            page,
            positioned_boxes,
            page_is_empty,
        )
        page_number = context.current_page
        result, queues[page_number + 1] = layout.lay_out_page(
            queues.get(page_number, ()), resume_at
        )
        spots = vars(context).setdefault("unused_spot_figures", {})
        if result[0] is not None:
            spots[page_number + 1] = layout.place_spot_art(result[0], spots.get(page_number, ()))
        return result

    layout_package.page.block_level_layout = lay_out_root
