"""Make pages of records filterable and sortable. The script receives precomputed values."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from lxml.html import HtmlElement

from glitchpress.compiler.html.tree import add_class, create_element
from glitchpress.compiler.site.pages import (
    CatalogControls,
    Page,
    PageBuilder,
    SiteMap,
    demote_headings,
)
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from glitchpress.generators.dice import DiceError, parse_leading_dice
from glitchpress.schemas.fields import PLACEHOLDER_PATTERN, format_field
from glitchpress.schemas.library import Kind, Library, Record
from glitchpress.schemas.text import format_title, slugify

# These limits apply only where `site.catalogues` does not configure the kind or its filters.
_MIN_RECORDS_PER_CATALOG = 8
_MAX_INFERRED_FILTERS = 3
_MAX_CHOICES_PER_FILTER = 12
_MAX_CHOICE_LENGTH = 24

type _StatBlocksById = dict[str, HtmlElement]


def _list_filter_values(library: Library, record: Record, key: str) -> list[str]:
    value = record.get(key)
    if not isinstance(value, list):
        text = format_field(library, record, key, include_marks=False)
        return [text] if text else []
    referenced_kind = library.kinds[record.kind].get_referenced_kind(key)
    referenced_records = library.records_by_kind.get(referenced_kind or "", {})
    item_texts = (str(item) for item in value if not isinstance(item, Mapping))
    return [
        referenced_records[text].name if text in referenced_records else text[:1].upper() + text[1:]
        for text in item_texts
    ]


def _parse_sort_value(text: str) -> float | None:
    """Return the number in `text`, the midpoint of its leading dice expression, or None."""
    try:
        return float(text)
    except ValueError:
        try:
            outcomes = parse_leading_dice(text).list_outcomes()
        except DiceError:
            return None
        return (outcomes[0] + outcomes[-1]) / 2


class _Catalog:
    def __init__(self, library: Library, kind: Kind, settings: Mapping[str, Any]) -> None:
        self._library = library
        self._kind = kind
        self._records = library.records(kind.id)
        self._layout = StatBlockBuilder(library).get_layout(kind.id)
        self._stat_names = {
            match[1].removesuffix(":+"): stat["name"]
            for stat in self._layout.get("stats", ())
            if (match := PLACEHOLDER_PATTERN.search(stat["text"]))
        }
        placeholders = PLACEHOLDER_PATTERN.findall(json.dumps(self._layout))
        self._displayed_keys = [placeholder.partition(".")[0] for placeholder in placeholders]
        filter_keys = settings["filter"] if "filter" in settings else self._infer_filter_keys()
        self._choices_by_key = {key: self._list_choices(key) for key in filter_keys}
        self._ranks_by_key = {
            key: ranks
            for key in settings.get("sort", self._stat_names)
            if (ranks := self._rank_records(key))
        }

    def build_controls(self) -> CatalogControls:
        """Return the description of the filter and sort form."""
        filters = [
            (key, self._get_field_title(key), choices)
            for key, choices in self._choices_by_key.items()
        ]
        sort_fields = [(key, self._get_field_title(key)) for key in self._ranks_by_key]
        return CatalogControls(self._kind.plural, filters, sort_fields)

    def annotate_block(self, record: Record, block: HtmlElement) -> None:
        """Add the data by which catalog.js filters and sorts `record` to its stat `block`."""
        filter_values = {
            key: _list_filter_values(self._library, record, key) for key in self._choices_by_key
        }
        sort_ranks = {key: ranks.get(record.id) for key, ranks in self._ranks_by_key.items()}
        for key, values in filter_values.items():
            if values and key not in self._displayed_keys:
                title = create_element("b", f"{self._get_field_title(key)}: ")
                block.append(create_element("p", title, ", ".join(values)))
        data = {"name": record.name, "filterValues": filter_values, "sortRanks": sort_ranks}
        block.set("data-record", json.dumps(data))  # ASCII only: lxml rejects some code points

    def _infer_filter_keys(self) -> list[str]:
        keys = dict.fromkeys(["tags", *self._displayed_keys])
        categorical_keys = filter(self._is_categorical, keys)
        return list(categorical_keys)[:_MAX_INFERRED_FILTERS]

    def _list_choices(self, key: str) -> list[str]:
        values = []
        for record in self._records:
            values += _list_filter_values(self._library, record, key)
        return list(dict.fromkeys(values))

    def _is_categorical(self, key: str) -> bool:
        choices = self._list_choices(key)
        if not 1 < len(choices) <= min(_MAX_CHOICES_PER_FILTER, len(self._records) // 2):
            return False
        return all(
            len(choice) <= _MAX_CHOICE_LENGTH and _parse_sort_value(choice) is None
            for choice in choices
        )

    def _rank_records(self, key: str) -> dict[str, int]:
        """Map the id of each record with a numeric field `key` to its rank. Ties share a rank."""
        ids_by_text = defaultdict(list)
        for record in self._records:
            text = format_field(self._library, record, key, include_marks=False)
            ids_by_text[text or ""].append(record.id)
        ids_by_value: dict[float, list[str]] = defaultdict(list)
        for text, record_ids in ids_by_text.items():
            if (value := _parse_sort_value(text)) is not None:
                ids_by_value[value] += record_ids
        return {
            record_id: rank
            for rank, value in enumerate(sorted(ids_by_value))
            for record_id in ids_by_value[value]
        }

    def _get_field_title(self, key: str) -> str:
        field_schema = self._kind.schema["properties"].get(key)
        title = field_schema.get("title") if isinstance(field_schema, Mapping) else None
        return str(self._stat_names.get(key) or title or format_title(key))


def _split_lead_group(
    page: Page, stat_blocks: set[HtmlElement], lead_settings: Mapping[str, str], lead_ids: set[str]
) -> None:
    """Split the container with the most `stat_blocks` into `lead_ids` and the other records."""
    container = max(page.body, key=lambda block: len(stat_blocks.intersection(block)))
    lead_blocks = [block for block in container if block.get("data-id") in lead_ids]
    other_blocks = [block for block in container if block.get("data-id") not in lead_ids]
    groups = ((lead_settings["title"], lead_blocks), (lead_settings["rest"], other_blocks))
    class_name = container.get("class", "")
    for title, blocks in groups:
        if blocks:
            demote_headings(blocks)
            container.addprevious(create_element("h2", title, id=f"group--{slugify(title)}"))
            container.addprevious(create_element("div", *blocks, class_name=class_name))
    page.body.remove(container)


def _collect_stat_blocks(page: Page) -> dict[str, _StatBlocksById]:
    """Return the stat blocks of `page` by kind and id, except those attached to a section."""
    stat_blocks: dict[str, _StatBlocksById] = defaultdict(dict)
    for block in page.body.iterfind("div/div[@data-kind]"):
        stat_blocks[block.attrib["data-kind"]].setdefault(block.attrib["data-id"], block)
    return stat_blocks


def _assign_catalog_pages(
    site_map: SiteMap, page_builder: PageBuilder, configured_kinds: Mapping[str, Any]
) -> Iterator[tuple[Kind, Page, _StatBlocksById]]:
    """Yield each catalog's kind, page and stat blocks. A page has at most one catalog."""
    library = page_builder.library
    candidates = {page: _collect_stat_blocks(page) for page in site_map.pages}
    for kind_id in dict.fromkeys((*configured_kinds, *library.kinds)):
        is_configured = kind_id in configured_kinds
        min_record_count = 1 if is_configured else _MIN_RECORDS_PER_CATALOG
        page = max(candidates, key=lambda page: len(candidates[page][kind_id]), default=None)
        if page and len(candidates[page][kind_id]) >= min_record_count:
            yield library.kinds[kind_id], page, candidates.pop(page)[kind_id]
        elif is_configured and library.records(kind_id):
            page = page_builder.build_kind_page(kind_id)
            site_map.pages.append(page)
            yield library.kinds[kind_id], page, _collect_stat_blocks(page)[kind_id]


def add_catalogs(site_map: SiteMap, page_builder: PageBuilder) -> None:
    """Convert the page with the most records of a kind into a catalog of all of them."""
    library = page_builder.library
    configured_kinds = library.get_setting("site", {}).get("catalogues", {})
    for kind, page, stat_blocks in _assign_catalog_pages(site_map, page_builder, configured_kinds):
        settings = configured_kinds.get(kind.id, {})
        records = library.records(kind.id)
        if missing_records := [record for record in records if record.id not in stat_blocks]:
            container = page_builder.record_renderer.render_stat_blocks(missing_records)
            page.body.extend([create_element("h2", kind.plural, id=f"group--{kind.id}"), container])
            stat_blocks |= {block.attrib["data-id"]: block for block in container}

        catalog = _Catalog(library, kind, settings)
        page.controls = catalog.build_controls()
        for record in records:
            catalog.annotate_block(record, stat_blocks[record.id])
        if lead_settings := settings.get("lead"):
            tag = lead_settings["tag"]
            lead_ids = {record.id for record in records if tag in record.get("tags", ())}
            _split_lead_group(page, set(stat_blocks.values()), lead_settings, lead_ids)
        add_class(page.body, "catalog")
