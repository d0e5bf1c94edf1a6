"""Convert mammoth's paragraphs, lists and tables to Markdown blocks."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from mammoth import documents

from glitchpress.compiler.loading.readers.word.inlines import InlineConverter
from glitchpress.compiler.loading.readers.word.paragraphs import (
    Paragraph,
    describe_paragraph,
    get_text,
    iterate_descendants,
)
from glitchpress.schemas.limits import MAX_COLUMNS
from glitchpress.schemas.text import slugify

type Block = Paragraph | documents.Table

_DISPLAY_TAGS = ("strong", "em", "u")  # the theme decides how a heading looks
_TYPED_MARKER_PATTERN = re.compile(r"(?:[•●◦▪·-]|\\\*|(\d{1,4}[.)]))\s+(?=\S)")
_BOX_CLASSES = {
    "read-aloud": "read-aloud",
    "boxed-text": "read-aloud",
    "sidebar": "sidebar",
    "example": "example",
}
_CODE_STYLES = ("preformatted-text", "html-preformatted", "source-code")
_QUOTE_STYLES = ("quote", "intense-quote", "block-text", "quotations", "block-quotation")


def describe_blocks(elements: Iterable[Any]) -> list[Block]:
    """Return the paragraphs and tables among `elements`."""
    return [
        describe_paragraph(element) if isinstance(element, documents.Paragraph) else element
        for element in elements
        if isinstance(element, documents.Paragraph | documents.Table)
    ]


def _escape_line_start(line: str) -> str:
    """Escape what would start a list, a rule, a definition or a directive."""
    return re.sub(r"^(\d*)((?<=\d)[.)](?=\s|$)|(?<!\d)[-+=:%])", r"\1\\\2", line)


def _format_cell(cell: Any, inlines: InlineConverter, ignored_tags: tuple[str, ...]) -> str:
    lines = []
    for element in iterate_descendants(cell):  # a nested table becomes one line for each cell
        if isinstance(element, documents.Paragraph):
            paragraph = describe_paragraph(element)
            marker = f"{paragraph.marker.replace('-', '•')} " if paragraph.marker else ""
            text = "<br>".join(inlines.convert_paragraph(element, ignored_tags))
            # An automatic number alone in a cell is the roll of that row.
            lines.append(marker + text if text else marker.strip(" .•"))
    return "<br>".join(filter(None, lines))


def _build_grid(rows: list[Any], inlines: InlineConverter, has_header: bool) -> list[list[str]]:
    """Return the Markdown between each pair of pipes, with `||` and `^` for merged cells."""
    grid = []
    continuations: dict[int, tuple[int, list[str]]] = {}  # by column: the last row, and its texts
    for row_index, row in enumerate(rows):
        is_header = has_header and not row_index
        texts: list[str] = []
        for cell in [*row.children, None]:
            while (continuation := continuations.get(len(texts))) and continuation[0] >= row_index:
                texts += continuation[1]
            if cell is None:
                break
            covered_texts = [""] * (min(cell.colspan, MAX_COLUMNS) - 1)
            marker = "  " if is_header else " ^"  # a cell cannot span the header and the body
            continuations[len(texts)] = row_index + cell.rowspan - 1, [marker, *covered_texts]
            text = _format_cell(cell, inlines, () if row_index else ("strong",))
            texts += [f" {text} ", *covered_texts]
        grid.append(texts)
    return grid


def _format_table(table: Any, inlines: InlineConverter) -> str:
    rows = [row for row in table.children if isinstance(row, documents.TableRow) and row.children]
    cells = [cell for row in rows for cell in row.children]
    if len(cells) <= 1:  # Word users draw a box as a table of one cell
        content = format_blocks(describe_blocks(cells[0].children), inlines) if cells else ""
        return content and f"::: sidebar\n\n{content}\n\n:::"
    title = ""
    if len(rows[0].children) == 1 < len(rows[1].children):
        title = _format_cell(rows.pop(0).children[0], inlines, _DISPLAY_TAGS)
    first_text = _format_cell(rows[0].children[0], inlines, _DISPLAY_TAGS)
    has_header = rows[0].is_header or not re.fullmatch(r"[\d\s–-]+", first_text)
    grid = _build_grid(rows, inlines, has_header)
    width = max(map(len, grid))
    header = grid.pop(0) if has_header else []
    lines = [header + ["  "] * (width - len(header)), [" --- "] * width, *grid]
    markdown = "\n".join(f"|{'|'.join(line)}|" for line in lines)
    return f"<strong>{title}</strong>\n\n{markdown}" if title else markdown


def _format_heading(paragraph: Paragraph, inlines: InlineConverter) -> str:
    text = " ".join(inlines.convert_paragraph(paragraph.element, _DISPLAY_TAGS))
    has_number = paragraph.marker not in ("", "-") and not paragraph.depth
    number = f"{paragraph.marker} " if has_number else ""
    return f"{'#' * (paragraph.level or 1)} {number}{text}"


class _ParagraphWriter:
    """Format consecutive paragraphs, and track the list items that are open."""

    def __init__(self) -> None:
        self._open_items: list[tuple[int, int]] = []  # the depth and content indent of each
        self._follows_subtitle = False

    def _choose_separator(self, paragraph: Paragraph, marker: str) -> str:
        depths = [depth for depth, _ in self._open_items]
        if paragraph.is_subtitle and self._follows_subtitle:
            return "\n"
        if not marker or not depths:
            return "\n\n"
        if marker[0].isalpha():
            return "  \n" if depths[-1] < paragraph.depth else "\n\n"
        # Markdown lets only a list that starts at 1 interrupt its parent's paragraph.
        return "\n" if paragraph.depth in depths or marker in ("-", "1.") else "\n\n"

    def format_paragraph(self, paragraph: Paragraph, lines: list[str]) -> str:
        """Return `lines` as Markdown, after the line breaks that separate it from the last."""
        marker = paragraph.marker
        if not marker and len(lines) == 1 and (typed := _TYPED_MARKER_PATTERN.match(lines[0])):
            marker, lines = typed[1] or "-", [lines[0][typed.end() :]]
        separator = self._choose_separator(paragraph, marker)
        self._follows_subtitle = paragraph.is_subtitle
        parents = [item for item in self._open_items if marker and item[0] < paragraph.depth]
        indent = parents[-1][1] if parents else 0
        prefix = " " * indent + (marker and f"{marker} ")
        # Markdown has no lettered lists, so such an item is a line of its parent.
        if marker and not marker[0].isalpha():
            indent = len(prefix)
            parents.append((paragraph.depth, indent))
        self._open_items = parents
        return separator + prefix + f"  \n{' ' * indent}".join(map(_escape_line_start, lines))


def _iterate_parts(blocks: Iterable[Block], inlines: InlineConverter) -> Iterator[str]:
    writer = _ParagraphWriter()
    for block in blocks:
        if not isinstance(block, Paragraph):
            writer = _ParagraphWriter()
            yield f"\n\n{_format_table(block, inlines)}"
        elif block.level:
            writer = _ParagraphWriter()
            yield f"\n\n{_format_heading(block, inlines)}"
        else:
            ignored_tags = _DISPLAY_TAGS if block.is_subtitle else ()
            if lines := inlines.convert_paragraph(block.element, ignored_tags):
                yield writer.format_paragraph(block, lines)


def _get_container(block: Block) -> str:
    style = slugify(block.style) if isinstance(block, Paragraph) else ""
    if style in _CODE_STYLES:
        return "code"
    return "quote" if style in _QUOTE_STYLES else _BOX_CLASSES.get(style, "")


def _format_code(blocks: Iterable[Block]) -> str:
    text = "\n".join(get_text(block.element) for block in blocks if isinstance(block, Paragraph))
    fence = "```" + max(re.findall("`+", text), default="")
    return f"{fence}\n{text}\n{fence}" if text.strip() else ""


def format_blocks(blocks: list[Block], inlines: InlineConverter) -> str:
    """Return `blocks` as Markdown. Consecutive paragraphs in a box or quote style share one box."""
    sections = []
    for container, group in groupby(blocks, _get_container):
        if container == "code":
            sections.append(_format_code(group))
            continue
        text = "".join(_iterate_parts(group, inlines)).strip("\n")
        if text and container == "quote":
            text = "> " + text.replace("\n", "\n> ")
        elif text and container:
            text = f"::: {container}\n\n{text}\n\n:::"
        sections.append(text)
    return "\n\n".join(filter(None, sections))
