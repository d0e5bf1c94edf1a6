"""Edit a campaign file as text, so that its comments and layout survive."""

from collections.abc import Mapping
from textwrap import indent
from typing import Any

import yaml

from glitchpress.compiler.games.haven.campaign.reading import (
    FORMAT_VERSION,
    CampaignFile,
    cache_campaign_file,
)
from glitchpress.compiler.games.haven.campaign.replay import list_unlisted_names
from glitchpress.generators.haven.campaign.state import Event
from glitchpress.schemas.diagnostics import ContentError, Diagnostic

_LINE_WIDTH = 96
_MAX_EVENT_COUNT = 5_000  # as in campaign.schema.json
_HEADER = """\
# A glitchpress campaign. Edit anything: your comments are kept.
# The party, haven and inventory are as they began; `events` holds what has happened since.
"""


def _is_short_collection(key: str, value: object) -> bool:
    return isinstance(value, list | dict) and key not in ("haven", "rescued", "next_mission")


def _dump_block(data: Mapping[str, Any]) -> str:
    """Return `data` with each key on a line of its own, and short innermost collections inline."""
    entries = (
        yaml.dump(
            {key: value},
            Dumper=yaml.CSafeDumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None if _is_short_collection(key, value) else False,
            width=_LINE_WIDTH,
        )
        for key, value in data.items()
    )
    return "".join(entries)


def format_new_campaign(document: dict[str, Any], sources: list[str]) -> str:
    """Return the text of a campaign file that has no events yet."""
    names = list_unlisted_names(document)
    data = {"format": FORMAT_VERSION, "sources": sources, **document, "pack_records": names}
    return f"{_HEADER}{_dump_block(data)}events:\n"


def _find_events_nodes(file: CampaignFile) -> tuple[Any, Any] | None:
    """Return the YAML nodes of the key `events` and its value."""
    root: Any = yaml.compose(file.text, yaml.CSafeLoader)
    pairs = (pair for pair in root.value if pair[0].value.lower() == "events")
    nodes: tuple[Any, Any] | None = next(pairs, None)
    is_inline_list = nodes and file.document.get("events") and getattr(nodes[1], "flow_style", True)
    if root.flow_style or is_inline_list:
        message = "events in brackets cannot be edited. Start each with `- ` on a new line."
        raise ContentError(Diagnostic(file.locate_value("events"), message))
    return nodes


def _find_end_line(node: Any) -> int:
    """Return the index of the line after `node`, excluding comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last_item = node.value[-1]
        return _find_end_line(last_item[1] if isinstance(node, yaml.MappingNode) else last_item)
    # A block scalar ends at the start of the next line.
    return int(node.end_mark.line) + (1 if node.end_mark.column else 0)


def _split_lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")]


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _replace_events(file: CampaignFile, lines: list[str], events: list[Event]) -> CampaignFile:
    updated = CampaignFile(file.path, "".join(lines), {**file.document, "events": events})
    cache_campaign_file(updated, updated.text.encode())
    return updated


def append_event(file: CampaignFile, event: Event) -> CampaignFile:
    """Return `file` with `event` after its last one."""
    lines = _split_lines(file.text)
    events = file.document.get("events", [])
    if len(events) >= _MAX_EVENT_COUNT:
        raise ContentError(f"{file.path} has {_MAX_EVENT_COUNT:,} events, which is the limit.")
    nodes = _find_events_nodes(file)
    margin = 0
    if nodes is None:
        lines.append("events:\n")
        position = len(lines)
    elif events:
        position, margin = _find_end_line(nodes[1]), nodes[1].start_mark.column
    else:
        start, end = nodes[1].start_mark, nodes[1].end_mark
        if nodes[1].value != "":  # `[]` or `null`
            line = lines[start.line]
            lines[start.line] = line[: start.column].rstrip() + line[end.column :]
        position = nodes[0].start_mark.line + 1
    # Comments below the last event are about that event, so the new one goes after them.
    while position < len(lines) and _is_comment(lines[position]):
        position += 1
    item = "- " + indent(_dump_block(event), "  ").lstrip()
    lines.insert(position, indent(item, " " * margin))
    return _replace_events(file, lines, [*events, event])


def remove_last_event(file: CampaignFile) -> CampaignFile:
    """Return `file` without its last event. Lines that hold only a comment are kept."""
    events = file.document.get("events", [])
    nodes = _find_events_nodes(file)
    if not events or nodes is None:
        raise ContentError(f"{file.path} has no event to undo.")
    lines = _split_lines(file.text)
    last_node = nodes[1].value[-1]
    start, end = last_node.start_mark.line, _find_end_line(last_node)
    while not lines[start].lstrip().startswith("-"):
        start -= 1
    lines[start:end] = filter(_is_comment, lines[start:end])
    return _replace_events(file, lines, events[:-1])
