"""Lay out a campaign's summary on one page, with its offers marked on the map."""

from functools import partial
from typing import Any

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Box, Flowable, HBox, VBox
from glitchpress.compiler.canvas.headings import build_masthead
from glitchpress.compiler.games.haven.campaign.summary import (
    format_arc_status,
    format_possessions,
    list_haven_facts,
)
from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.compiler.sheets.columns import divide_width
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import TableColumn, WidgetFactory
from glitchpress.compiler.views.maps import build_map_drawing
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.compiler.views.spans import Span, Spans
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_title

_MAP_ID = "dartford"
_HAVEN_ICON = "cup"
_FALLEN_RADIUS = 10
_MAX_FALLEN_LABELS = 6
_MAX_LABEL_LENGTH = 24
_PADDING = 7
_PARTY_COLUMNS = (
    TableColumn("Character", 2.1, bold=True),
    TableColumn("Class", 1.5),
    TableColumn("HP", 0.6, "center"),
    TableColumn("XP (unspent)", 1.6, "center"),
    TableColumn("Gear and upgrades", 7),
)


def _locate_site(library: Library, location_id: str) -> dict[str, float]:
    """Return the map position of a location. One with no `campaign-site` gets a stable one."""
    if site := library.records_by_kind["campaign-site"].get(location_id):
        return {"x": site["x"], "y": site["y"]}
    seed = Seed("campaign-site") / location_id
    return {"x": (seed / "x").draw_integer(40, 160), "y": (seed / "y").draw_integer(70, 125)}


def _list_site_labels(
    library: Library, summary: JsonObject, haven_position: dict[str, Any]
) -> list[dict[str, Any]]:
    """Return a label for the haven and for each location on offer, with its offers' numbers."""
    numbers_by_site: dict[str | None, list[str]] = {None: []}  # None is the haven
    for number, offer in enumerate(summary["offers"], 1):
        site_id = None if offer["role"] == "siege" else offer["location"]
        numbers_by_site.setdefault(site_id, []).append(str(number))
    labels = []
    for site_id, numbers in numbers_by_site.items():
        name = format_title(site_id) if site_id else summary["haven"]["name"]
        text = f"{','.join(numbers)} {_shorten_name(name).upper()}".strip()
        position = _locate_site(library, site_id) if site_id else haven_position
        labels.append({**position, "kind": "site", "text": text})
    return labels


def _shorten_name(name: str) -> str:
    return name if len(name) <= _MAX_LABEL_LENGTH else f"{name[: _MAX_LABEL_LENGTH - 1].rstrip()}…"


def _build_map(library: Library, summary: JsonObject) -> Drawing:
    record = library.record("map", _MAP_ID)
    base_labels = record["map"]["labels"]
    haven_label = next(label for label in base_labels if label.get("icon") == _HAVEN_ICON)
    labels = _list_site_labels(library, summary, haven_label)
    spreads = list(record["map"]["spreads"])
    fallen_sites = zip(summary["fallen"], summary["fallen_places"], strict=True)
    for index, (location_id, place) in enumerate(reversed(list(fallen_sites))):
        position = _locate_site(library, location_id)
        spreads.append({"kind": "glitch", "reach": _FALLEN_RADIUS, **position})
        if index < _MAX_FALLEN_LABELS:
            text = f"{_shorten_name(place)} (lost)"
            labels.append({"text": text, "kind": "landmark", "icon": "cross", **position})
    water_labels = [label for label in base_labels if label.get("kind") == "water"]
    data = {**record["map"], "labels": water_labels, "spreads": spreads}
    return build_map_drawing(data, library.theme, record.source_location, labels)


def _to_spans(text: str) -> Spans:
    """Return `text` as it is typed. It contains the GM's names, so it is not parsed as markup."""
    return (Span(text),)


def _build_offer(widgets: WidgetFactory, number: int, offer: JsonObject, width: float) -> Flowable:
    title = _to_spans(f"{number}. {offer['title']}")
    parts = [
        widgets.build_text(title, width, font="display", bold=True, size=widgets.font_size * 1.2),
        widgets.build_caption(f"{offer['scenario']} · {offer['place']}", width),
        widgets.build_text(offer["objective"], width),
        widgets.build_text(offer["note"], width, italic=True, color="accent"),
    ]
    return VBox.from_nonempty(parts, gap=1.5)


def _format_party_row(member: JsonObject) -> list[Spans]:
    xp = f"{member['xp']} ({member['unspent_xp']})"
    hp = str(member["hp"] or "")
    cells = (member["name"], member["class"], hp, xp, format_possessions(member))
    return list(map(_to_spans, cells))


def _build_page(
    summary: JsonObject, drawing: Drawing, widgets: WidgetFactory, width: float, height: float
) -> Flowable:
    library = widgets.library
    caption = f"Session {summary['session']} · Corruption {summary['corruption']}"
    recap = [widgets.build_text(_to_spans(text), width - 2 * _PADDING) for text in summary["recap"]]
    (_, map_width), (offers_left, offers_width) = divide_width(width, [2, 1], 12)
    offers = [
        _build_offer(widgets, number, offer, offers_width)
        for number, offer in enumerate(summary["offers"], 1)
    ]
    figure = Figure(drawing, map_width, map_width * drawing.height / drawing.width)
    party = widgets.build_table(_PARTY_COLUMNS, map(_format_party_row, summary["party"]), width)
    facts = [
        widgets.build_text((Span(f"{label}. ", bold=True), Span(text)), width)
        for label, text in list_haven_facts(summary)
    ]
    sections = [
        build_masthead(widgets.fonts, summary["haven"]["name"], width, library.title, caption),
        widgets.build_section("Read aloud", width, Box(VBox(recap, 4), width, _PADDING, "tint")),
        widgets.build_section(
            "On offer", width, HBox([(0, figure), (offers_left, widgets.build_column(*offers))])
        ),
        widgets.build_section("Party", width, party),
        widgets.build_section("Haven", width, *facts),
    ]
    if arc := summary["arc"]:
        status = widgets.build_entry(arc["name"], format_arc_status(summary), width)
        sections.append(widgets.build_section("For the GM", width, status))
    body = widgets.build_column(*sections)
    notes = widgets.build_notes_section("Notes", width, height - body.height)
    return widgets.build_column(*body.children, notes)


def create_campaign_sheet(library: Library, summary: JsonObject) -> SheetTemplate:
    """Create the sheet for the result of `describe_campaign`."""
    build_page = partial(_build_page, summary, _build_map(library, summary))
    return SheetTemplate(f"Session {summary['session']}", (build_page,))
