"""Choose page breaks that leave no large gap and put nothing past the page's bottom margin.

A document opts in with `<html data-adaptive>`, except for the fix of overflowing CSS floats.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any

from glitchpress.compiler.pdf.weasy.page_floats import PageFloat

# An unbreakable block is split if moving it would leave less of the page filled than this.
_MIN_FILL_BEFORE_TABLE = 0.36
_MIN_FILL_BEFORE_BLOCK = 0.5
# The smallest scale of a figure that can, or cannot, move to the next page instead.
_MIN_MOVABLE_FIGURE_SCALE = 0.75
_MIN_FIGURE_SCALE = 0.5


@contextmanager
def _override_style(box: Any, name: str, value: Any) -> Iterator[None]:
    original = box.style[name]
    box.style[name] = value
    try:
        yield
    finally:
        box.style[name] = original


@dataclass(slots=True)
class _Block:
    """Hold the arguments of one `block_level_layout` call, so that it can be repeated."""

    weasyprint: Any
    lay_out_original: Callable[..., Any]
    context: Any
    box: Any
    bottom_space: float
    arguments: tuple[Any, ...]  # skip_stack and those after it
    position: tuple[float, float]
    initial_margins: list[float]

    @property
    def page_height(self) -> float:
        return float(self.context.style_for.initial_page_sizes["area"][1])

    @property
    def available_height(self) -> float:
        return float(self.context.page_bottom - self.bottom_space - self.position[1])

    def lay_out(self, bottom_space: float | None = None, box: Any = None) -> Any:
        """Lay out the block, or `box` in its position, from the initial state."""
        box = box or self.box
        box.position_x, box.position_y = self.position
        self.arguments[5][:] = self.initial_margins  # the parent holds this list
        space = self.bottom_space if bottom_space is None else bottom_space
        return self.lay_out_original(self.context, box, space, *self.arguments)

    def discard(self, result: Any) -> None:
        """Remove the floats and list markers of `result` from the page."""
        if result[0] is not None:
            remove_placeholders = self.weasyprint.layout.block.remove_placeholders
            remove_placeholders(self.context, [result[0]], *self.arguments[3:5])


def _move_overflowing_float(block: _Block, result: Any, float_count: int) -> Any:
    """End the page before a float in `block` that WeasyPrint lets run past the bottom."""
    context = block.context
    for shape in context.excluded_shapes[float_count:]:
        bottom = shape.content_box_y() + shape.height
        if context.overflows_page(block.bottom_space, bottom) and shape.height < block.page_height:
            block.discard(result)
            return block.lay_out(context.page_bottom - shape.position_y + 1)
    return result


def _is_empty_start(block: _Block, result: Any) -> bool:
    """Return whether `block` starts with a float that moved to the next page without it."""
    box, resume_at = result[:2]
    skip_stack, _, page_is_empty = block.arguments[:3]
    if box is None or resume_at is None or skip_stack is not None or page_is_empty:
        return False
    is_empty = all(child.is_absolutely_positioned() for child in box.children)
    return is_empty and any(child.is_floated() for child in block.box.children[:2])


def _should_split(block: _Block) -> bool:
    """Return whether an unbreakable block that does not fit should start on this page anyway."""
    page_height = block.page_height
    is_table = isinstance(block.box, block.weasyprint.formatting_structure.boxes.TableBox)
    min_fill = _MIN_FILL_BEFORE_TABLE if is_table else _MIN_FILL_BEFORE_BLOCK
    if block.available_height > (1 - min_fill) * page_height:
        return True
    if block.available_height < 0.15 * page_height:
        return False
    on_empty_page = block.lay_out(block.bottom_space + block.available_height - page_height)
    block.discard(on_empty_page)
    return on_empty_page[0] is None


def _defer_figure(block: _Block, edge: str, *, is_next_page: bool) -> Any:
    """Return an empty box that tells page_floats.py to place the figure of `block`."""
    result = block.lay_out(box=block.box.copy_with_children([]))
    marker = result[0]
    marker.page_float = PageFloat(edge, block.box.children[0], is_next_page)
    marker.style = marker.style.copy()
    marker.style["break_after"] = "avoid"  # a heading before the marker stays with the text after
    return result


def _find_image(box: Any) -> Any:
    return next((child for child in box.descendants() if hasattr(child, "replacement")), None)


def _fit_figure(block: _Block, is_movable: bool) -> Any:
    """Scale down a figure that does not fit, or else move it and let the text fill the page."""
    unbounded = block.lay_out(-inf)
    block.discard(unbounded)
    figure, image = unbounded[0], _find_image(unbounded[0])
    is_movable = is_movable and not block.context.in_column
    if image is not None:
        bottom = figure.border_box_y() + figure.border_height()
        height = image.height - (bottom - block.position[1] - block.available_height) - 1
        min_scale = _MIN_MOVABLE_FIGURE_SCALE if is_movable else _MIN_FIGURE_SCALE
        if height >= image.height * min_scale:
            max_height = block.weasyprint.css.properties.Dimension(height, "px")
            with _override_style(_find_image(block.box), "max_height", max_height):
                return block.lay_out()
    return _defer_figure(block, "top", is_next_page=True) if is_movable else block.lay_out()


def _remove_continuation_row(table: Any) -> Any:
    """Return `table` without the header row that only its later fragments show."""
    header, *groups = table.children
    if not header.children or header.children[0].element.get("class") != "continued":
        return table
    rows = header.children[1:]
    return table.copy_with_children([header.copy_with_children(rows), *groups] if rows else groups)


def _lay_out_table_start(block: _Block) -> Any:
    table = block.box
    block.box = _remove_continuation_row(table)
    context = block.context
    ends_page = context.in_column and getattr(context, "is_last_column", False)
    is_kept = ends_page and "data-keep-on-page" in table.element.attrib
    with _override_style(
        table, "break_inside", "avoid" if is_kept else table.style["break_inside"]
    ):
        result = _lay_out_adaptively(block)
    # Resume positions are indexes into the original table, which can have one more row group.
    offset = len(table.children) - len(block.box.children)
    if result[0] is None or not offset:
        return result
    for group in result[0].children:
        group.index += offset
    resume_at = result[1] and {index + offset: rest for index, rest in result[1].items()}
    return result[0], resume_at, *result[2:]


def _lay_out_adaptively(block: _Block) -> Any:
    box = block.box
    placement = box.element.get("data-placement") if box.element is not None else None
    if placement in ("top", "bottom", "page"):
        return _defer_figure(block, placement, is_next_page=False)
    if placement == "spot":
        result = block.lay_out(-inf, box.copy_with_children([]))
        result[0].spot_figure = box.children[0]
        return result
    result = block.lay_out()
    if result[0] is not None or getattr(block.context, "is_balancing", False):
        return result
    if placement:
        return _fit_figure(block, placement == "movable")
    is_unbreakable = box.style["break_inside"] == "avoid" and box.element_tag != "figure"
    if is_unbreakable and _should_split(block):
        with _override_style(box, "break_inside", "auto"):
            return block.lay_out()
    return result


def patch_fragmentation(weasyprint: Any) -> None:
    """Replace `block_level_layout` for the children of block containers."""
    lay_out_original = weasyprint.layout.block.block_level_layout
    table_type = weasyprint.formatting_structure.boxes.TableBox

    def lay_out_block(
        context: Any, box: Any, bottom_space: float, *arguments: Any, **keywords: Any
    ) -> Any:
        if len(arguments) < 6:  # a call from flex or grid layout
            return lay_out_original(context, box, bottom_space, *arguments, **keywords)
        position, margins = (box.position_x, box.position_y), list(arguments[5])
        block = _Block(
            weasyprint, lay_out_original, context, box, bottom_space, arguments, position, margins
        )
        float_count = len(context.excluded_shapes)
        if not getattr(context, "is_adaptive", False):
            result = block.lay_out()
        elif isinstance(box, table_type) and box.children and arguments[0] is None:
            result = _lay_out_table_start(block)
        else:
            result = _lay_out_adaptively(block)
        if result[0] is not None and len(context.excluded_shapes) > float_count:
            result = _move_overflowing_float(block, result, float_count)
        if _is_empty_start(block, result):  # it would leave its heading at the foot of the page
            block.discard(result)
            return None, None, {"break": "any", "page": None}, [], False, result[5]
        return result

    weasyprint.layout.block.block_level_layout = lay_out_block
