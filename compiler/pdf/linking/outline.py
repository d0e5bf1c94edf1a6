"""Write a PDF's bookmarks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydyf import String

from glitchpress.compiler.pdf.linking.writer import PdfWriter


@dataclass(frozen=True, slots=True)
class OutlineItem:
    """Hold a bookmark."""

    title: str
    destination: bytes  # from `Linker.format_destination`
    is_open: bool = False
    children: list[OutlineItem] = field(default_factory=list)


def _count_visible_items(items: Sequence[OutlineItem]) -> int:
    return len(items) + sum(_count_visible_items(item.children) for item in items if item.is_open)


def _add_children(
    writer: PdfWriter, items: Sequence[OutlineItem], parent_number: int, *, is_open: bool
) -> bytes:
    """Write `items`, and return the entries by which their parent refers to them."""
    if not items:
        return b""
    numbers = writer.reserve_numbers(len(items))
    bodies = []
    for number, item in zip(numbers, items, strict=True):
        entries = b"/Title%s/Dest%s" % (String(item.title).data, item.destination)
        entries += b"/Parent %d 0 R" % parent_number
        for key, sibling_number in ((b"Prev", number - 1), (b"Next", number + 1)):
            if sibling_number in numbers:
                entries += b"/%s %d 0 R" % (key, sibling_number)
        entries += _add_children(writer, item.children, number, is_open=item.is_open)
        bodies.append(b"<<%s>>" % entries)
    writer.set_objects(numbers, bodies)
    count = _count_visible_items(items) * (1 if is_open else -1)
    return b"/First %d 0 R/Last %d 0 R/Count %d" % (numbers[0], numbers[-1], count)


def add_outline(writer: PdfWriter, items: Sequence[OutlineItem]) -> int:
    """Write the tree of `items`, and return the number of its root."""
    [number] = writer.reserve_numbers(1)
    entries = _add_children(writer, items, number, is_open=True)
    writer.set_objects([number], [b"<</Type/Outlines%s>>" % entries])
    return number
