"""Collect everything that happens in one area, or in one wave, into a single entry."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Literal, NamedTuple

from glitchpress.compiler.games.haven.mission.view import format_exits
from glitchpress.generators.haven.missions.model import Area, Enemy, Mission, Stage

type Role = Literal["read-aloud", "text", "solution", "secret"]


class Paragraph(NamedTuple):
    """Hold inline Markdown and the role that selects its style."""

    role: Role
    text: str


type EntryItem = Paragraph | Enemy


class KeyEntry(NamedTuple):
    """Hold the heading of an area or wave, and its paragraphs and stat blocks."""

    area_number: int
    title: str
    note: str
    items: tuple[EntryItem, ...]


def is_solution(item: EntryItem) -> bool:
    """Return whether `item` is a way past a fight, a defence or a step of the climax."""
    return isinstance(item, Paragraph) and item.role == "solution"


def list_stages(mission: Mission, kind: str) -> list[tuple[str, Stage]]:
    """Return the stages of `kind` with their labels, such as `Leg 2` or `Clue B`."""
    stages = mission["procedure"]["stages"] if "procedure" in mission else []
    labelled = []
    for index, stage in enumerate(stage for stage in stages if stage["kind"] == kind):
        ordinal = {"clue": ascii_uppercase[index], "defence": "", "stop": ""}.get(kind, index + 1)
        name = "Trouble" if kind == "stop" else kind.capitalize()
        labelled.append((f"{name} {ordinal}".strip(), stage))
    return labelled


def _has_waves(mission: Mission) -> bool:
    return bool(list_stages(mission, "wave"))


def _generate_climax(mission: Mission) -> Iterator[Paragraph]:
    then, choice = mission.get("then"), mission.get("choice")
    label = "Step 1" if then or choice else "Climax"
    yield Paragraph("solution", f"**{label}:** {mission['how']}")
    if then:
        yield Paragraph("solution", f"**Step 2:** {then}")
    if choice:
        yield Paragraph("solution", f"**Then choose.** {' **Or:** '.join(choice)}")


def list_objective_paragraphs(mission: Mission) -> list[Paragraph]:
    """Return the climax if no entry prints it, as in a mission saved by version 0.1.0."""
    has_entry = "goal_area" in mission["location"] or _has_waves(mission)
    return [] if has_entry else list(_generate_climax(mission))


def _generate_enemy_items(enemy: Enemy) -> Iterator[EntryItem]:
    yield enemy
    if avoid := enemy.get("avoid"):
        yield Paragraph("solution", f"**Avoid:** {avoid}")
    if feud := enemy.get("feud"):
        yield Paragraph("solution", f"**Rival faction:** {feud}")


def _generate_area_items(mission: Mission, area: Area) -> Iterator[EntryItem]:
    number, threats, npc = area["number"], mission["threats"], mission["npc"]
    wave_count = len(list_stages(mission, "wave"))
    if lock := area.get("lock"):
        yield Paragraph("text", f"**Locked.** {lock}")
    yield Paragraph("read-aloud", area.get("read_aloud", ""))
    for kind in ("defence", "leg", "stop", "clue"):
        for label, stage in list_stages(mission, kind):
            if stage["area"] == number:
                role: Role = "solution" if kind == "defence" else "text"
                yield Paragraph(role, f"**{label}:** {stage['text']}")
    yield Paragraph("text", area["text"])
    for enemy in threats["enemies"]:
        if enemy["area"] == number and not 0 < enemy.get("wave", 0) <= wave_count:
            yield from _generate_enemy_items(enemy)
    if threats.get("hazard_area") == number:
        yield Paragraph("text", threats["hazard"])
    if threats.get("mutation_area") == number:
        yield Paragraph("text", threats["mutation"])
    secrets = area.get("secrets", [])
    if npc["area"] == number:
        yield Paragraph("text", f"**{npc['name']},** {npc['role']}. {npc['text']}")
        secrets = [npc.get("secret", ""), *secrets]
    yield Paragraph("secret", " ".join(secrets).strip())
    if mission["location"].get("goal_area") == number and not wave_count:
        yield from _generate_climax(mission)


def _drop_empty_paragraphs(items: Iterator[EntryItem]) -> tuple[EntryItem, ...]:
    return tuple(item for item in items if not isinstance(item, Paragraph) or item.text)


def list_area_entries(mission: Mission, include_exits: bool = True) -> list[KeyEntry]:
    """Return one entry for each area."""
    return [
        KeyEntry(
            area["number"],
            area["name"],
            format_exits(area) if include_exits else "",
            _drop_empty_paragraphs(_generate_area_items(mission, area)),
        )
        for area in mission["location"]["areas"]
    ]


def list_wave_entries(mission: Mission) -> list[KeyEntry]:
    """Return one entry for each wave of a siege. The last has the climax."""
    waves = list_stages(mission, "wave")
    names = {area["number"]: area["name"] for area in mission["location"]["areas"]}
    entries = []
    for wave_number, (label, wave) in enumerate(waves, 1):
        items: list[EntryItem] = [Paragraph("text", wave["text"])]
        for enemy in mission["threats"]["enemies"]:
            if enemy.get("wave") == wave_number:
                items += _generate_enemy_items(enemy)
        if wave_number == len(waves):
            items += _generate_climax(mission)
        entries.append(KeyEntry(wave["area"], label, f"({names[wave['area']]}).", tuple(items)))
    return entries
