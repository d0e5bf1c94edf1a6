"""Format a mission's labels for every output."""

from glitchpress.compiler.views.shapes import Drawing
from glitchpress.compiler.views.sprites import build_sprite_drawing, generate_emblem_grid
from glitchpress.generators.haven.missions.model import Area, Enemy, Mission, NamedText, Reward
from glitchpress.generators.haven.missions.threats import format_attack_roll
from glitchpress.schemas.text import format_count
from glitchpress.schemas.theme import Theme


def format_subtitles(mission: Mission) -> tuple[str, str]:
    """Return the game and mission type, and the party size, difficulty and Corruption."""
    kinds = (mission["game"], mission.get("scenario"), f"{mission['type']} mission")
    settings = (
        format_count(mission["players"], "player"),
        f"{mission['xp']} XP" if mission.get("xp") else "",
        mission["difficulty"],
        f"Corruption {mission['corruption']}",
    )
    return " · ".join(filter(None, kinds)), " · ".join(filter(None, settings))


def format_run_in_heading(name: str, text: str) -> str:
    """Return `name` with a colon, or with a period if `text` has a colon near its start."""
    if not name or not text:
        return name
    return f"{name}. " if ": " in text[:14] else f"{name}: "


def format_exits(area: Area) -> str:
    """Return the numbers of the adjoining areas, such as `(to 2, 3).`."""
    return f"(to {', '.join(map(str, area['exits']))})." if area["exits"] else ""


def list_reward_lines(reward: Reward) -> list[str]:
    """Return the line for XP and Corruption, then the items."""
    line = f"**{reward['xp']} XP each:** {reward['xp_for']}."
    if change := reward.get("corruption"):
        line += f" **Corruption {change:+}.**".replace("-", "−")
    return [line, *reward["items"]]


def list_clock_lines(mission: Mission) -> list[str]:
    """Return the clock's rule, each beat after the number of its box, and the cost of failure."""
    clock = mission["clock"]
    beats = sorted(clock["beats"], key=lambda beat: beat["at"])
    lines = [clock["rule"], *(f"**{beat['at']}:**\xa0{beat['text']}" for beat in beats)]
    if failure := mission.get("failure"):
        lines.append(f"**Failure:** {failure}")
    return lines


def list_threat_lines(mission: Mission) -> list[str]:
    """Return the areas of the threats that the key describes, then those that have no area."""
    threats = mission["threats"]
    enemy_areas = sorted({enemy["area"] for enemy in threats["enemies"]})
    index = []
    if enemy_areas:
        noun = "areas" if len(enemy_areas) > 1 else "area"
        index.append(f"enemies in {noun} {', '.join(map(str, enemy_areas))}")
    lines = []
    for name, text, area in (
        ("hazard", threats["hazard"], threats.get("hazard_area")),
        ("mutation", threats["mutation"], threats.get("mutation_area")),
    ):
        if text and area:
            index.append(f"{name} in {area}")
        else:
            lines.append(text)
    index_line = f"{'; '.join(index).capitalize()}." if index else ""
    return list(filter(None, (index_line, *lines, *threats.get("corruption_effects", ()))))


def list_unmarked_abilities(mission: Mission, enemy: Enemy) -> list[NamedText]:
    """Return the abilities of `enemy` without their marks, for which the mission's notes stand."""
    signs = "".join(note.partition("\xa0")[0] for note in mission["notes"] if "\xa0" in note)
    return [{**ability, "text": ability["text"].rstrip(signs)} for ability in enemy["abilities"]]


def format_enemy_title(enemy: Enemy) -> str:
    """Return a title such as `3 × Elite Plastic Rat`."""
    return " ".join(filter(None, (f"{enemy['count']} ×", enemy.get("variant"), enemy["name"])))


def build_enemy_art(enemy: Enemy, theme: Theme) -> Drawing:
    """Return the sprite of `enemy`, or an emblem generated from its name."""
    grid = "\n".join(enemy.get("sprite", ())) or generate_emblem_grid(enemy["name"])
    return build_sprite_drawing(grid, theme)


def list_enemy_stats(enemy: Enemy, include_marks: bool = True) -> list[tuple[str, str]]:
    """Return the label and the value of each stat."""
    stats = (
        ("hp", "HP", enemy["hp"]),
        ("dr", "DR", enemy["dr"]),
        ("attack", "To hit", format_attack_roll(enemy["attack"])),
        ("damage", "Damage", enemy["damage"]),
        ("actions", "Acts", enemy["actions"]),
    )
    marks = enemy.get("marks", {}) if include_marks else {}
    return [(label, f"{value}{marks.get(key, '')}") for key, label, value in stats]
