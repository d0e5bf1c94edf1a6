"""Implement FightSimulator for Glitch Haven."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from itertools import cycle, islice

from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.generators.haven.characters import Character
from glitchpress.generators.haven.fight.battle import ASSUMPTIONS
from glitchpress.generators.haven.fight.groups import parse_encounter
from glitchpress.generators.haven.fight.party import build_default_party, list_default_classes
from glitchpress.generators.haven.fight.simulation import (
    CONFIDENCE,
    simulate_fights,
)
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library, Record


class HavenFightSimulator:
    """Simulate an encounter against a default party."""

    default_player_count = 4
    max_player_count = 8
    confidence_level = CONFIDENCE

    def simulate_encounter(
        self,
        library: Library,
        *,
        enemy_groups: Sequence[str],
        class_names: Sequence[str],
        player_count: int,
        xp: int,
        party: Sequence[Character] | None,
        fight_count: int,
        seed: Seed,
    ) -> JsonObject:
        """Return what `fight --json` prints."""
        if library.get_setting("rules") != "haven" or not library.records("ruling"):
            raise ContentError(
                f"{library.packs[-1].id} lacks the rulings that a fight needs. "
                "Use glitch-haven-plus, or a pack that extends it."
            )
        enemies = parse_encounter(library, enemy_groups)
        if party is None:
            classes = self._select_classes(library, class_names, player_count)
            party = build_default_party(library, classes, xp)
        result = simulate_fights(library, enemies, party, seed, fight_count)
        enemy_counts = Counter(enemy.name for enemy in enemies)
        return {
            "enemies": [{"name": name, "count": count} for name, count in enemy_counts.items()],
            "party": [character.name for character in result.party],
            "party_hp": result.party_hp,
            "fights": result.fight_count,
            "win_rate": asdict(result.win_rate),
            "rounds": asdict(result.rounds),
            "hp_lost": asdict(result.hp_lost),
            "anyone_down": asdict(result.knockout_rate),
            "left_out": result.unsimulated,
            "assumed": ASSUMPTIONS,
        }

    def _select_classes(
        self, library: Library, class_names: Sequence[str], player_count: int
    ) -> list[Record]:
        """Return the named classes, padded to `player_count` with unused default classes first."""
        classes = [library.find_record("class", name) for name in class_names]
        if len(classes) < player_count:
            default_classes = list_default_classes(library, self.max_player_count)
            unused_first = sorted(default_classes, key=lambda record: record in classes)
            classes += islice(cycle(unused_first), player_count - len(classes))
        return classes
