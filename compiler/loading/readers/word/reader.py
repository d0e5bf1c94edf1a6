"""Read a .docx file with mammoth, and convert it to Markdown."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from textwrap import indent
from typing import Any

from lxml import etree
from mammoth import docx

from glitchpress.compiler.loading.outline import strip_heading_number
from glitchpress.compiler.loading.readers.archives import open_archive, pack_members, parse_xml
from glitchpress.compiler.loading.readers.word.blocks import describe_blocks, format_blocks
from glitchpress.compiler.loading.readers.word.inlines import InlineConverter
from glitchpress.compiler.loading.readers.word.paragraphs import Paragraph, assign_heading_levels
from glitchpress.compiler.loading.readers.word.preprocessing import (
    count_unsupported_objects,
    preprocess_part,
)
from glitchpress.compiler.loading.readers.word.styles import (
    WORD_NAMESPACE,
    ListCounter,
    StyleSheet,
    W,
)
from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.compiler.loading.text_decoding import clean_text
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.text import format_count, slugify

_MAX_TEXT_ELEMENTS = 200_000
_STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_UNUSED_PART_PATTERN = re.compile("glossary/|customXml/|stylesWithEffects")
_TEXT_PART_TAGS = (f"{W}document", f"{W}footnotes", f"{W}endnotes")


def _preprocess_members(members: dict[str, bytes], path: Path) -> int:
    """Rewrite the parts that hold text, and return the count of objects that cannot be printed."""
    # Parts are identified by their root element, because programs name them differently.
    roots = {
        name: parse_xml(data.replace(_STRICT_NAMESPACE, WORD_NAMESPACE.encode()))
        for name, data in members.items()
        if name.lower().endswith(".xml") and data and not _UNUSED_PART_PATTERN.search(name)
    }
    elements = (element for root in roots.values() for element in root.iter(f"{W}p", f"{W}r"))
    if next(islice(elements, _MAX_TEXT_ELEMENTS, None), None) is not None:
        limit = f"{_MAX_TEXT_ELEMENTS:,} paragraphs and runs of formatted text"
        raise create_file_error(path, f"a Word file may have at most {limit}. Split it.")
    roots_by_tag = {root.tag: root for root in roots.values()}
    styles = StyleSheet(roots_by_tag.get(f"{W}styles", etree.Element("absent")))
    lists = ListCounter(roots_by_tag.get(f"{W}numbering", etree.Element("absent")))
    object_count = 0
    for name, root in roots.items():
        if root.tag in _TEXT_PART_TAGS:
            preprocess_part(root, styles, lists)
            object_count += count_unsupported_objects(root)
            members[name] = etree.tostring(root)
    return object_count


def _iterate_notes(document: Any, inlines: InlineConverter) -> Iterator[str]:
    for key, number in list(inlines.note_numbers.items()):
        text = format_blocks(describe_blocks(document.notes.find_note(*key).body), inlines)
        yield f"[^{number}]: {indent(text, '    ').lstrip()}"


def convert_word_file(path: Path, root: Path, reader: SourceReader) -> str:
    """Return the visible text of `path` as Markdown, with its tracked changes accepted."""
    with open_archive(path, root, reader) as members:
        object_count = _preprocess_members(members, path)
        document = docx.read(pack_members(members)).value
        blocks = describe_blocks(document.children)
        paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
        assign_heading_levels(paragraphs)
        anchors = {
            bookmark: slugify(strip_heading_number(paragraph.text))
            for paragraph in paragraphs
            if paragraph.level
            for bookmark in paragraph.bookmarks
        }
        inlines = InlineConverter(path, anchors)
        body = format_blocks(blocks, inlines)
        markdown = "\n\n".join([body, *_iterate_notes(document, inlines)])
    if omitted_count := object_count + inlines.omitted_image_count:
        message = (
            f"{format_count(omitted_count, 'object')} cannot be printed. Replace each chart, "
            "diagram, linked image and EMF or WMF drawing with an embedded PNG or JPEG image."
        )
        reader.warnings.append(Diagnostic(SourceLocation(str(path)), message, "warning"))
    return clean_text(markdown) + "\n"
