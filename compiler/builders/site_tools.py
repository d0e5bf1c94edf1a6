"""Collect what a website rolls: a game's checks, and batches of generated results."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median_low
from typing import Any

from lxml.html import HtmlElement

from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.builders.game_rolls import DR_RANGE, STAT_RANGE
from glitchpress.compiler.builders.generate import GenerateOptions, build_result_views
from glitchpress.compiler.builders.mission import MissionBuilder, MissionOptions
from glitchpress.compiler.builders.publications import list_publications
from glitchpress.compiler.games.protocol import (
    CharacterGenerator,
    CheckRules,
    Game,
    MissionGenerator,
    PartyRequest,
    PoolRules,
)
from glitchpress.compiler.games.registry import find_game
from glitchpress.compiler.html.records import render_block
from glitchpress.compiler.html.results import render_result
from glitchpress.compiler.site.assets import SiteAssets
from glitchpress.compiler.site.dice_forms import DiceField, DiceForm, Outcome
from glitchpress.compiler.site.generated import ResultBatch, render_generated_markdown
from glitchpress.compiler.site.play_tools import PlayTools
from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.compiler.views.slips import SlipBuilder
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count

_SEED = "website"
_MISSION_COUNT = 20
_RESULT_COUNT = 30
_BONUS_MARGIN = 3  # how far bonuses and penalties may take a value past its starting range
_MAX_CHOICES = 24
_MAX_TRICK_HITS = 2
_POOL_TARGETS = range(2, 7)


def _extend_range(values: Sequence[int], minimum: int) -> range:
    """Return the range of `values`, widened by _BONUS_MARGIN at both ends."""
    start = max(minimum, min(values) - _BONUS_MARGIN)
    return range(start, max(values) + _BONUS_MARGIN + 1)[:_MAX_CHOICES]


def _build_check_form(library: Library, rules: CheckRules[Any]) -> DiceForm:
    def list_outcomes(stat: int, dr: int, mode: str, glitched: bool) -> list[Outcome]:
        flags = {"advantage": mode == "advantage", "disadvantage": mode == "disadvantage"}
        check = rules.create_check(stat, dr, **flags, glitched=glitched)
        outcomes = []
        for result, probability in rules.list_outcomes(check):
            faces = " ".join(f"[{face}]" for face in result["kept"])
            verdict, detail = result["outcome"].capitalize(), f"{faces} {stat:+}"
            outcomes.append(
                Outcome(probability, result["roll"], verdict, detail, result["success"])
            )
        return outcomes

    stats = {
        f"{stat:+}": stat for stat in _extend_range(rules.list_stats(library), STAT_RANGE.minimum)
    }
    names = rules.map_rating_names(library)
    ratings = _extend_range(rules.list_ratings(library), DR_RANGE.minimum)
    rating_choices = {f"{dr} {names.get(dr, '')}".strip(): dr for dr in ratings}
    modes = {mode.capitalize(): mode for mode in ("normal", "advantage", "disadvantage")}
    fields = [
        DiceField("stat", "Stat", stats, 0),
        DiceField("dr", "DR", rating_choices, median_low(names or ratings)),
        DiceField("mode", "Roll", modes),
        DiceField("glitched", "Glitched", {"No": False, "Yes": True}),
    ]
    return DiceForm("check", "Check", fields, list_outcomes)


def _build_pool_form(library: Library, rules: PoolRules[Any]) -> DiceForm:
    def list_outcomes(dice: int, target: int, trick: int, hits: int) -> list[Outcome]:
        distribution = rules.compute_distribution(rules.create_pool(dice, target, trick, 0, 0))
        outcomes = []
        for count, probability in distribution.items():
            verdict = "Success" if count >= hits else "Failure"
            detail = format_count(count, "hit")
            outcomes.append(Outcome(probability, count, verdict, detail, count >= hits))
        return outcomes

    dice_counts = _extend_range(rules.list_dice_counts(library), 1)
    starting_targets = rules.list_targets(library)
    targets = {f"{target}+": target for target in _POOL_TARGETS}
    fields = [
        DiceField("dice", "Dice", {str(count): count for count in dice_counts}, 3),
        DiceField("target", "Target", targets, median_low(starting_targets)),
        DiceField("trick", "Trick", {f"+{hits}": hits for hits in range(_MAX_TRICK_HITS + 1)}),
        DiceField("hits", "Hits needed", {str(hits): hits for hits in rules.table_hit_counts}),
    ]
    return DiceForm("pool", "Pool", fields, list_outcomes)


def _render_missions(
    library: Library, generator: MissionGenerator, assets: SiteAssets
) -> Iterator[HtmlElement]:
    options = MissionOptions(seed=_SEED, count=_MISSION_COUNT)
    for mission in MissionBuilder().build_report(library, options, BuildContext()).data:
        drawing = build_floor_plan_drawing(generator.parse_floor_plan(mission))
        markdown = generator.format_markdown([mission], ["map.svg"])
        yield render_generated_markdown(markdown, drawing, assets)


def _render_characters(
    library: Library, generator: CharacterGenerator[Any], assets: SiteAssets
) -> Iterator[HtmlElement]:
    for character in generator.generate_party(library, PartyRequest(_SEED, _RESULT_COUNT)):
        yield render_block(generator.build_stat_block(library, character), assets, "h2")


def _render_pack_results(
    library: Library, generator_id: str, assets: SiteAssets
) -> Iterator[HtmlElement]:
    options = GenerateOptions(generator=generator_id, seed=_SEED, count=_RESULT_COUNT)
    for view in build_result_views(library, options):
        element = render_result(view, assets)
        element.find_class("title")[0].tag = "h2"
        yield element


def _iter_game_batches(library: Library, game: Game) -> Iterator[ResultBatch]:
    """Yield the generators of `game` whose results `library` publishes."""
    publications = list_publications(library)
    if game.missions and "mission" in publications:
        render = partial(_render_missions, library, game.missions)
        yield ResultBatch("mission", "Random Mission", "An evening’s play, with its map.", render)
    if "characters" in publications:
        render = partial(_render_characters, library, game.characters)
        yield ResultBatch("character", "Random Character", "Ready to play.", render)


def build_play_tools(library: Library) -> PlayTools:
    """Return the dice forms and generators of `library`."""
    pack_batches = {
        key: ResultBatch(
            key, item.name, item.description, partial(_render_pack_results, library, key)
        )
        for key, item in library.generators.items()
        if not item.is_hidden
    }
    game = find_game(library)
    if not game:
        return PlayTools(SlipBuilder(library), batches=list(pack_batches.values()))
    # As on the command line, a pack's `mission` or `character` replaces the game's.
    batches = {batch.id: batch for batch in _iter_game_batches(library, game)} | pack_batches
    forms = []
    if game.checks:
        forms.append(_build_check_form(library, game.checks))
    if game.pools:
        forms.append(_build_pool_form(library, game.pools))
    return PlayTools(game.create_slip_builder(library), forms, list(batches.values()))
