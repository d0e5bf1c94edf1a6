"""Adapt rendered HTML to a website: cross-page links, responsive tables, collapsible lists."""

from collections import Counter
from collections.abc import Mapping, Sequence
from urllib.parse import quote, unquote

from lxml.html import HtmlElement

from glitchpress.compiler.html.column_widths import measure_columns
from glitchpress.compiler.html.tables import list_data_tables
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    add_class,
    create_element,
    get_text,
    has_class,
)
from glitchpress.compiler.site.pages import Page
from glitchpress.schemas.library import Record
from glitchpress.schemas.text import allocate_unique_id, slugify
from glitchpress.schemas.theme import Theme

# The container widths, in ems, below which the stylesheet can stack each row's cells vertically.
TABLE_BREAKPOINTS = (16, 20, 26, 34, 44, 56)
ROW_ANCHOR_PREFIX = "row--"
_MAX_ANCHOR_LENGTH = 40
_MAX_EXPANDED_ITEMS = 12  # a list or table with more items or rows is collapsed
_STAT_ROW_CHARACTER_COUNT = 20  # what fits across a phone's screen
_MAX_INLINE_STAT_LENGTH = 8  # in characters; a row of longer values overflows a phone's screen


def map_anchors_to_pages(pages: Sequence[Page]) -> dict[str, Page]:
    """Map each anchor to the first of `pages` that contains it."""
    pages_by_anchor: dict[str, Page] = {}
    for page in pages:
        for anchor in (page.anchor, *(element.get("id") for element in page.body.iter())):
            if anchor:
                pages_by_anchor.setdefault(anchor, page)
    return pages_by_anchor


def resolve_links(
    root: HtmlElement,
    page: Page,
    pages_by_anchor: Mapping[str, Page],
    anchor_aliases: Mapping[str, str],
) -> None:
    """Point each `#anchor` link in `root` at the page that contains the anchor, or unlink it."""
    for link in root.iter("a"):
        link.attrib.pop("data-to", None)
        href = link.get("href", "")
        if not href.startswith("#"):
            continue
        anchor = unquote(href[1:])
        if anchor not in pages_by_anchor:  # a link in a drawing may use any spelling of a heading
            anchor = anchor_aliases.get(anchor, "")
        target_page = pages_by_anchor.get(anchor)
        if target_page is None:
            del link.attrib["href"]
        elif target_page is page:
            link.set("href", f"#{quote(anchor)}")
        else:
            link.set("href", target_page.get_url(anchor))


def remove_source_locations(root: HtmlElement) -> None:
    """Remove the attributes that name the author's files."""
    for element in root.iter():
        for name in ("data-file", "data-line"):
            element.attrib.pop(name, None)


def find_title_cell(row: HtmlElement) -> HtmlElement | None:
    """Return the first cell of `row` that has text other than a number or dice."""
    return next((cell for cell in row if not has_class(cell, "number") and get_text(cell)), None)


def add_row_anchors(root: HtmlElement) -> None:
    """Give an id to each table row, and to each item of a long list, so that search can open it."""
    used_ids = Counter[str]()
    rows = [row for table in list_data_tables(root) for row in table.findall("tbody/tr")]
    items = root.xpath(f"(ul | ol)[count(li) > {_MAX_EXPANDED_ITEMS}]/li")
    for element in (*rows, *items):
        title = find_title_cell(element) if element.tag == "tr" else element
        has_anchor = "id" in element.attrib or (element.tag == "tr" and element.xpath("*[1]/@id"))
        if title is not None and not has_anchor:
            slug = slugify(get_text(title))[:_MAX_ANCHOR_LENGTH]
            element.set("id", allocate_unique_id(ROW_ANCHOR_PREFIX + slug, used_ids))


def add_permalinks(root: HtmlElement, records_by_anchor: Mapping[str, Record]) -> None:
    """Add a link to each heading, each stat block, and the row or item that anchors a record."""
    for element in root.findall(".//*[@id]"):
        anchor = element.attrib["id"]
        record = records_by_anchor.get(anchor)
        title = element.find("div/p[@class='title']") if has_class(element, "statblock") else None
        if not anchor or not (element.tag in HEADING_TAGS or title is not None or record):
            continue
        parent = element if title is None else title
        link = create_element("a", class_name="permalink", href=f"#{quote(anchor)}")
        if parent.tag in ("td", "li"):  # a tab stop in every row would slow keyboard navigation
            link.attrib.update({"aria-hidden": "true", "tabindex": "-1"})
        else:
            link.set("aria-label", f"# {record.name if record else get_text(parent)}")
        if parent.tag in HEADING_TAGS:  # excludes the link from the heading's accessible name
            parent.set("aria-label", get_text(parent))
        parent.append(link)


def make_tables_responsive(root: HtmlElement, theme: Theme) -> None:
    """Add the classes with which the stylesheet fits each table to a narrow screen."""
    for table in root.iter("table"):
        if not has_class(table, "stats"):
            _make_data_table_responsive(table, theme)
        elif _has_long_values(table):
            add_class(table, "long-values")


def _has_long_values(stat_table: HtmlElement) -> bool:
    """Return whether a phone would wrap every value of `stat_table`, or break a word of one."""
    values = list(map(get_text, stat_table.iter("td")))
    longest_word_length = max(map(len, " ".join(values).split()), default=0)
    is_word_broken = longest_word_length * len(values) > _STAT_ROW_CHARACTER_COUNT
    return is_word_broken or all(len(value) > _MAX_INLINE_STAT_LENGTH for value in values)


def _make_data_table_responsive(table: HtmlElement, theme: Theme) -> None:
    widths = measure_columns(table, theme)
    if widths is None:  # merged cells cannot be stacked
        add_class(table, "fixed-layout")
        return
    smallest_breakpoint = TABLE_BREAKPOINTS[0]
    if max(widths.minimum) > smallest_breakpoint:  # the longest word must be allowed to break
        add_class(table, "fixed-layout")

    column_count = len(widths.minimum)
    rows, header_cells = table.findall("tbody/tr"), table.findall("thead/tr/th")
    has_roll_columns = all(has_class(cell, "number") for row in rows for cell in row[::2])
    if has_roll_columns and column_count % 2 == 0 and table.find("thead") is None:
        add_class(table, "paired")  # alternating columns of rolls and results

    min_width = sum(widths.minimum)
    readable_width = max(min_width, min(widths.preferred_total * 0.8, min_width * 1.6))
    # Two columns stay side by side as long as their longest words fit.
    if (readable_width if column_count > 2 else min_width) > smallest_breakpoint:
        breakpoints = (width for width in TABLE_BREAKPOINTS if width >= readable_width)
        add_class(table, f"stack-below-{next(breakpoints, 'any')}")
        headers = list(map(get_text, header_cells))
        for row in rows:
            for cell, header in zip(row, headers, strict=False):
                if header:
                    cell.set("data-label", header)
    for cell in header_cells:
        if not get_text(cell):  # an empty `th` is an accessibility violation
            cell.tag = "td"


def collapse_long_lists(root: HtmlElement, count_label: str) -> None:
    """Wrap each long list or table in `details`, unless it is almost all of the content."""
    if sum("data-table" not in block.attrib for block in root) <= 2:
        return
    heading_text = ""
    for block in list(root):
        if block.tag in HEADING_TAGS:
            heading_text = get_text(block)
        item_count = len(block.findall("tbody/tr" if block.tag == "table" else "li"))
        if item_count > _MAX_EXPANDED_ITEMS:
            caption = " ".join(map(get_text, block.findall("caption"))) or heading_text
            count = create_element("span", f"{count_label} {item_count}", class_name="label")
            details = create_element("details", create_element("summary", caption, count))
            block.addprevious(details)
            details.append(block)
