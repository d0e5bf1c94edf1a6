"""Build what a mission adds to its areas: enemies, hazard, mutation, NPC and handouts."""

from glitchpress.generators.haven.missions import threats
from glitchpress.generators.haven.missions.casting import MissionCast
from glitchpress.generators.haven.missions.corruption import describe_corruption_effects
from glitchpress.generators.haven.missions.grammar import (
    apply_smart_quotes,
    capitalize_first_letter,
)
from glitchpress.generators.haven.missions.model import Enemy, Handout, MissionOptions, Npc, Threats
from glitchpress.generators.haven.missions.situations import Entry
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table

_FEUD_PROBABILITY = 0.4
_LOOT_PHRASE = "roll of loot"


def _list_table_mutations(cast: MissionCast, count: int) -> list[Entry]:
    """Return `count` rows of the d66 table, with any loot rolled so that no book is needed."""
    library, seed = cast.library, cast.outline.seed / "mutation"
    rows = seed.shuffle(library.find_table("mutation-d66").rows, lambda row: row.cells[0])
    mutations: list[Entry] = []
    for row in rows[:count]:
        text = " ".join(row.cells[1:])
        if _LOOT_PHRASE in text:
            loot = roll_table(library, library.find_table("loot"), seed / "loot").cells[0]
            text += f" Loot: {loot.rstrip('.')}."
        mutations.append({"name": row.cells[0], "text": apply_smart_quotes(text)})
    return mutations


def _describe_mutation(cast: MissionCast, area_id: str, reroll_count: int) -> str:
    """Select among the location's mutations and, indoors, as many rows of the d66 table."""
    outline, context = cast.outline, cast.context
    mutations: list[Entry] = [
        {key: context.render_sentence(template) for key, template in mutation.items()}
        for mutation in outline.location["mutations"]
    ]
    if not outline.get_area(area_id).get("outdoors"):  # the table's scenes have walls and ceilings
        mutations += _list_table_mutations(cast, len(mutations))
    mutations = (outline.seed / "mutation" / "order").shuffle(
        mutations, lambda entry: entry["name"]
    )
    mutation = mutations[reroll_count % len(mutations)]
    name = mutation["name"][:1].lower() + mutation["name"][1:]
    return f"**Mutation: {name}.** {mutation['text']}"


def _build_enemies(cast: MissionCast) -> list[Enemy]:
    """Return stat blocks by area number, each with its wave or its way to avoid a fight."""
    outline, context = cast.outline, cast.context
    enemies = threats.build_stat_blocks(
        cast.budgeter, cast.groups, cast.area_numbers, outline.location, context
    )
    feud = outline.location.get("feud")
    has_feud = feud and (outline.seed / "feud").draw_fraction() < _FEUD_PROBABILITY
    for group, enemy in zip(cast.groups, enemies, strict=True):
        is_at_goal = group.area_id == outline.goal_area
        if waves := outline.situation.get("waves"):
            enemy["wave"] = len(waves) + 1 if is_at_goal else 1
        elif has_feud and group is cast.groups[-1] and not is_at_goal:
            rivals = context.bind_enemy(
                threats.format_definite_name(group), group.count > 1, "rivals"
            )
            ruling = threats.format_ruling(cast.library.record("ruling", "rival-factions"))
            enemy["feud"] = f"{rivals.render_sentence(feud)} {ruling}"
        elif template := group.candidate.templates.get("avoid"):
            enemy["avoid"] = cast.render_for_group(template, group)
    return sorted(enemies, key=lambda enemy: enemy["area"])


def build_threats(cast: MissionCast, options: MissionOptions) -> Threats:
    """Return the enemies, the hazard, the mutation and the effects of Corruption."""
    outline, context = cast.outline, cast.context
    hazard_name = context.render_phrase(outline.hazard["name"])
    effects = describe_corruption_effects(
        cast.library, options.corruption, Seed(options.seed) / "corruption", outline.number
    )
    result: Threats = {
        "enemies": _build_enemies(cast),
        "hazard": f"**Hazard: {hazard_name}.** {context.render_sentence(outline.hazard['text'])}",
        "hazard_area": cast.area_numbers[outline.hazard_area],
        "mutation": "",
        "corruption_effects": list(effects),
    }
    if area_id := outline.mutation_area:
        result["mutation"] = _describe_mutation(cast, area_id, options.count_rerolls("mutation"))
        result["mutation_area"] = cast.area_numbers[area_id]
    return result


def _describe_quirk(cast: MissionCast, options: MissionOptions) -> str:
    quirks = (cast.outline.seed / "quirk").shuffle(cast.outline.location["quirks"])
    return cast.context.render_sentence(quirks[options.count_rerolls("npc") % len(quirks)])


def build_npc(cast: MissionCast, options: MissionOptions) -> Npc:
    """Return the person whom the party meets."""
    outline, context = cast.outline, cast.context
    templates = outline.situation["npc"]
    wants = context.render_phrase(templates["wants"])
    return {
        "name": apply_smart_quotes(outline.npc.name),
        "role": context.render_phrase(templates["role"]),
        "area": cast.area_numbers[outline.npc_area],
        "text": f"{_describe_quirk(cast, options)} **Wants** {wants}",
        "secret": f"**Knows** {context.render_phrase(templates['knows'])}",
    }


def build_handouts(cast: MissionCast, options: MissionOptions, npc: Npc) -> list[Handout]:
    """Return a slip for the NPC, with only what the players can see, and one for the document."""
    role = capitalize_first_letter(npc["role"])
    handouts = [Handout(title=npc["name"], label=role, text=_describe_quirk(cast, options))]
    if document := cast.outline.situation.get("document"):
        title = capitalize_first_letter(cast.context.render_phrase(document["title"]))
        lines = map(cast.context.render_sentence, document["text"].splitlines())
        handouts.append(Handout(title=title, label="Document", text="\n".join(lines)))
    return handouts
