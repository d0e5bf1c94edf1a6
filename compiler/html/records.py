"""Render records and roll tables as stat blocks, tables and lists."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from lxml.html import HtmlElement
from markupsafe import Markup

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.record_groups import find_referenced_record, group_records
from glitchpress.compiler.html.templating import SHARED_TEMPLATE_DIRECTORY, render_template
from glitchpress.compiler.html.tree import (
    add_class,
    create_element,
    get_text,
    has_class,
    parse_html,
    to_html,
)
from glitchpress.compiler.loading.packs.citations import format_record_anchor
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.compiler.views.spans import Spans, parse_spans
from glitchpress.compiler.views.stat_blocks import StatBlock, StatBlockBuilder
from glitchpress.generators.tables import INLINE_ROLL_PATTERN
from glitchpress.schemas.library import Embed, Library, Record, Table

_PAGE_CLASSES = {"pages": "page", "spreads": "spread"}  # by the form of an embed
_MAX_STATS_PER_ROW = 6
_MAX_PAIRED_LENGTH = 620  # characters in a stat block that fits a page at half width


def render_spans(spans: Spans) -> Markup:
    """Render styled `spans` as inline HTML."""
    html = Markup()
    for span in spans:
        fragment = Markup("<br>").join(span.text.split("\n"))
        if span.mono:
            fragment = Markup("<kbd>{}</kbd>").format(fragment)
        else:
            if span.bold:
                fragment = Markup("<b>{}</b>").format(fragment)
            if span.italic:
                fragment = Markup("<i>{}</i>").format(fragment)
        for tag in span.decorations:
            fragment = Markup("<{0}>{1}</{0}>").format(tag, fragment)
        html += fragment
    return html


def has_figure(stat_block: HtmlElement) -> bool:
    """Return whether `stat_block` contains a figure."""
    return stat_block.find("figure") is not None


def _count_stats_per_row(stat_count: int) -> int:
    """Return the row length that spreads `stat_count` stats evenly over the fewest rows."""
    row_count = math.ceil(stat_count / _MAX_STATS_PER_ROW)
    return math.ceil(stat_count / row_count) if row_count else 1


def _create_table(headings: Iterable[str], rows: Iterable[HtmlElement]) -> HtmlElement:
    header_row = create_element("tr", *(create_element("th", heading) for heading in headings))
    return create_element(
        "table", create_element("thead", header_row), create_element("tbody", *rows)
    )


def render_block(
    block: StatBlock, resolver: AssetResolver, heading_tag: str = "p", description: str = ""
) -> HtmlElement:
    """Render `block`. The default alt text of its images is `description`, or else its title."""

    def render_art(art: Drawing | Path | None) -> Markup:
        return Markup(
            to_html([resolver.render_art(art, description or block.title)]) if art else ""
        )

    html = render_template(
        SHARED_TEMPLATE_DIRECTORY,
        "statblock.html",
        block=block,
        stats_per_row=_count_stats_per_row(len(block.stats)),
        portrait=render_art(block.portrait),
        art=render_art(None if block.portrait else block.art),
        figure=render_art(block.figure),
        heading_tag=heading_tag,
        render_spans=render_spans,
    )
    return parse_html(html)


class RecordRenderer:
    """Render records, calling `allocate_anchor` for the id of each occurrence."""

    def __init__(
        self, library: Library, resolver: AssetResolver, allocate_anchor: Callable[[Record], str]
    ) -> None:
        self.library = library
        self.stat_block_builder = StatBlockBuilder(library)
        self.resolver = resolver
        self.allocate_anchor = allocate_anchor

    def render_stat_block(self, record: Record, heading_tag: str = "p") -> HtmlElement:
        """Render `record` as a stat block whose title is a `heading_tag` element."""
        stat_block = self.stat_block_builder.build_stat_block(record)
        element = render_block(stat_block, self.resolver, heading_tag, record.name)
        anchor_target = element if heading_tag == "p" else next(element.iter(heading_tag))
        anchor_target.set("id", self.allocate_anchor(record))
        add_class(element, self.stat_block_builder.get_layout(record.kind).get("figure", ""))
        element.set("data-kind", record.kind)
        element.set("data-id", record.id)
        return element

    def render_attachment(self, record: Record) -> HtmlElement:
        """Render a record that its kind's `attach` key appends to a section."""
        element = self.render_stat_block(record)
        add_class(element, "wide" if has_figure(element) else "attached")
        return element

    def render_stat_blocks(self, records: Sequence[Record], heading_tag: str = "p") -> HtmlElement:
        """Render `records` as a group of stat blocks, in pairs if all are short."""
        blocks = [self.render_stat_block(record, heading_tag) for record in records]
        are_short = all(
            len(get_text(block)) <= _MAX_PAIRED_LENGTH and not has_figure(block) for block in blocks
        )
        has_portraits = any(has_class(block, "has-portrait") for block in blocks)
        is_paired = are_short and len(blocks) > 1 and heading_tag == "p" and not has_portraits
        return create_element("div", *blocks, class_name="blocks pairs" if is_paired else "blocks")

    def render_roll_table(self, table: Table) -> HtmlElement:
        """Render `table` with a first column of die results."""
        column_count = max((len(row.cells) for row in table.rows), default=1)
        headings = list(table.columns or [table.name])[:column_count]
        headings += [""] * (column_count - len(headings))
        rows = []
        for row in table.rows:
            texts = [
                INLINE_ROLL_PATTERN.sub(self._format_inline_roll, cell) for cell in row.cells
            ] or [""]
            texts[-1] += row.mark
            cells = [self._render_text("td", text) for text in texts]
            rows.append(create_element("tr", create_element("td", row.range_label), *cells))
        element = _create_table([table.die + table.mark, *headings], rows)
        element.set("id", format_record_anchor("table", table.id))
        return element

    def render_embed(self, embed: Embed) -> HtmlElement:
        """Render the table or records that an `embed` block selects."""
        if embed.table:
            return self.render_roll_table(self.library.tables[embed.table])
        records = [self.library.record(embed.kind, record_id) for record_id in embed.ids]
        if embed.group_keys:
            return self._render_record_groups(records, embed)
        if embed.form == "list":
            return self._render_record_list(records, embed.text)
        if embed.form == "table":
            columns = embed.columns or self._get_default_columns(embed.kind)
            return self._render_record_table(records, columns)
        group = self.render_stat_blocks(records, "p" if embed.form == "blocks" else "h2")
        if page_class := _PAGE_CLASSES.get(embed.form):
            for block in group:
                add_class(block, page_class)
        return group

    def _render_record_list(self, records: Sequence[Record], template: str) -> HtmlElement:
        items = []
        for record in records:
            item = self._render_field("li", record, template)
            item.set("id", self.allocate_anchor(record))
            items.append(item)
        return create_element("ul", *items)

    def _render_record_groups(self, records: Sequence[Record], embed: Embed) -> HtmlElement:
        """Render a titled block for each value of the first group key; the second divides it."""
        key, *subgroup_keys = embed.group_keys
        blocks = []
        for title, members in group_records(self.library, records, key).items():
            head = create_element("div", class_name="head")
            subject = find_referenced_record(self.library, members[0], key)
            if subject and (art := self.stat_block_builder.build_art(subject)):
                head.append(self.resolver.render_art(art, subject.name))
                add_class(head, "has-image")
            head.append(create_element("p", title, class_name="title"))
            block = create_element("div", head, class_name="statblock group")
            subgroups = {"": members}
            if subgroup_keys:
                subgroups = group_records(self.library, members, subgroup_keys[0])
            for label, items in subgroups.items():
                if label:
                    block.append(create_element("p", label, class_name="label"))
                block.append(self._render_record_list(items, embed.text))
            blocks.append(block)
        return create_element("div", *blocks, class_name="blocks")

    def _render_record_table(
        self, records: Sequence[Record], columns: Mapping[str, str]
    ) -> HtmlElement:
        rows = []
        for record in records:
            cells = [self._render_field("td", record, template) for template in columns.values()]
            cells[0].set("id", self.allocate_anchor(record))
            rows.append(create_element("tr", *cells))
        table = _create_table(columns, rows)
        add_class(table, "keyed")
        return table

    def _render_text(self, tag: str, text: str) -> HtmlElement:
        spans = parse_spans(text, self.stat_block_builder.keyword_pattern)
        return parse_html(f"<{tag}>{render_spans(spans)}</{tag}>")

    def _render_field(self, tag: str, record: Record, template: str) -> HtmlElement:
        if template == "{name}":
            return create_element(tag, record.name + record.get_mark())
        return self._render_text(tag, self.stat_block_builder.format_text(record, template))

    def _format_inline_roll(self, match: re.Match[str]) -> str:
        return match["dice"] or f"*→ {self.library.find_table(match['table']).name}*"

    def _get_default_columns(self, kind_id: str) -> dict[str, str]:
        """Map a heading to a template for each single-valued item of the kind's layout."""
        layout = self.stat_block_builder.get_layout(kind_id)
        items = [
            item
            for item in (*layout.get("stats", ()), *layout.get("sections", ()))
            if "each" not in item and not item.get("cards_only")
        ]
        columns = {self.library.kinds[kind_id].name: "{name}"}
        for index, item in enumerate(items):
            # Blank headings differ in length so that they are distinct keys.
            columns[item.get("name") or " " * index] = item.get("text", "")
        return columns
