"""Draw the sheet that measures a duplex printer's offset between front and back."""

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.text import Text, TextStyle
from glitchpress.compiler.cards.sizes import MAX_BACK_OFFSET_MM
from glitchpress.compiler.views.paper import MM


def draw_calibration_front(document: Document) -> None:
    """Draw a cross at the page center, which is the same point for either flip edge."""
    x, y = document.width / 2, document.height / 2
    arm_length = 45 * MM
    document.draw_line(x - arm_length, y, x + arm_length, y, line_width=0.9)
    document.draw_line(x, y - arm_length, x, y + arm_length, line_width=0.9)
    _draw_instructions(
        document,
        "Calibration: front",
        "Print both pages on one sheet, at 100%, turning it on the same edge as your cards will."
        " Then read the back.",
    )


def draw_calibration_back(document: Document, offset_mm: tuple[float, float]) -> None:
    """Draw two scales, on which the front's cross shows the correction to `offset_mm`."""
    _draw_scales(document)
    if any(offset_mm):
        offset_text = ",".join(f"{mm:g}" for mm in offset_mm)
        next_step = (
            f"This page was already moved by {offset_text}. If both read 0, that offset is right."
            " If not, add the readings to it."
        )
    else:
        next_step = "If X reads 2 and Y reads -1.5, print your cards with --back-offset 2,-1.5"
    _draw_instructions(
        document,
        "Calibration: back",
        "Hold the sheet up to a lamp, with this side towards you and these words upright. Read, in"
        f" millimetres, where the cross on the other side meets scale X and scale Y. {next_step}",
    )


def _draw_scales(document: Document) -> None:
    center_x, center_y = document.width / 2, document.height / 2
    x_scale_y, y_scale_x = center_y - 25 * MM, center_x + 25 * MM
    for mm in range(-MAX_BACK_OFFSET_MM, MAX_BACK_OFFSET_MM + 1):
        is_major_tick = mm % 5 == 0
        tick_length = (5 if is_major_tick else 3) * MM
        x, y = center_x + mm * MM, center_y + mm * MM
        document.draw_line(x, x_scale_y, x, x_scale_y - tick_length, line_width=0.3)
        document.draw_line(y_scale_x, y, y_scale_x + tick_length, y, line_width=0.3)
        if is_major_tick:
            document.draw_label(x, x_scale_y - 6 * MM, str(mm), 7, anchor="middle")
            document.draw_label(y_scale_x + 6 * MM, y + 2.4, str(mm), 7)
    document.draw_label(center_x - 16 * MM, x_scale_y, "X", 14, bold=True, anchor="middle")
    document.draw_label(
        y_scale_x + 2.5 * MM, center_y + 18 * MM, "Y", 14, bold=True, anchor="middle"
    )


def _draw_instructions(document: Document, title: str, text: str) -> None:
    left, width = 25 * MM, document.width - 50 * MM
    document.draw_label(left, 30 * MM, title, 18, font="display", bold=True)
    Text.from_content(document.fonts, text, width, TextStyle(10.5)).draw(document, left, 34 * MM)
