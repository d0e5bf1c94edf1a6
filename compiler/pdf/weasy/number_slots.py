"""Draw numbers that are replaced in the finished fragment, without a second layout.

A slot is an element with `data-number-slot="KEY"` whose text is one zero for each digit. A comment
in the content stream records its key and the glyph ids of the ten digits in its font.
"""

import re
from collections.abc import Mapping
from string import digits
from typing import Any
from urllib.parse import quote, unquote

from glitchpress.compiler.pdf.linking.fragments import Fragment, Resource

_GLYPH_ID_LENGTH = 4  # hexadecimal characters
_GLYPHS_PATTERN = re.compile(rb"<([0-9a-f]*)>")
_SLOT_PATTERN = re.compile(rb"\[<([0-9a-f]+)>\] TJ\n%number-slot (\S+) ([0-9a-f]{40})")
_SLOT_COMMENT = b"%number-slot"
_UNFILLABLE_COMMENT = b"%unfillable-number-slot"


def _has_uniform_digits(line_break_module: Any, style: Any) -> bool:
    """Return whether every digit has the same width in `style`, with no spacing added."""
    layout = line_break_module.Layout(style)
    widths = set()
    for digit in digits:
        layout.set_text(digit)
        widths.add(line_break_module.line_size(layout.get_first_line()[0], style)[0])
    return len(widths) == 1 and style["letter_spacing"] in ("normal", 0)


def _convert_to_slot(operations: list[Any], key: str, digit_count: int) -> list[Any]:
    """Return `operations`, which show the ten digits, changed to show `digit_count` zeros."""
    shown = [item for item in operations if isinstance(item, bytes) and item.endswith(b"] TJ")]
    glyph_ids = b"".join(_GLYPHS_PATTERN.findall(shown[0])) if len(shown) == 1 else b""
    if len(glyph_ids) != len(digits) * _GLYPH_ID_LENGTH:
        return [*operations, _UNFILLABLE_COMMENT]
    zeros = glyph_ids[:_GLYPH_ID_LENGTH] * digit_count
    slot = b"[<%s>] TJ\n%s %s %s" % (zeros, _SLOT_COMMENT, quote(key).encode(), glyph_ids)
    return [slot if item is shown[0] else item for item in operations]


def patch_number_slots(weasyprint: Any) -> None:
    """Replace `draw_text`, so that it records each slot."""
    draw_original = weasyprint.draw.draw_text

    def draw_text(stream: Any, box: Any, *arguments: Any) -> None:
        key = None if box.element is None else box.element.get("data-number-slot")
        if key is None:
            draw_original(stream, box, *arguments)
        elif box.text == box.element.text and _has_uniform_digits(
            weasyprint.text.line_break, box.style
        ):
            start = len(stream.stream)
            box.pango_layout.text = digits  # this also adds every digit to the font's subset
            draw_original(stream, box, *arguments)
            stream.stream[start:] = _convert_to_slot(stream.stream[start:], key, len(box.text))
        else:
            draw_original(stream, box, *arguments)
            stream.stream.append(_UNFILLABLE_COMMENT)

    weasyprint.draw.draw_text = draw_text


def has_number_slots(content: bytes) -> bool:
    """Return whether the content stream `content` has a slot."""
    return _SLOT_COMMENT in content or _UNFILLABLE_COMMENT in content


def _fill_resource(resource: Resource, numbers: Mapping[str, int]) -> Resource:
    def fill_slot(match: re.Match[bytes]) -> bytes:
        zeros, key, glyph_ids = match.groups()
        number = str(numbers.get(unquote(key), ""))
        offsets = (int(digit) * _GLYPH_ID_LENGTH for digit in number)
        shown = b"".join(glyph_ids[offset : offset + _GLYPH_ID_LENGTH] for offset in offsets)
        return b"[<%s>] TJ" % shown if len(shown) == len(zeros) else match[0]

    if resource.data is None or not resource.needs_compression:
        return resource
    return resource._replace(data=_SLOT_PATTERN.sub(fill_slot, resource.data))


def fill_number_slots(fragment: Fragment, numbers: Mapping[str, int]) -> Fragment | None:
    """Return `fragment` with `numbers` in its slots, or None if one does not fit."""
    pages = [
        page._replace(content=_fill_resource(page.content, numbers)) for page in fragment.pages
    ]
    resources = [(key, _fill_resource(resource, numbers)) for key, resource in fragment.resources]
    filled = fragment._replace(pages=tuple(pages), resources=tuple(resources))
    streams = (resource.data for resource in filled.iter_resources() if resource.needs_compression)
    return None if any(map(has_number_slots, filter(None, streams))) else filled
