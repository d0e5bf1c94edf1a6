"""Convert records to the values that a fight reads, once for all simulation runs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from glitchpress.generators.dice import Dice, DiceError, parse_leading_dice
from glitchpress.generators.haven.characters import Character, get_attack_stat
from glitchpress.generators.haven.enemy_profiles import EnemyProfile
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.library import Library, Record


class AbilityEffect(NamedTuple):
    """Hold an ability's `effect`. Field names are the keys that the kinds define."""

    when: str = ""
    area: bool = False
    stat: str = ""
    dr: int = 0
    damage: Dice | None = None
    condition: str = ""
    heal: Dice | None = None
    summons: str = ""
    attack_bonus: int = 0
    damage_bonus: int = 0
    advantage: bool = False
    ignores: str = ""
    second_target: bool = False
    chains: bool = False
    exposure: int = 0
    targets: int = 1
    cost: int = 1

    @classmethod
    def from_ability(cls, ability: Mapping[str, Any]) -> Self:
        """Parse the `effect` and `cost` of `ability`."""
        effect = ability["effect"]
        values = {key: effect[key] for key in effect if key in cls._fields}
        for key in ("damage", "heal"):
            if key in values:
                values[key] = parse_leading_dice(values[key])
        return cls(**values, cost=max(ability.get("cost", 1), 1))


class CombatRules(NamedTuple):
    """Hold the values of the rules and rulings that apply to a fight."""

    action_points: int
    player_dr: int
    minimum_damage: int
    healing_item: Dice
    enemy_initiative: Dice
    action_costs: Mapping[str, int]
    damage_by_condition: Mapping[str, int]  # per round
    ap_loss_by_condition: Mapping[str, int]

    @classmethod
    def from_library(cls, library: Library) -> Self:
        """Read the rules, or raise ContentError if one is missing."""

        def get_ruling_field(ruling_id: str, key: str) -> Any:
            return _require_field(library.record("ruling", ruling_id), key)

        def collect_condition_values(key: str) -> dict[str, int]:
            conditions = library.records("condition")
            return {condition.id: condition[key] for condition in conditions if condition.get(key)}

        return cls(
            action_points=library.get_rule_value("action-points"),
            player_dr=get_ruling_field("player-dr", "value"),
            minimum_damage=get_ruling_field("minimum-damage", "value"),
            healing_item=parse_leading_dice(get_ruling_field("healing-item", "dice")),
            enemy_initiative=parse_leading_dice(get_ruling_field("enemy-initiative", "dice")),
            action_costs={
                action_id: _parse_action_cost(library.record("action", action_id))
                for action_id in ("move", "attack", "use-item", "interact")
            },
            damage_by_condition=collect_condition_values("damage"),
            ap_loss_by_condition=collect_condition_values("ap_lost"),
        )


@dataclass(slots=True, eq=False)
class PlayerCombatant:
    """Hold a player character's combat values and its mutable state in one fight."""

    max_hp: int
    stats: Mapping[str, int]
    armor: int
    attack_type: str  # melee, ranged or magic
    stat_bonus: int
    damage: Dice
    attacks: tuple[AbilityEffect, ...]  # in order of preference
    healing_ability: AbilityEffect | None
    dr_bonus: int
    heal_bonus: int
    modifiers: tuple[AbilityEffect, ...]
    on_hit_effects: tuple[AbilityEffect, ...]
    turn_effects: tuple[AbilityEffect, ...]
    special_actions: tuple[AbilityEffect, ...]  # each once a fight
    has_attacked: bool = False
    unused_actions: list[AbilityEffect] = field(default_factory=list)
    hp: int = 0
    has_healing_item: bool = True
    exposure: int = 0  # added to enemies' attack rolls until its next turn
    conditions: set[str] = field(default_factory=set)

    @property
    def is_hurt(self) -> bool:
        return self.hp * 2 <= self.max_hp

    def reset_state(self) -> None:
        """Restore the state at the start of a fight."""
        self.hp = self.max_hp
        self.has_healing_item = True
        self.has_attacked = False
        self.unused_actions = list(self.special_actions)
        self.exposure = 0
        self.conditions = set()


class EnemyType(NamedTuple):
    """Hold the values that all enemies of one record share."""

    id: str
    hp: int
    dr: int
    damage: Dice
    attack: int
    actions: int
    attack_modifiers: tuple[AbilityEffect, ...]
    on_hit_effects: tuple[AbilityEffect, ...]
    special_actions: tuple[AbilityEffect, ...]
    on_death_effects: tuple[AbilityEffect, ...]
    ignored_attack_type: str  # the first hit of this type has no effect


@dataclass(slots=True, eq=False)
class EnemyCombatant:
    """Hold one enemy's mutable state in one fight."""

    enemy_type: EnemyType
    hp: int
    ignored_attack_type: str
    has_attacked: bool = False
    used_actions: tuple[AbilityEffect, ...] = ()
    conditions: set[str] = field(default_factory=set)

    @classmethod
    def from_type(cls, enemy_type: EnemyType) -> Self:
        """Create an enemy at full HP."""
        return cls(enemy_type, enemy_type.hp, enemy_type.ignored_attack_type)

    @property
    def is_hurt(self) -> bool:
        return self.hp * 2 <= self.enemy_type.hp


type Combatant = PlayerCombatant | EnemyCombatant


def _require_field(record: Record, key: str) -> Any:
    if key not in record.fields:
        message = f"a fight needs '{key}' for {record.name}."
        raise ContentError(Diagnostic(record.source_location, message))
    return record[key]


def _parse_action_cost(action: Record) -> int:
    """Parse a cost such as `1 AP`. The minimum of 1 ensures that a turn terminates."""
    try:
        return max(parse_leading_dice(action["cost"]).list_outcomes()[0], 1)
    except DiceError as error:
        raise ContentError(Diagnostic(action.source_location, f"{error}.")) from error


def _parse_effects(abilities: Iterable[Mapping[str, Any]]) -> list[AbilityEffect]:
    return [AbilityEffect.from_ability(ability) for ability in abilities if "effect" in ability]


def _filter_effects(effects: Iterable[AbilityEffect], *triggers: str) -> tuple[AbilityEffect, ...]:
    return tuple(effect for effect in effects if effect.when in triggers)


def build_player(library: Library, rules: CombatRules, character: Character) -> PlayerCombatant:
    """Derive the combat values of `character`."""
    attack_type = _require_field(character.weapon, "attack")
    class_abilities = character.character_class["abilities"]
    effects = _parse_effects(class_abilities[index] for index in character.ability_indexes)
    attacks = sorted(
        (effect for effect in effects if not effect.heal),
        key=lambda effect: (effect.second_target, effect.damage_bonus, effect.condition),
        reverse=True,
    )
    extras = _parse_effects(record.fields for record in (character.weapon, *character.features))
    stat_id = get_attack_stat(library, character.weapon, character.stats)
    return PlayerCombatant(
        max_hp=character.hp,
        stats=character.stats,
        armor=character.total_armor,
        attack_type=attack_type,
        stat_bonus=character.stats[str(stat_id)],
        damage=parse_leading_dice(character.weapon["damage"]),
        attacks=(*attacks, AbilityEffect(cost=rules.action_costs["attack"])),
        healing_ability=next((effect for effect in effects if effect.heal), None),
        dr_bonus=character.sum_passive_bonuses("dr_bonus"),
        heal_bonus=character.sum_passive_bonuses("heal_bonus"),
        modifiers=_filter_effects(extras, "always", "hurt", "first"),
        on_hit_effects=_filter_effects(extras, "hit", "critical"),
        turn_effects=_filter_effects(extras, "turn"),
        special_actions=_filter_effects(extras, "once"),
    )


def build_enemy_type(library: Library, profile: EnemyProfile) -> EnemyType:
    """Derive the combat values of `profile`, or raise ContentError if its records lack one."""
    enemy = profile.enemy
    _require_field(enemy, "damage")
    for key in ("attack", "actions"):
        _require_field(library.record("rank", enemy["rank"]), key)
    effects = _parse_effects(enemy.get("abilities", ()))
    return EnemyType(
        id=enemy.id,
        hp=profile.hp,
        dr=profile.dr,
        damage=parse_leading_dice(profile.damage),
        attack=profile.attack,
        actions=profile.actions,
        attack_modifiers=_filter_effects(effects, "always", "allied", "hurt", "first"),
        on_hit_effects=_filter_effects(effects, "hit", "critical"),
        special_actions=_filter_effects(effects, "action", "once"),
        on_death_effects=_filter_effects(effects, "death"),
        ignored_attack_type=next((effect.ignores for effect in effects if effect.ignores), ""),
    )
