"""Convert the runs, links, notes and images of a mammoth paragraph to inline Markdown."""

import re
from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mammoth import documents
lazy from PIL import Image

from glitchpress.compiler.loading.images import ImageError, validate_image
from glitchpress.compiler.loading.readers.archives import MAX_EXPANDED_BYTES
from glitchpress.compiler.loading.readers.word.paragraphs import parse_annotation
from glitchpress.compiler.loading.source_reader import create_file_error
from glitchpress.compiler.markdown.escaping import escape_text

_WEB_FORMATS = ("image/png", "image/jpeg", "image/gif", "image/webp")
_VERBATIM = ("verbatim",)  # in place of the tags of a piece that is Markdown already
_CROP_UNITS = 100_000  # for the whole width or height
_MAX_SIZED_IMAGE_INCHES = 4.0  # a wider image spans the text, whatever the page size

type _Piece = tuple[tuple[str, ...], str, str]  # the HTML tags, the link target, the text


def _list_tags(run: Any) -> tuple[str, ...]:
    flags = {
        "strong": run.is_bold,
        "em": run.is_italic,
        "s": run.is_strikethrough,
        "u": run.is_underline,
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
    }
    return tuple(tag for tag, is_set in flags.items() if is_set)


def _wrap_text(text: str, opening: str, closing: str) -> str:
    """Enclose `text`, and leave its outer whitespace outside."""
    content = text.strip()
    return text.replace(content, f"{opening}{content}{closing}", 1) if content else text


def _convert_image(data: bytes, insets: list[int]) -> tuple[bytes, str]:
    """Return the image without the edges that Word crops, and its media type."""
    with Image.open(BytesIO(data)) as image:
        left, top, right, bottom = (max(inset, 0) / _CROP_UNITS for inset in insets)
        width, height = image.size
        box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
        image_format = "JPEG" if image.format == "JPEG" else "PNG"
        buffer = BytesIO()
        cropped = image.crop(box).convert("RGB" if image_format == "JPEG" else "RGBA")
        cropped.save(buffer, image_format, quality=95)
    return buffer.getvalue(), f"image/{image_format.lower()}"


class InlineConverter:
    """Convert paragraphs, and collect the notes that they refer to and the images left out."""

    def __init__(self, path: Path, anchors: dict[str, str]) -> None:
        self.path = path
        self.anchors = anchors  # of headings, by bookmark
        self.note_numbers: dict[tuple[str, str], int] = {}
        self.omitted_image_count = 0
        self._image_bytes = 0
        self._image_annotations: dict[str, str] = {}

    def _format_image(self, image: Any) -> str:
        annotations, self._image_annotations = self._image_annotations, {}
        try:
            with image.open() as file:  # raises ValueError for a linked image: nothing is fetched
                data, media_type = file.read(), image.content_type
            validate_image(BytesIO(data))
            insets = [int(inset) for inset in annotations.get("crop", "0 0 0 0").split()]
            if any(insets) or media_type not in _WEB_FORMATS:
                data, media_type = _convert_image(data, insets)
        except ImageError, KeyError, OSError, ValueError:
            self.omitted_image_count += 1
            return ""
        self._image_bytes += len(data)
        if self._image_bytes > MAX_EXPANDED_BYTES:
            message = f"the images may total at most {MAX_EXPANDED_BYTES // 10**6} MB. Split it."
            raise create_file_error(self.path, message)
        width = float(annotations.get("width", 0))
        side = annotations.get("side")  # of an image that is anchored, not inline
        is_sized = 0 < width <= _MAX_SIZED_IMAGE_INCHES
        float_class = f".{side} " if is_sized and side in ("left", "right") else ""
        attributes = f"{{{float_class}width={width}in}}" if is_sized else ""
        alt = escape_text(" ".join((image.alt_text or "").split()))
        markdown = f"![{alt}](data:{media_type};base64,{b64encode(data).decode()}){attributes}"
        return f"\n{markdown}\n" if side and not float_class else markdown

    def _find_target(self, link: Any) -> str:
        if link.href and re.match(r"https?:|mailto:", link.href, re.IGNORECASE):
            return quote(link.href, safe="%/:?#@&=+,;~")
        return f"#{self.anchors[link.anchor]}" if link.anchor in self.anchors else ""

    def _iterate_pieces(self, parent: Any, tags: tuple[str, ...], target: str) -> Iterator[_Piece]:
        for element in parent.children:
            match element:
                case documents.Run():
                    yield from self._iterate_pieces(element, _list_tags(element), target)
                case documents.Hyperlink():
                    for piece in self._iterate_pieces(element, tags, self._find_target(element)):
                        yield tuple(tag for tag in piece[0] if tag != "u"), *piece[1:]
                case documents.Text():
                    yield tags, target, re.sub(r"[\t\r\n]", " ", element.value)
                case documents.Tab():
                    yield tags, target, " "
                case documents.Break():
                    yield (), "", "\n" if element.break_type == "line" else " "
                case documents.Checkbox():
                    yield (), "", "☒" if element.checked else "☐"
                case documents.NoteReference():
                    key = (element.note_type, element.note_id)
                    number = self.note_numbers.setdefault(key, len(self.note_numbers) + 1)
                    yield _VERBATIM, "", f"[^{number}]"
                case documents.Image():
                    yield _VERBATIM, "", self._format_image(element)
                case documents.Bookmark():
                    self._image_annotations |= parse_annotation(element)

    def convert_paragraph(self, paragraph: Any, ignored_tags: tuple[str, ...] = ()) -> list[str]:
        """Return the non-empty lines of `paragraph` as Markdown, without `ignored_tags`."""
        pieces = (
            (tuple(tag for tag in tags if tag not in ignored_tags), target, text)
            for tags, target, text in self._iterate_pieces(paragraph, (), "")
        )
        output = []
        for (tags, target), group in groupby(pieces, itemgetter(0, 1)):
            text = "".join(piece[2] for piece in group)
            if tags != _VERBATIM:
                # Runs are joined first, because Word splits them anywhere, even inside `%%`.
                text = re.sub(r"^\(|!$", r"\\\g<0>", escape_text(text))
                for tag in tags:  # asterisks would not work next to punctuation
                    text = _wrap_text(text, f"<{tag}>", f"</{tag}>")
            output.append(_wrap_text(text, "[", f"]({target})") if target else text)
        return [line.strip() for line in "".join(output).split("\n") if line.strip()]
