"""Format a generator's results as JSON data, terminal text or Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from glitchpress.compiler.views.markdown import escape_markdown, format_spans_as_markdown
from glitchpress.compiler.views.result_parts import Heading, KeyedRoom, Part, ResultView
from glitchpress.compiler.views.slips import Slip, format_text_lines
from glitchpress.compiler.views.spans import Span, italicize_spans, parse_spans, to_plain_text
from glitchpress.compiler.views.stat_blocks import BULLET, Entry, Stat, StatBlock
from glitchpress.generators.templates.results import Result
from glitchpress.generators.templates.values import Value
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.library import Record, Table
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.markdown.private import remove_private_text

_INDENT = "  "


def _serialize_record_data(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _serialize_record_data(item) for key, item in data.items() if key != "sprite"}
    if isinstance(data, list):
        return list(map(_serialize_record_data, data))
    return remove_private_text(data) if isinstance(data, str) else data


def _serialize_value(value: Value) -> Any:
    if value.items is not None:
        return list(map(_serialize_value, value.items))
    match value.origin:
        case FloorPlan() as plan:
            return plan.to_data()
        case Record() as record:
            return _serialize_record_data(dict(record.fields))
        case Table() if len(value.parts) > 1:
            cells = value.parts.items()
            return {slugify(name) or name: _serialize_value(cell) for name, cell in cells}
    if value.parts and not isinstance(value.origin, Table):
        return {name: _serialize_value(part) for name, part in value.parts.items()}
    return to_plain_text(parse_spans(value.text))


def serialize_result(result: Result, seed: str) -> dict[str, Any]:
    """Return what `--json` prints for `result`. Its text has no markup."""
    data = {
        "generator": result.generator.id,
        "seed": seed,
        "fields": _serialize_value(result.value),
    }
    return {**data, "credit": " ".join(result.credits)} if result.credits else data


def _format_stats(stats: Iterable[Stat]) -> Entry:
    spans = (
        span
        for stat in stats
        for span in (Span(" · "), Span(stat.name, bold=True), Span(" "), *stat.spans)
    )
    return Entry(text=tuple(spans)[1:])


def _list_entries(part: Part) -> list[Entry]:
    """Return the paragraphs of `part`, without its title."""
    match part:
        case Entry(name, note) if note:
            return [replace(part, name=f"{name} ({note})".strip(), note="")]
        case Entry():
            return [part]
        case KeyedRoom(_, block):
            return _list_entries(block)
        case StatBlock():
            summary = Entry(text=italicize_spans(part.summary))
            entries = (summary, _format_stats(part.stats), *part.entries)
            return [item for entry in entries for item in _list_entries(entry) if entry != Entry()]
        case tuple():
            return [_format_stats(part)]
    return []


def _format_title(part: Part) -> str:
    match part:
        case Heading(text):
            return text
        case KeyedRoom(number, block):
            return f"{number}. {_format_title(block)}".strip()
        case StatBlock(title, label):
            return f"{title} ({label})".strip() if label else title
    return ""


def _unnest_parts(view: ResultView) -> Iterator[Part]:
    for part in view.parts:
        yield part
        if isinstance(part, KeyedRoom):
            yield from part.nested_blocks


def _wrap_entries(part: Part, width: int) -> Iterator[str]:
    return format_text_lines(Slip("", "", 0, entries=tuple(_list_entries(part))), width)


def list_text_lines(view: ResultView, width: int) -> Iterator[tuple[str, bool]]:
    """Yield each line of `view`, wrapped to `width`, and whether it is a title."""
    yield _format_title(view.header), True
    yield from ((line, False) for line in _wrap_entries(view.header, width))
    for part in _unnest_parts(view):
        title = _format_title(part)
        if title and isinstance(part, Heading):
            yield "", False
            title = title.upper()
        if title:
            yield title, True
        indent = _INDENT if title else ""
        yield from ((indent + line, False) for line in _wrap_entries(part, width - len(indent)))


def _format_entry_as_markdown(entry: Entry) -> str:
    if entry.text[:1] == (BULLET,):
        return f"- {format_spans_as_markdown(entry.text[1:])}"
    prefix = f"**{escape_markdown(entry.prefix)}** " if entry.name else ""
    return ("> " * entry.is_boxed + prefix + format_spans_as_markdown(entry.text)).rstrip()


def format_result_as_markdown(view: ResultView, map_links: Sequence[str] = ()) -> str:
    """Return `view` under a level-1 heading, with an image for each URL in `map_links`."""
    blocks, level = [], 2
    for part in (view.header, *_unnest_parts(view)):
        if title := _format_title(part):
            title_level = 1 if part is view.header else 2 if isinstance(part, Heading) else level
            level = 3 if isinstance(part, Heading) else level
            blocks.append(f"{'#' * title_level} {escape_markdown(title)}")
        for text in map(_format_entry_as_markdown, _list_entries(part)):
            if text.startswith("- ") and blocks[-1].startswith("- "):
                blocks[-1] += f"\n{text}"
            else:
                blocks.append(text)
        if part is view.header:
            blocks += (f"![Map]({link})" for link in map_links)
    return "\n\n".join(blocks)
