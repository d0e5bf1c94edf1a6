"""Simulate one fight. Positions are not modeled: see `ASSUMPTIONS`."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from random import Random

from glitchpress.generators.haven.checks import Check, Verdict, compute_verdict_probabilities
from glitchpress.generators.haven.fight.combatants import (
    AbilityEffect,
    Combatant,
    CombatRules,
    EnemyCombatant,
    EnemyType,
    PlayerCombatant,
)

MAX_ROUNDS = 30
MAX_ENEMIES = 60
AREA_HIT_PROBABILITY = 2 / 3
SECOND_TARGET_PROBABILITY = 1 / 2
LOW_HP_THRESHOLD = 3
ASSUMPTIONS = (
    "The added rulings hold, such as a character's DR and each rank's attack and actions.",
    "Each character spends one move a turn on position, and a Slowed or Frozen melee fighter two.",
    "Characters attack the weakest enemy, and open with their once-a-fight features. Enemies pick "
    "at random, and open each turn with an ability while they have one.",
    f"An area effect catches each target {AREA_HIT_PROBABILITY:.0%} of the time, and a second "
    f"target is in reach {SECOND_TARGET_PROBABILITY:.0%} of the time.",
    f"A healer heals anyone at half HP or less. At {LOW_HP_THRESHOLD} HP or less, a character ends "
    "Burning or Bleeding and uses their healing item.",
    f"A fight not won in {MAX_ROUNDS} rounds is lost. HP lost includes HP healed later.",
)
_VERDICTS = tuple(Verdict)


@cache
def _compute_cumulative_probabilities(
    stat: int, dr: int, advantage: bool, disadvantage: bool, glitched: bool
) -> tuple[float, ...]:
    """Return the CDF of a check's verdicts. Sampling it is faster than rolling the dice."""
    check = Check(stat, dr, advantage, disadvantage, glitched)
    probabilities = compute_verdict_probabilities(check)
    return tuple(map(float, accumulate(probabilities[verdict] for verdict in _VERDICTS[:-1])))


def _select_triggered(effects: Sequence[AbilityEffect], verdict: Verdict) -> list[AbilityEffect]:
    """Return the on-hit `effects` that a successful attack with `verdict` triggers."""
    is_critical = verdict is Verdict.CRITICAL_SUCCESS
    return [effect for effect in effects if effect.when == "hit" or is_critical]


class Battle:
    """Run one fight and record its statistics."""

    def __init__(
        self,
        rules: CombatRules,
        party: Sequence[PlayerCombatant],
        enemy_types: Sequence[EnemyType],
        summonable_types: Mapping[str, EnemyType],
        rng: Random,
    ) -> None:
        self.rules = rules
        self.party = party
        self.summonable_types = summonable_types
        self.rng = rng
        for player in party:
            player.reset_state()
        # An enemy is removed from this list when it reaches 0 HP.
        self.enemies = [EnemyCombatant.from_type(enemy_type) for enemy_type in enemy_types]
        self.turn_order = self._roll_initiative()
        self.round_count = 0
        self.hp_lost = 0
        self.has_knockout = False

    @property
    def active_players(self) -> list[PlayerCombatant]:
        return [player for player in self.party if player.hp]

    def run_rounds(self) -> bool:
        """Run the fight to its end, and return whether the party wins."""
        while self.enemies and self.active_players and self.round_count < MAX_ROUNDS:
            self.round_count += 1
            for combatant in tuple(self.turn_order):
                if combatant.hp and self.enemies:
                    if isinstance(combatant, PlayerCombatant):
                        self._run_player_turn(combatant)
                    else:
                        self._run_enemy_turn(combatant)
            self._apply_condition_damage()
        return not self.enemies and bool(self.active_players)

    def _roll_initiative(self) -> list[Combatant]:
        scores: dict[Combatant, int] = {
            player: self.rng.randint(1, 6) + player.stats.get("agi", 0) for player in self.party
        }
        scores_by_type: dict[str, int] = {}
        for enemy in self.enemies:
            type_id = enemy.enemy_type.id
            if type_id not in scores_by_type:
                scores_by_type[type_id] = self.rules.enemy_initiative.roll(self.rng).total
            scores[enemy] = scores_by_type[type_id]
        # The sort is stable, so players win ties.
        return sorted(scores, key=lambda combatant: -scores[combatant])

    def _roll_check(
        self,
        combatant: Combatant,
        bonus: int,
        dr: int,
        advantage: bool = False,
        is_hexable: bool = False,
    ) -> Verdict:
        is_hexed = is_hexable and "hexed" in combatant.conditions
        if is_hexed:
            combatant.conditions.remove("hexed")
        is_glitched = "glitched" in combatant.conditions
        thresholds = _compute_cumulative_probabilities(bonus, dr, advantage, is_hexed, is_glitched)
        return _VERDICTS[bisect(thresholds, self.rng.random())]

    def _compute_ap_loss(self, combatant: Combatant) -> int:
        ap_loss = self.rules.ap_loss_by_condition
        return sum(ap_loss.get(condition, 0) for condition in combatant.conditions)

    def _expire_conditions(self, combatant: Combatant) -> None:
        if combatant.conditions:
            combatant.conditions &= {"hexed", *self.rules.damage_by_condition}

    def _apply_condition_damage(self) -> None:
        damage = self.rules.damage_by_condition
        for combatant in self.turn_order:
            if combatant.conditions and combatant.hp and self.enemies:
                amount = sum(damage.get(condition, 0) for condition in combatant.conditions)
                if isinstance(combatant, PlayerCombatant):
                    self._damage_player(combatant, amount)
                else:
                    self._damage_enemy(combatant, amount, attacker=None)

    def _run_player_turn(self, player: PlayerCombatant) -> None:
        movement_cost = self.rules.action_costs["move"]
        if player.attack_type == "melee" and not player.conditions.isdisjoint(("slowed", "frozen")):
            movement_cost *= 2
        available_ap = self.rules.action_points - self._compute_ap_loss(player) - movement_cost
        player.exposure = 0
        for effect in player.turn_effects:
            self._use_feature(player, effect)
        while available_ap > 0 and self.enemies and player.hp:
            spent_ap = self._try_recovery(player, available_ap)
            spent_ap = spent_ap or self._try_special_action(player)
            spent_ap = spent_ap or self._resolve_player_attack(player, available_ap)
            available_ap -= spent_ap
        self._expire_conditions(player)

    def _try_recovery(self, player: PlayerCombatant, available_ap: int) -> int:
        """End a damaging condition or heal if necessary, and return the AP spent."""
        costs = self.rules.action_costs
        if player.hp <= LOW_HP_THRESHOLD:
            damaging_conditions = player.conditions.intersection(self.rules.damage_by_condition)
            if damaging_conditions and costs["interact"] <= available_ap:
                player.conditions.remove(min(damaging_conditions))
                return costs["interact"]
            if player.has_healing_item and costs["use-item"] <= available_ap:
                player.has_healing_item = False
                self._heal_player(player, self.rules.healing_item.roll(self.rng).total)
                return costs["use-item"]
        ability = player.healing_ability
        if ability and ability.heal and ability.cost <= available_ap:
            target = min(self.party, key=lambda ally: ally.hp)
            if target.is_hurt:
                self._heal_player(target, ability.heal.roll(self.rng).total + player.heal_bonus)
                return ability.cost
        return 0

    def _resolve_player_attack(self, player: PlayerCombatant, available_ap: int) -> int:
        """Make the best affordable attack and return its cost, or `available_ap` if none is."""
        has_second_target = len(self.enemies) > 1 and self.rng.random() < SECOND_TARGET_PROBABILITY
        for attack in player.attacks:
            if attack.cost <= available_ap and (has_second_target or not attack.second_target):
                break
        else:
            return available_ap
        player.exposure = max(player.exposure, attack.exposure)
        modifiers = [item for item in player.modifiers if self._is_modifier_active(player, item)]
        attack_bonus = sum(modifier.attack_bonus for modifier in modifiers)
        damage_bonus = sum(modifier.damage_bonus for modifier in (attack, *modifiers))
        player.has_attacked = True
        targets = sorted(self.enemies, key=lambda enemy: enemy.hp)
        for enemy in targets[: 2 if attack.second_target else 1]:
            verdict = self._roll_player_hit(player, enemy, attack_bonus)
            if not verdict.succeeded:
                continue
            effects = (attack, *_select_triggered(player.on_hit_effects, verdict))
            enemy.conditions.update(effect.condition for effect in effects if effect.condition)
            amount = player.damage.roll(self.rng).total + player.stat_bonus + damage_bonus
            amount = max(amount, self.rules.minimum_damage)
            self._damage_enemy(enemy, amount, player)
            is_chained = attack.chains and verdict is Verdict.CRITICAL_SUCCESS
            if is_chained and has_second_target and targets[1].hp:
                self._damage_enemy(targets[1], amount, player)
        return attack.cost

    def _roll_player_hit(
        self, player: PlayerCombatant, enemy: EnemyCombatant, attack_bonus: int = 0
    ) -> Verdict:
        """Roll an attack on `enemy`. A hit that the enemy ignores counts as a failure."""
        bonus, is_magic = player.stat_bonus + attack_bonus, player.attack_type == "magic"
        verdict = self._roll_check(player, bonus, enemy.enemy_type.dr, is_hexable=is_magic)
        if verdict.succeeded and enemy.ignored_attack_type in ("any", player.attack_type):
            enemy.ignored_attack_type = ""
            return Verdict.FAILURE
        return verdict

    def _try_special_action(self, player: PlayerCombatant) -> int:
        """Use a once-a-fight feature if one is useful now, and return the AP spent."""
        for action in player.unused_actions:
            if action.heal:
                is_useful = any(ally.is_hurt for ally in self.party)
            else:
                is_useful = action.targets == 1 or len(self.enemies) > 1
            if is_useful:
                player.unused_actions.remove(action)
                self._use_feature(player, action)
                return action.cost
        return 0

    def _use_feature(self, player: PlayerCombatant, effect: AbilityEffect) -> None:
        """Heal the weakest ally, or attack up to `effect.targets` enemies."""
        if effect.heal:
            target = min(self.party, key=lambda ally: ally.hp)
            self._heal_player(target, effect.heal.roll(self.rng).total + player.heal_bonus)
            return
        for index, enemy in enumerate(self.enemies[: effect.targets]):
            is_in_reach = index == 0 or self.rng.random() < AREA_HIT_PROBABILITY
            if is_in_reach and self._roll_player_hit(player, enemy).succeeded:
                if effect.condition:
                    enemy.conditions.add(effect.condition)
                if effect.damage:
                    self._damage_enemy(enemy, effect.damage.roll(self.rng).total, player)

    def _damage_enemy(
        self, enemy: EnemyCombatant, amount: int, attacker: PlayerCombatant | None
    ) -> None:
        enemy.hp = max(enemy.hp - amount, 0)
        if not enemy.hp:
            self.enemies.remove(enemy)
            for effect in enemy.enemy_type.on_death_effects:
                self._apply_effect(enemy, effect, attacker)

    def _run_enemy_turn(self, enemy: EnemyCombatant) -> None:
        special_actions = [
            action
            for action in enemy.enemy_type.special_actions
            if action not in enemy.used_actions and (not action.heal or enemy.is_hurt)
        ]
        for _ in range(enemy.enemy_type.actions - self._compute_ap_loss(enemy)):
            targets = self.active_players
            if not targets:
                break
            target = self.rng.choice(targets)
            if special_actions:
                action = self.rng.choice(special_actions)
                special_actions = []  # at most one per turn
                if action.when == "once":
                    enemy.used_actions += (action,)
                self._apply_effect(enemy, action, target)
            else:
                self._resolve_enemy_attack(enemy, target)
        self._expire_conditions(enemy)

    def _is_modifier_active(self, combatant: Combatant, modifier: AbilityEffect) -> bool:
        if modifier.when == "allied" and isinstance(combatant, EnemyCombatant):
            type_id = combatant.enemy_type.id
            return sum(other.enemy_type.id == type_id for other in self.enemies) > 1
        if modifier.when == "hurt":
            return combatant.is_hurt
        return modifier.when == "always" or not combatant.has_attacked

    def _resolve_enemy_attack(self, enemy: EnemyCombatant, target: PlayerCombatant) -> None:
        enemy_type = enemy.enemy_type
        attack_bonus = enemy_type.attack + target.exposure
        damage_bonus = 0
        advantage = False
        for modifier in enemy_type.attack_modifiers:
            if self._is_modifier_active(enemy, modifier):
                attack_bonus += modifier.attack_bonus
                damage_bonus += modifier.damage_bonus
                advantage |= modifier.advantage
        enemy.has_attacked = True
        dr = self.rules.player_dr + target.dr_bonus
        verdict = self._roll_check(enemy, attack_bonus, dr, advantage, is_hexable=True)
        if verdict >= Verdict.SUCCESS:
            self._hit_player(target, enemy_type.damage.roll(self.rng).total + damage_bonus)
            for effect in _select_triggered(enemy_type.on_hit_effects, verdict):
                self._apply_effect(enemy, effect, target)

    def _apply_effect(
        self, enemy: EnemyCombatant, effect: AbilityEffect, target: PlayerCombatant | None
    ) -> None:
        if effect.heal and enemy.hp:
            amount = max(effect.heal.roll(self.rng).total, 0)
            enemy.hp = min(enemy.hp + amount, enemy.enemy_type.hp)
        if effect.summons and len(self.enemies) < MAX_ENEMIES:
            summoned = EnemyCombatant.from_type(self.summonable_types[effect.summons])
            self.enemies.append(summoned)
            self.turn_order.insert(self.turn_order.index(enemy) + 1, summoned)
        for player in self.active_players:
            is_hit = self.rng.random() < AREA_HIT_PROBABILITY if effect.area else player is target
            if not is_hit or self._roll_resistance(player, effect):
                continue
            if effect.condition:
                player.conditions.add(effect.condition)
            if effect.damage:
                self._hit_player(player, effect.damage.roll(self.rng).total)

    def _roll_resistance(self, player: PlayerCombatant, effect: AbilityEffect) -> bool:
        """Return whether `effect` allows a check and `player` passes it."""
        if not effect.stat:
            return False
        return self._roll_check(player, player.stats[effect.stat], effect.dr).succeeded

    def _hit_player(self, player: PlayerCombatant, amount: int) -> None:
        """Apply `amount` of damage, reduced by armor."""
        self._damage_player(player, max(amount - player.armor, self.rules.minimum_damage))

    def _damage_player(self, player: PlayerCombatant, amount: int) -> None:
        hp_lost = min(amount, player.hp)
        player.hp -= hp_lost
        self.hp_lost += hp_lost
        if not player.hp:
            self.has_knockout = True

    def _heal_player(self, player: PlayerCombatant, amount: int) -> None:
        player.hp = min(player.hp + max(amount, 0), player.max_hp)
