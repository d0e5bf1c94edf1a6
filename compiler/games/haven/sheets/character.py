"""Lay out a generated character on one page, with the rules that apply to it."""

from collections.abc import Iterable, Iterator
from functools import partial

from glitchpress.compiler.canvas.figures import Figure
from glitchpress.compiler.canvas.flowables import Flowable, HBox, Spacer, VBox
from glitchpress.compiler.canvas.headings import apply_heading_case, build_masthead
from glitchpress.compiler.canvas.stat_block import build_entry
from glitchpress.compiler.games.haven.character_block import format_attack
from glitchpress.compiler.games.haven.sheets import character_parts as parts
from glitchpress.compiler.sheets.columns import halve_width
from glitchpress.compiler.sheets.pages import SheetTemplate
from glitchpress.compiler.sheets.widgets import WidgetFactory
from glitchpress.compiler.views.spans import Span
from glitchpress.compiler.views.stat_blocks import Entry, StatBlockBuilder
from glitchpress.generators.dice import add_bonus
from glitchpress.generators.haven.characters import BACKGROUND_TABLE_ID, Character
from glitchpress.generators.names import PRONOUN_LABELS

_PORTRAIT_SIZE = 44


def _build_identity(widgets: WidgetFactory, character: Character, width: float) -> Flowable:
    character_class = character.character_class
    indent = _PORTRAIT_SIZE + 10
    text_width = width - indent
    title = (Span(apply_heading_case(widgets.fonts, character_class.name)),)
    role = widgets.format_record(character_class, "{role}")
    lines = [
        widgets.build_text(
            title, text_width, font="display", bold=True, size=widgets.font_size * 1.5
        ),
        widgets.build_text(role, text_width, italic=True),
    ]
    if character.background:
        background = f"{character.background}.{widgets.library.tables[BACKGROUND_TABLE_ID].mark}"
        lines.append(widgets.build_entry("Before the glitch", background, text_width))
    art = StatBlockBuilder(widgets.library).build_art(character_class, use_emblem=True)
    portrait = Figure(art, _PORTRAIT_SIZE, _PORTRAIT_SIZE, is_reused=True) if art else Spacer(0)
    return HBox([(0, portrait), (indent, VBox(lines, gap=1))], align=0.5)


def _build_abilities(widgets: WidgetFactory, character: Character, width: float) -> Flowable:
    character_class = character.character_class
    abilities = []
    for index in character.ability_indexes:
        format_ability = partial(
            widgets.format_record, character_class, item_path=("abilities", index)
        )
        text = widgets.parse_markup(format_ability("{text}"))
        entry = Entry(format_ability("{name}"), format_ability("{cost} AP"), text)
        abilities.append(build_entry(widgets.fonts, entry, width, widgets.font_size))
    rulings = [
        ruling
        for ruling in widgets.library.records("ruling")
        if character_class.id in ruling.get("classes", ())
    ]
    aside = widgets.build_aside(rulings, width)
    return widgets.build_section("Abilities", width, *abilities, aside)


def _build_upgrades(
    widgets: WidgetFactory, character: Character, width: float
) -> Iterator[Flowable]:
    """Yield the purchased upgrades, then the class's paths."""
    texts_by_name: dict[str, list[str]] = {}
    for upgrade in character.upgrades:
        if feature := upgrade.feature:
            rule = widgets.format_record(feature, "{text}") + feature.get_mark()
            yield widgets.build_checkbox_entry(feature.name, rule, width, is_checked=True)
        else:
            texts_by_name.setdefault(upgrade.name, []).append(upgrade.text)
    for name, texts in texts_by_name.items():
        yield widgets.build_checkbox_entry(name, f"{'; '.join(texts)}.", width, is_checked=True)
    character_class = character.character_class
    for index in range(len(character_class.get("paths", ()))):
        format_path = partial(widgets.format_record, character_class, item_path=("paths", index))
        yield widgets.build_entry(format_path("{name} path"), format_path("{text}"), width)


def _build_gear(widgets: WidgetFactory, character: Character, width: float) -> Flowable:
    weapon, armor = character.weapon, character.armor
    attack = format_attack(StatBlockBuilder(widgets.library), character)
    defense = widgets.format_record(armor, "Takes {defense} off each hit.")
    entries: list[Flowable] = []
    for slot, item, summary in (("weapon", weapon, attack), ("armor", armor, defense)):
        text = f"{summary} {widgets.format_record(item, '{text}')}"
        entries.append(widgets.build_entry(item.name, text, width, item.get_mark()))
        if effect := character.essence_effects.get(slot):
            entries.append(widgets.build_entry("Its essence", f"{effect}.", width))
    entries += widgets.build_entries(character.items, width)
    return widgets.build_section("Weapon and armor", width, *entries)


def _list_inventory(widgets: WidgetFactory, character: Character) -> list[str]:
    healing_item = "Minor healing item"
    if ruling := widgets.library.records_by_kind.get("ruling", {}).get("healing-item"):
        effect = widgets.format_record(ruling, " (restores {dice} HP, once)")
        healing_item += effect + ruling.get_mark()
    tool = character.tool or "Class tool or focus"
    return [healing_item, tool, *(item.name for item in character.items)]


def _build_page(
    character: Character, widgets: WidgetFactory, width: float, height: float
) -> Flowable:
    column_width, _ = halve_width(width)
    caption = f"{PRONOUN_LABELS[character.pronoun]} · {character.xp} XP"
    armor = str(character.total_armor)
    initiative = add_bonus("1d6", character.stats.get("agi", 0))
    dr_bonus = character.sum_passive_bonuses("dr_bonus")
    header = [
        build_masthead(widgets.fonts, character.name, width, widgets.library.title, caption),
        _build_identity(widgets, character, width),
        parts.build_stats(widgets, width, character.stats),
        parts.build_vitals(widgets, width, character.hp, armor, initiative, dr_bonus),
    ]
    trait = widgets.build_entries([character.trait], column_width)
    upgrades = _build_upgrades(widgets, character, column_width)
    left = [
        _build_abilities(widgets, character, column_width),
        widgets.build_section("Trait", column_width, *trait),
        parts.build_experience(widgets, column_width, character.xp, *upgrades),
    ]
    right = [
        _build_gear(widgets, character, column_width),
        parts.build_inventory(widgets, column_width, _list_inventory(widgets, character)),
        parts.build_conditions(widgets, column_width),
        parts.build_rules_summary(widgets, column_width),
    ]
    return parts.assemble_page(widgets, width, height, header, left, right)


def create_character_sheets(party: Iterable[Character]) -> SheetTemplate:
    """Create a sheet with a page for each character in `party`."""
    return SheetTemplate("Characters", [partial(_build_page, character) for character in party])
