"""Select a game by a pack's `rules` setting, importing it on first use."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from glitchpress.compiler.games.protocol import (
    CheckRules,
    EffectRoller,
    FightSimulator,
    Game,
    MissionGenerator,
    PoolRules,
)
from glitchpress.schemas.diagnostics import Diagnostic, RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.campaign_protocol import CampaignManager
lazy from glitchpress.compiler.games.haven.game import HavenGame
lazy from glitchpress.compiler.games.sequence.game import SequenceGame
lazy from glitchpress.compiler.loading.sources import load_sources
lazy from glitchpress.schemas.validator import FieldError

# The keys are the values of `rules`. The lambdas defer each import.
GAME_FACTORIES: Mapping[str, Callable[[], Game]] = {
    "haven": lambda: HavenGame(),
    "sequence": lambda: SequenceGame(),
}


def find_game(library: Library) -> Game | None:
    """Return the game that the `rules` setting of `library` names, or None."""
    create_game = GAME_FACTORIES.get(str(library.get_setting("rules")))
    return create_game() if create_game else None


def get_game(library: Library) -> Game:
    """Return the game of `library`, or raise RequestError if it has none."""
    if game := find_game(library):
        return game
    raise RequestError(
        f"{library.title} uses neither bundled game's rules, so it has no sheets or "
        "characters. A pack gets them by extending glitch-haven-plus or glitch-sequence."
    )


def validate_library(library: Library) -> Iterable[Diagnostic | FieldError]:
    """Return the errors that the game of `library` finds in it."""
    game = find_game(library)
    return game.validate_library(library) if game else ()


def load_library(*sources: str | Path) -> Library:
    """Load and validate `sources`, including the checks of their game."""
    return load_sources(*sources, validators=(validate_library,))


def _get_capability[T](library: Library | None, select: Callable[[Game], T | None]) -> T:
    """Return a capability of the game of `library`, or else of the first game that has it."""
    # The fallback serves calls with no library, and reports what an unsuitable pack lacks.
    game = find_game(library) if library else None
    if game and (capability := select(game)):
        return capability
    capabilities = (select(create_game()) for create_game in GAME_FACTORIES.values())
    return next(capability for capability in capabilities if capability)


def get_mission_generator(library: Library | None = None) -> MissionGenerator:
    """Return the mission generator for `library`, or the default one."""
    return _get_capability(library, lambda game: game.missions)


def get_fight_simulator(library: Library | None = None) -> FightSimulator:
    """Return the fight simulator for `library`, or the default one."""
    return _get_capability(library, lambda game: game.fights)


def get_campaign_manager(library: Library | None = None) -> CampaignManager:
    """Return the campaign manager for `library`, or the default one."""
    return _get_capability(library, lambda game: game.campaigns)


def get_check_rules(library: Library | None = None) -> CheckRules[Any]:
    """Return the rules of checks for `library`, or the default ones."""
    return _get_capability(library, lambda game: game.checks)


def get_pool_rules(library: Library | None = None) -> PoolRules[Any]:
    """Return the rules of dice pools for `library`, or the default ones."""
    return _get_capability(library, lambda game: game.pools)


def get_default_effect_roller() -> EffectRoller:
    """Return the effect roller whose names `roll` recognizes before it loads a library."""
    return _get_capability(None, lambda game: game.effects)
