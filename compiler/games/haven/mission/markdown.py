"""Render a mission as Markdown."""

from collections.abc import Iterable, Iterator
from urllib.parse import quote

from glitchpress.compiler.games.haven.mission import entries, view
from glitchpress.compiler.games.haven.mission.entries import KeyEntry, Paragraph
from glitchpress.compiler.views.markdown import escape_markdown, format_spans_as_markdown
from glitchpress.compiler.views.spans import parse_spans
from glitchpress.generators.haven.missions.model import Enemy, Mission, NamedText

_PREFIX_BY_ROLE = {"read-aloud": "> ", "text": "", "solution": "→ ", "secret": "*Secret.* "}


def _render_text(text: str, indent: str = "") -> str:
    lines = (format_spans_as_markdown(parse_spans(line)) for line in text.splitlines())
    return f"  \n{indent}".join(lines)


def _render_paragraph(paragraph: Paragraph) -> str:
    return _PREFIX_BY_ROLE[paragraph.role] + _render_text(paragraph.text)


def _render_list_item(name: str, text: str) -> str:
    heading = escape_markdown(view.format_run_in_heading(name, text).strip())
    return f"- **{heading}** {_render_text(text, '  ')}".rstrip()


def _render_named_list(items: Iterable[NamedText]) -> str:
    return "\n".join(_render_list_item(item["name"], item["text"]) for item in items)


def _render_list(lines: Iterable[str]) -> str:
    return "\n".join(f"- {_render_text(line, '  ')}" for line in lines)


def _render_enemy(mission: Mission, enemy: Enemy) -> Iterator[str]:
    stats = view.list_enemy_stats(enemy, include_marks=False)
    yield f"#### {escape_markdown(view.format_enemy_title(enemy))}"
    yield " · ".join(f"**{label}** {escape_markdown(value)}" for label, value in stats)
    yield _render_named_list(view.list_unmarked_abilities(mission, enemy))


def _render_entry(mission: Mission, entry: KeyEntry, prefix: str) -> Iterator[str]:
    yield f"### {prefix}{escape_markdown(f'{entry.title} {entry.note}'.rstrip('. '))}"
    for item in entry.items:
        if isinstance(item, Paragraph):
            yield _render_paragraph(item)
        else:
            yield from _render_enemy(mission, item)


def _render_procedure(mission: Mission) -> Iterator[str]:
    if "procedure" not in mission:
        return
    procedure = mission["procedure"]
    yield f"## {mission.get('scenario', 'procedure').capitalize()}"
    yield _render_text(procedure["rule"])
    if charge := procedure.get("charge"):
        yield _render_list_item(f"{charge['name']}, {charge['hp']} HP", charge["text"])
    yield "\n".join(
        _render_list_item(f"{label}, area {clue['area']}", clue.get("shows", ""))
        for label, clue in entries.list_stages(mission, "clue")
    )
    if answer := procedure.get("answer"):
        yield _render_paragraph(Paragraph("secret", f"**Answer:** {answer}"))
    for entry in entries.list_wave_entries(mission):
        yield from _render_entry(mission, entry, "")


def _render_clock(mission: Mission) -> Iterator[str]:
    clock = mission["clock"]
    clock_size = max((beat["at"] for beat in clock["beats"]), default=0)
    yield "## Clock " + ("☒" * clock["ticked"]).ljust(clock_size, "☐")
    yield _render_text(clock["rule"])
    yield "\n".join(_render_list_item(str(beat["at"]), beat["text"]) for beat in clock["beats"])
    if failure := mission.get("failure"):
        yield _render_text(f"**Failure:** {failure}")


def render_markdown(mission: Mission, map_file_name: str = "") -> str:
    """Return `mission` as a Markdown document, with an image link to `map_file_name` if given."""
    location = mission["location"]
    blocks = [
        f"# {escape_markdown(mission['title'])}",
        f"*{escape_markdown(' · '.join(view.format_subtitles(mission)))}*",
        *map(_render_text, (mission.get("summary", ""), *mission.get("story", ()))),
        "## Hook",
        _render_paragraph(Paragraph("read-aloud", mission["hook"])),
        "## Objective",
        _render_text(mission["objective"]),
        *map(_render_paragraph, entries.list_objective_paragraphs(mission)),
        "## Glitch twist",
        _render_text(mission["twist"]),
        "## Threats",
        _render_list(view.list_threat_lines(mission)),
        f"## Location: {escape_markdown(location['name'])}",
        f"![The GM’s map]({quote(map_file_name)})" if map_file_name else "",
    ]
    for entry in entries.list_area_entries(mission):
        blocks += _render_entry(mission, entry, f"{entry.area_number}. ")
    blocks += [
        *_render_procedure(mission),
        *_render_clock(mission),
        "## Reward",
        _render_list(view.list_reward_lines(mission["reward"])),
        "## Rules",
        _render_named_list(mission["rules"]),
    ]
    for handout in mission.get("handouts", ()):
        blocks.append(f"## Handout: {escape_markdown(handout['title'])}")
        blocks.append(f"> {_render_text(handout['text'], '> ')}")
    blocks.append(escape_markdown(" ".join([*mission["notes"], mission["credit"]])))
    blocks.append(f"    {mission['command']}")
    return "\n\n".join(filter(None, blocks)) + "\n"
