"""Play whole campaigns with random choices. Run as a script to print the figures of 200."""

import re
from collections import defaultdict
from functools import partial
from random import Random
from statistics import fmean

from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.haven.campaign import spending
from glitchpress.generators.haven.campaign.crafting import create_craft_event
from glitchpress.generators.haven.campaign.equipment import (
    create_equip_event,
    index_equipment,
    suggest_recipient,
)
from glitchpress.generators.haven.campaign.next_steps import list_next_steps
from glitchpress.generators.haven.campaign.offers import generate_offers
from glitchpress.generators.haven.campaign.party import build_party
from glitchpress.generators.haven.campaign.recording import (
    MissionResult,
    create_mission_event,
    list_default_rescued,
)
from glitchpress.generators.haven.campaign.setup import create_campaign
from glitchpress.generators.haven.campaign.state import apply_event, create_initial_state
from glitchpress.generators.haven.enemy_profiles import EnemyProfile, create_enemy_profile
from glitchpress.generators.haven.fight.battle import Battle
from glitchpress.generators.haven.fight.combatants import (
    AbilityEffect,
    CombatRules,
    build_enemy_type,
    build_player,
)
from glitchpress.schemas.text import slugify

WEAK_POINT_PATTERN = re.compile(
    r"\((\w+) DR (\d+)\)\. It then has DR (\d+)(?:, at most (\d+) HP)? and (\d+) action"
)
STEP_FUNCTIONS = {
    "advance": lambda library, state, name: spending.create_advance_event(
        library, state, name, None
    ),
    "equip": create_equip_event,
    "craft": create_craft_event,
    "build": lambda library, state, name: spending.create_build_event(library, state, name, None),
    "choose": lambda library, state, _: spending.create_patron_event(library, state, "brigid"),
}


def spend_everything(library, state):
    """Return `state` after every useful step that `campaign show` lists as possible."""
    while True:
        party = build_party(library, state)
        for step in list_next_steps(library, state, party):
            verb, name = step.partition(" (")[0].split(" ", 1)
            item = index_equipment(library).get(slugify(name))
            if verb != "craft" or suggest_recipient(library, party, item):
                state = apply_event(state, STEP_FUNCTIONS[verb](library, state, name))
                break
        else:
            return state


def play_campaign(library, seed, win_probability, mission_count=10, is_startup=False):
    """Yield the state before each mission, the offer played, and the state after spending."""
    rng = Random(seed)
    document = create_campaign(library, str(seed), rng.randint(2, 6), is_startup=is_startup)
    state = create_initial_state(document)
    for _ in range(mission_count):
        offers = list(generate_offers(library, state))
        offer = offers[0] if rng.random() < 0.5 else rng.choice(offers)
        mission = offer.mission
        result = MissionResult(mission, offer, is_won=False)
        if rng.random() < win_probability:
            result = result._replace(
                is_won=True,
                rescued=list_default_rescued(library, state, mission),
                found=mission["reward"]["loot"],
                choice=rng.randint(1, 2) if mission["choice"] else None,
            )
        event = create_mission_event(library, state, offers, result)
        next_state = spend_everything(library, apply_event(state, event))
        yield state, offer, next_state
        state = next_state


class BossBattle(Battle):
    """Run a fight in which characters spend their actions on a weak point until it is exposed."""

    def __init__(self, *arguments, weak_point, exposed_type):
        super().__init__(*arguments)
        self.weak_point, self.exposed_type = weak_point, exposed_type
        self.boss = next(item for item in self.enemies if item.enemy_type.id == exposed_type.id)

    def _try_special_action(self, player):
        if self.boss.enemy_type is self.exposed_type:
            return super()._try_special_action(player)
        if self._roll_resistance(player, self.weak_point):
            self.boss.enemy_type = self.exposed_type
            self.boss.hp = min(self.boss.hp, self.exposed_type.hp)
        return self.rules.action_costs["interact"]


def simulate_final_fight(library, state, mission, fight_count):
    """Return the fractions of fights won and of HP lost against the goal's enemies, as printed."""
    rules = CombatRules.from_library(library)
    party = [build_player(library, rules, member) for member in build_party(library, state)]
    enemy_types, create_battle = [], Battle
    for enemy in mission["threats"]["enemies"]:
        if enemy["area"] != mission["location"]["goal_area"]:
            continue
        stats = (enemy[key] for key in ("hp", "dr", "damage", "attack", "actions"))
        profile = EnemyProfile(library.find_record("enemy", enemy["name"]), None, *stats)
        enemy_type = build_enemy_type(library, profile)
        enemy_types += [enemy_type] * enemy["count"]
        if match := WEAK_POINT_PATTERN.search(str(enemy["abilities"])):
            stat, dr, exposed_dr, hp, actions = match.groups(default=enemy["hp"])
            create_battle = partial(
                BossBattle,
                weak_point=AbilityEffect(stat=stat.lower(), dr=int(dr)),
                exposed_type=enemy_type._replace(
                    hp=int(hp),
                    dr=int(exposed_dr),
                    actions=int(actions),
                    # With one action, it attacks unless an ability deals damage too.
                    special_actions=[item for item in enemy_type.special_actions if item.damage],
                ),
            )
    summonable_types = {
        enemy.id: build_enemy_type(library, create_enemy_profile(library, enemy))
        for enemy in library.records("enemy")
        if "damage" in enemy.fields
    }
    rng = Random(mission["title"] + state.seed)
    wins, hp_losses = [], []
    for _ in range(fight_count):
        battle = create_battle(rules, party, enemy_types, summonable_types, rng)
        wins.append(battle.run_rounds())
        hp_losses.append(battle.hp_lost)
    return fmean(wins), fmean(hp_losses) / sum(player.max_hp for player in party)


def main():
    """Print the cost of the last fight by session and by great boss, and the arcs' lengths."""
    library = load_library("glitch-haven-plus")
    results, arc_lengths = defaultdict(list), []
    for seed in range(200):
        for state, offer, next_state in play_campaign(library, seed, (0.9, 0.7, 0.3)[seed % 3]):
            assert 0 <= next_state.corruption <= 10
            label = f"session {state.session:2}"
            if offer.options.boss:
                label = f"finale, {offer.options.boss}" if offer.role == "finale" else "outbreak"
            results[label].append(simulate_final_fight(library, state, offer.mission, 20))
        arc_lengths.append(1 + ["ending" in event for event in next_state.missions].index(True))
    for label, fights in sorted(results.items()):
        won, hp_lost = map(fmean, zip(*fights, strict=True))
        print(f"{label}: {won:.1%} won, {hp_lost:.0%} of HP, {len(fights)} missions")
    print(f"first arc: {min(arc_lengths)} to {max(arc_lengths)} missions")


if __name__ == "__main__":
    main()
