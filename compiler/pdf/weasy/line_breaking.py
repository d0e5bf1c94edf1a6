"""Work around two WeasyPrint 71 bugs that break a line too early or inside a word."""

from typing import Any


def _patch_trailing_space(inline_module: Any) -> None:
    """Keep a text run on its line if it fits except for a trailing space, as before a bold word."""
    split_original = inline_module.split_first_line

    def split_first_line(text: str, *args: Any, **kwargs: Any) -> Any:
        result = split_original(text, *args, **kwargs)
        # The result is (layout, length, resume_index, width, height, baseline).
        if result[2] and text.endswith(" ") and " " not in result[0].text:
            layout, length, resume_index, *metrics = split_original(text[:-1], *args, **kwargs)
            if resume_index is None:
                return layout, length, len(text.encode()), *metrics
        return result

    inline_module.split_first_line = split_first_line


def _patch_line_start(inline_module: Any) -> None:
    """Apply `overflow-wrap` only to the first word of a line.

    WeasyPrint applies it to all text in the line's first element, such as bold inside italic.
    """
    split_original = inline_module.split_inline_box
    split_text_original = inline_module.split_text_box

    def split_inline_box(context: Any, box: Any, position_x: float, *args: Any) -> Any:
        if isinstance(box, inline_module.boxes.LineBox):
            context.line_start_x = position_x
        return split_original(context, box, position_x, *args)

    def split_text_box(
        context: Any, box: Any, width: float | None, skip: int, is_line_start: bool = True
    ) -> Any:
        if is_line_start and width is not None:
            is_line_start = box.position_x <= context.line_start_x
        return split_text_original(context, box, width, skip, is_line_start)

    inline_module.split_inline_box = split_inline_box
    inline_module.split_text_box = split_text_box


def patch_line_breaking(inline_module: Any) -> None:
    """Patch `inline_module`, which is `weasyprint.layout.inline`."""
    _patch_trailing_space(inline_module)
    _patch_line_start(inline_module)
