"""Extract the pipe tables and HTML tables in a Markdown document as grids of text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from html import unescape

from markdown_it.token import Token

from glitchpress.compiler.loading.readers.sheets import Cell
from glitchpress.compiler.loading.tables.obsidian_dice import convert_dice_spans
from glitchpress.compiler.markdown.parser import extract_plain_text, get_line_number
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.limits import MAX_COLUMNS

_TABLE_TAG_PATTERN = re.compile(
    r"<(?P<slash>/?)(?P<name>table|caption|tr|td|th)\b(?P<attributes>[^<>]*)>", re.IGNORECASE
)
_BLOCK_TAG_PATTERN = re.compile(r"</?(?:br|p|li|div|h[1-6]|td|th|hr)\b[^<>]*>", re.IGNORECASE)
_CAPTION_PATTERN = re.compile(r"Table: .{1,200}|\*\*[^*]{1,80}\*\*:?")
_MAX_COLSPAN = 12
_MAX_INTRODUCTION_LENGTH = 600


@dataclass
class Grid:
    """Hold one table's cells, its caption and the headings above it."""

    location: SourceLocation
    headings: tuple[str, ...]  # outermost first
    caption: str = ""
    rows: list[list[Cell]] = field(default_factory=list)
    introduction: str = ""  # the end of the text between the previous table or heading and it
    header_width: int = 0  # set for pipe tables, whose rows may have extra cells


def extract_html_text(html: str) -> str:
    """Return the text of `html` on one line."""
    without_tags = re.sub(r"<[A-Za-z/!][^<>]*>", "", _BLOCK_TAG_PATTERN.sub(" ", html))
    return " ".join(unescape(without_tags).split())


def _parse_span(attributes: str, name: str) -> int:
    match = re.search(rf"""{name}\s*=\s*["']?([0-9]{{1,3}})""", attributes, re.IGNORECASE)
    return max(1, int(match[1])) if match else 1


class _HtmlTableParser:
    """Parse HTML tables incrementally, since a blank line splits one into several tokens."""

    def __init__(self) -> None:
        self.depth = 0
        self.grid = Grid(SourceLocation(""), ())
        self.open_cell: tuple[str, str, SourceLocation] | None = None  # tag, attributes, location
        self.cell_fragments: list[str] = []
        # By column: a cell with a rowspan, and the number of the first row after it.
        self.row_spans: dict[int, tuple[Cell, int]] = {}

    def feed(self, html: str, context: Grid) -> Iterator[Grid]:
        """Yield each grid that starts in `html`, with the headings and caption of `context`."""
        offset, line = 0, context.location.line
        for tag in _TABLE_TAG_PATTERN.finditer(html):
            self.cell_fragments.append(f"{html[offset : tag.start()]} ")
            line += html.count("\n", offset, tag.end())
            offset = tag.end()
            name, is_start_tag = tag["name"].lower(), not tag["slash"]
            location = SourceLocation(context.location.file, line)
            if name == "table" and is_start_tag:
                self.depth += 1
                if self.depth == 1:
                    self.grid = replace(context, location=location, rows=[])
                    self.row_spans = {}
                    yield self.grid
            elif self.depth == 1:  # a nested table is only text in its cell
                self._close_cell()
                if name == "tr" and is_start_tag:
                    self.grid.rows.append([])
                elif is_start_tag:
                    self.open_cell = name, tag["attributes"], location
                    self.cell_fragments = []
            if name == "table" and not is_start_tag:
                self.depth = max(0, self.depth - 1)
        self.cell_fragments.append(f"{html[offset:]} ")

    def _close_cell(self) -> None:
        if not self.open_cell:
            return
        name, attributes, location = self.open_cell
        self.open_cell = None
        cell = Cell(extract_html_text("".join(self.cell_fragments)), location)
        if name == "caption":
            self.grid.caption = cell.text
            return
        if not self.grid.rows or len(self.grid.rows[-1]) >= MAX_COLUMNS:
            return
        row, row_number = self.grid.rows[-1], len(self.grid.rows)
        while len(row) in self.row_spans:
            spanning_cell, end_row_number = self.row_spans[len(row)]
            if end_row_number <= row_number:
                break
            row.append(spanning_cell)
        self.row_spans[len(row)] = cell, row_number + _parse_span(attributes, "rowspan")
        colspan = min(_parse_span(attributes, "colspan"), _MAX_COLSPAN)
        row.append(cell)
        row += [Cell("", location)] * (colspan - 1)


def extract_grids(tokens: Sequence[Token], file: str, title: str) -> list[Grid]:
    """Return every table in `tokens`. `title`, if not empty, counts as the outermost heading."""
    grids: list[Grid] = []
    headings = {"h0": title} if title else {}
    html_parser = _HtmlTableParser()
    caption = introduction = ""
    is_in_pipe_table = False
    introduced_count = 0  # the number of grids before `introduction`

    def create_grid(token: Token) -> Grid:
        location = SourceLocation(file, get_line_number(token))
        return Grid(location, tuple(headings.values()), caption, introduction=introduction)

    for previous, token in zip([None, *tokens], tokens, strict=False):
        if token.tag in ("td", "th"):  # most tokens
            continue
        if token.type == "table_open":
            grids.append(create_grid(token))
            is_in_pipe_table = True
        elif token.type == "table_close":
            grids[-1].header_width = len(grids[-1].rows[0])
            is_in_pipe_table, caption = False, ""
        elif token.type == "tr_open":
            grids[-1].rows.append([])
        elif token.type == "html_block" or (html_parser.depth and token.type == "code_block"):
            grids += html_parser.feed(token.content, create_grid(token))
            caption = ""
        elif token.type != "inline" or not previous:
            continue
        elif is_in_pipe_table:
            text = extract_plain_text(convert_dice_spans(token))
            row = grids[-1].rows[-1]
            # A blank key already continues the row above, so the first column is not repeated.
            if row and previous.meta.get("is_continuation"):
                text = grids[-1].rows[-2][len(row)].text
            row.append(Cell(text, SourceLocation(file, get_line_number(token))))
        elif html_parser.depth:
            has_table_tags = _TABLE_TAG_PATTERN.search(token.content)
            html = token.content if has_table_tags else extract_plain_text(token)
            grids += html_parser.feed(html, create_grid(token))
        elif previous.type == "heading_open":
            headings = {tag: text for tag, text in headings.items() if tag < previous.tag}
            headings[previous.tag] = extract_plain_text(token)
            caption = introduction = ""
        elif _CAPTION_PATTERN.fullmatch(token.content.strip()):
            caption = extract_plain_text(token).removeprefix("Table: ").strip("*: ")
        else:
            earlier_text = introduction if introduced_count == len(grids) else ""
            introduction = f"{earlier_text} {extract_plain_text(token)}"[-_MAX_INTRODUCTION_LENGTH:]
            caption, introduced_count = "", len(grids)
    return grids
