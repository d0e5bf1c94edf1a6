"""Add Glitch Haven's recipes, essence sources and related rules to slips."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from glitchpress.compiler.views.slips import Slip, SlipBuilder
from glitchpress.compiler.views.spans import Span, italicize_spans
from glitchpress.compiler.views.stat_blocks import Entry
from glitchpress.generators.haven.essence import ESSENCE_BY_TIER, GEAR_KINDS, EssenceEffect
from glitchpress.generators.tables import TableResult
from glitchpress.schemas.fields import fill_template
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify

_COMPONENT_COLUMN = "Component"
_RULE_COLUMN = "Rule"
_SCENE_COLUMN = "Scene"
_UNCAPTIONED_COLUMNS = ("Object", "Mutation", "Event")
_ESSENCE_BY_TABLE_ID = {f"essence-{tier}": essence for tier, essence in ESSENCE_BY_TIER.items()}
_GEAR_STAT_TEMPLATES = {"weapon": "Weapon, {damage}.", "armor": "Armor, Defense {defense:+}."}


def _apply_column_style(entry: Entry) -> Entry:
    if entry.name == _SCENE_COLUMN:
        return Entry(text=italicize_spans(entry.text))
    return replace(entry, is_boxed=entry.name == _RULE_COLUMN)


def _extend_slip(slip: Slip, *entries: Entry, **data: object) -> Slip:
    """Return `slip` with `entries` appended and the JSON keys in `data` added."""
    return replace(slip, entries=(*slip.entries, *entries), data={**slip.data, **data})


class HavenSlipBuilder(SlipBuilder):
    """Build slips that include the rules that a result refers to."""

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._items_by_component: dict[str, list[Record]] = defaultdict(list)
        for kind_id in GEAR_KINDS:
            for item in library.records(kind_id):
                for component_id in dict.fromkeys(map(slugify, item.get("components", ()))):
                    self._items_by_component[component_id].append(item)

    def build_slip(self, result: TableResult) -> Slip:
        """Build the slip for `result`, adding its rule, essence, conditions and recipes."""
        slip = super().build_slip(result)
        slip = replace(slip, entries=tuple(map(_apply_column_style, slip.entries)))
        if slip.caption in _UNCAPTIONED_COLUMNS:
            slip = replace(slip, caption="")
        rule = None
        if slip.title or len(result.cells) == 1:  # the first cell names the whole result
            rules = self.library.records_by_kind.get("result-rule", {})
            rule = rules.get(slugify(result.cells[0]))
        if rule:
            slip = self._add_result_rule(slip, rule)
        if essence_id := _ESSENCE_BY_TABLE_ID.get(result.table.id):
            slip = self._add_essence_source(slip, self.library.record("essence", essence_id))
        slip = _extend_slip(slip, *self._build_condition_entries(slip.plain_text))
        cells_by_column = dict(zip(result.table.columns, slip.data["cells"], strict=False))
        if result.table.id != "loot" and _COMPONENT_COLUMN not in cells_by_column:
            return slip
        components = [result.cells[0], *cells_by_column.get(_COMPONENT_COLUMN, "").split(",")]
        if rule:
            components += rule.get("components", ())
        return self._add_recipes(slip, components)

    def build_effect_slip(self, effect: EssenceEffect) -> Slip:
        """Build the slip for an essence effect, titled with its tier and gear kind."""
        slip = self.build_slip(effect.result)
        title = f"{effect.tier.title()} {effect.gear} effect"
        effect_entry = Entry(text=self.parse_cell(effect.result.cells[0]))
        text = f"{title}: {slip.data['text']}"
        # `build_slip` makes a short effect the title, and a long one the first entry.
        other_entries = slip.entries if slip.title else slip.entries[1:]
        return replace(
            slip,
            title=title,
            entries=(effect_entry, *other_entries),
            data={**slip.data, "text": text, "tier": effect.tier, "gear": effect.gear},
        )

    def _format_record(self, record: Record, template: str) -> str:
        return fill_template(self.library, record, template) or ""

    def _add_essence_source(self, slip: Slip, essence: Record) -> Slip:
        crafting = self._format_record(essence, " Crafting with no recipe is INT DR {craft_dr}.")
        source = Entry("From", text=self.parse_cell(f"{essence.name}.{crafting}"))
        return _extend_slip(slip, source, essence=essence.name)

    def _add_result_rule(self, slip: Slip, rule: Record) -> Slip:
        entries = []
        if "text" in rule.fields:
            text = self.parse_cell(rule["text"] + rule.get_mark())
            entries.append(Entry(_RULE_COLUMN, text=text, is_boxed=True))
        if "components" in rule.fields:
            alternatives = Span(f"{' or '.join(rule['components'])}.{rule.get_mark()}")
            entries.append(Entry("Stands in for", text=(alternatives,)))
        return _extend_slip(slip, *entries, rule=rule.get("text"))

    def _build_condition_entries(self, slip_text: str) -> Iterator[Entry]:
        for condition in self.library.records("condition"):
            if re.search(rf"\b{re.escape(condition.name)}\b", slip_text):
                text = self.parse_cell(self._format_record(condition, "{text}"))
                yield Entry(condition.name + condition.get_mark(), text=text)

    def _add_recipes(self, slip: Slip, components: list[str]) -> Slip:
        matches: dict[tuple[str, str], tuple[Record, str]] = {}
        for component_id in map(slugify, components):
            for item in self._items_by_component.get(component_id, ()):
                matches[item.kind, item.id] = item, component_id
        entries = [self._build_recipe_entry(*match) for match in matches.values()]
        if not entries:
            entries = [Entry(text=(Span("No recipe names this object.", italic=True),))]
        return _extend_slip(slip, *entries, recipes=[item.name for item, _ in matches.values()])

    def _build_recipe_entry(self, item: Record, owned_component_id: str) -> Entry:
        missing = [name for name in item["components"] if slugify(name) != owned_component_id]
        if item.get("essence", "none") != "none":
            missing.append(self._format_record(item, "{essence}"))
        sentences = [
            f"Add {' and '.join(missing)}." if missing else "",
            self._format_record(item, _GEAR_STAT_TEMPLATES[item.kind]),
            self._format_record(item, "{text}"),
        ]
        check = self._format_record(item, "INT DR {craft_dr}")
        text = self.parse_cell(" ".join(sentences))
        return Entry(f"Makes {item.name}{item.get_mark()}", check, text, is_boxed=True)
