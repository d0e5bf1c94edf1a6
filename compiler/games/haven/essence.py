"""Implement EffectRoller for Glitch Haven's essences."""

from glitchpress.compiler.games.protocol import EffectFilter
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.haven.sheets.handouts import HavenSlipBuilder
lazy from glitchpress.compiler.views.slips import Slip
lazy from glitchpress.generators.haven.essence import roll_effects
lazy from glitchpress.generators.seeds import Seed

_TIER_BY_SPELLING = {
    "light": "light",
    "minor": "light",
    "yellow": "light",
    "major": "major",
    "blue": "major",
}
_GEAR_BY_SPELLING = {"weapon": "weapon", "armor": "armor", "armour": "armor"}
_TIERS_BY_ALIAS = {
    "essence": (),
    "essences": (),
    "essence-light": ("light",),
    "essence-major": ("major",),
}


class EssenceRoller:
    """Roll the effects that an essence gives to a weapon or armor."""

    name = "essence"
    aliases = tuple(_TIERS_BY_ALIAS)
    tier_names = tuple(_TIER_BY_SPELLING)
    gear_names = tuple(_GEAR_BY_SPELLING)

    def resolve_filter(self, alias: str, requested: EffectFilter) -> EffectFilter:
        """Return `requested` in canonical spelling, with the tier that `alias` implies."""
        implied_tiers = _TIERS_BY_ALIAS[alias]
        tiers = {_TIER_BY_SPELLING[name] for name in (*requested.tiers, *implied_tiers)}
        if implied_tiers and len(tiers) > 1:
            raise RequestError(f"'{alias}' is one tier already. Use `roll essence` to choose.")
        gear = {_GEAR_BY_SPELLING[name] for name in requested.gear}
        return EffectFilter(tuple(sorted(tiers)), tuple(sorted(gear)))

    def roll_slips(
        self, library: Library, effect_filter: EffectFilter, seed: Seed, count: int, unique: bool
    ) -> list[Slip]:
        """Return one slip for each of `count` effects."""
        effects = roll_effects(
            library, seed / "essence", count, unique, effect_filter.tiers, effect_filter.gear
        )
        return list(map(HavenSlipBuilder(library).build_effect_slip, effects))
