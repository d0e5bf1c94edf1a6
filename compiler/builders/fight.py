"""Simulate an encounter, and report what it costs a party."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from glitchpress.compiler.builders.base import BuildContext, Report
from glitchpress.compiler.builders.option_types import (
    IntegerRange,
    Repeated,
    normalize_fields,
    parse_input_file,
    parse_seed,
    parse_text,
    refuse_overridden_fields,
)
from glitchpress.compiler.builders.text_table import format_table
from glitchpress.compiler.games.protocol import JsonObject
from glitchpress.compiler.games.registry import get_fight_simulator
from glitchpress.compiler.views.probability import format_percent
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.builders.campaign_sources import open_campaign

DEFAULT_FIGHT_COUNT = 2_000
FIGHT_COUNT_RANGE = IntegerRange(10, 50_000)
_DEFAULT_SEED = "fight"
_LINE_WIDTH = 96


@dataclass(frozen=True, slots=True, kw_only=True)
class FightOptions:
    """Hold the options of `fight`."""

    enemies: tuple[str, ...]  # such as "3x Plastic Rat"
    players: int | None = None  # None: one for each class, or the game's default
    classes: tuple[str, ...] = ()
    xp: int = 0
    campaign: Path | None = None
    fights: int = DEFAULT_FIGHT_COUNT
    seed: str | None = None

    def __post_init__(self) -> None:
        max_player_count = get_fight_simulator().max_player_count
        normalize_fields(
            self,
            enemies=Repeated(parse_text),
            players=IntegerRange(1, max_player_count),
            classes=Repeated(parse_text),
            xp=IntegerRange(0),
            campaign=parse_input_file,
            fights=FIGHT_COUNT_RANGE,
            seed=parse_seed,
        )
        refuse_overridden_fields(self, "campaign", ("players", "classes", "xp"))
        if not self.enemies:
            raise RequestError("Option 'enemies' must name at least one enemy.")
        player_count = self.players or max_player_count
        if len(self.classes) > player_count:
            raise RequestError(
                f"--class is given {len(self.classes)} times, but the party has at most "
                f"{format_count(player_count, 'player')}."
            )


def _format_rate_row(label: str, estimate: Mapping[str, float]) -> list[str]:
    mean, low, high = (format_percent(estimate[key], 1) for key in ("mean", "low", "high"))
    return [label, mean, f"{low} to {high}"]


def _format_mean_row(label: str, estimate: Mapping[str, float], suffix: str = "") -> list[str]:
    interval = f"{estimate['low']:.2f} to {estimate['high']:.2f}"
    return [label, f"{estimate['mean']:.2f}{suffix}", interval]


def _format_bullet_list(title: str, items: list[str]) -> str:
    bullets = (
        textwrap.fill(item, _LINE_WIDTH, initial_indent="  - ", subsequent_indent="    ")
        for item in items
    )
    return "\n".join([title, *bullets])


def _format_result(result: JsonObject, confidence_level: float) -> str:
    enemies = ", ".join(f"{group['count']}x {group['name']}" for group in result["enemies"])
    party_hp = result["party_hp"]
    hp_suffix = f" of {party_hp} ({format_percent(result['hp_lost']['mean'] / party_hp)})"
    rows = [
        [format_count(result["fights"], "fight"), "Average", f"{confidence_level:.0%} interval"],
        _format_rate_row("Party wins", result["win_rate"]),
        _format_mean_row("Rounds", result["rounds"]),
        _format_mean_row("HP lost", result["hp_lost"], hp_suffix),
        _format_rate_row("Someone falls", result["anyone_down"]),
    ]
    sections = [
        f"Enemies: {enemies}\nParty:   {', '.join(result['party'])}",
        format_table(rows),
        _format_bullet_list("Left out", result["left_out"]),
        _format_bullet_list("Assumed", result["assumed"]),
    ]
    return "\n\n".join(sections)


class FightBuilder:
    """Build the report of `fight`."""

    options_type = FightOptions

    def build_report(
        self, library: Library, options: FightOptions, context: BuildContext
    ) -> Report:
        """Simulate the encounter `options.fights` times."""
        simulator = get_fight_simulator(library)
        campaign = open_campaign(library, options.campaign, context) if options.campaign else None
        result = simulator.simulate_encounter(
            library,
            enemy_groups=options.enemies,
            class_names=options.classes,
            player_count=options.players or len(options.classes) or simulator.default_player_count,
            xp=options.xp,
            party=campaign.build_party() if campaign else None,
            fight_count=options.fights,
            seed=Seed(options.seed or _DEFAULT_SEED),
        )
        return Report(result, _format_result(result, simulator.confidence_level))
