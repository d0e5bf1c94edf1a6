"""Redirect `mission` and `character` to a pack's generators of those names."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from glitchpress.compiler.loading.bundled import SEQUENCE, SEQUENCE_PLUS, find_bundled_packs
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.games.registry import load_library

_DELEGATING_BUILDERS = ("mission", "character")
_SHARED_OPTIONS = ("sources", "seed", "count", "rerolls", "battle_map", "paper", "font")


class BuilderCall(NamedTuple):
    """Hold a builder's name in the registry, with its library and option values."""

    library: Library
    name: str
    values: Mapping[str, Any]


def resolve_builder_call(library: Library, name: str, values: Mapping[str, Any]) -> BuilderCall:
    """Return the call of `generate` that replaces builder `name`, or else the call as given."""
    is_zine_pack = library.packs[-1].directory == find_bundled_packs()[SEQUENCE]
    if name == "mission" and is_zine_pack:
        library, values = load_library(SEQUENCE_PLUS), {**values, "sources": None}
    if name not in _DELEGATING_BUILDERS or name not in library.generators:
        return BuilderCall(library, name, values)
    for option, value in values.items():
        if value and option not in _SHARED_OPTIONS:
            raise RequestError(
                f"{library.title} has its own {name} generator, to which the option '{option}' "
                "does not apply. See `glitchpress generate --help`."
            )
    shared_values = {
        option: value
        for option, value in values.items()
        if option in _SHARED_OPTIONS and value is not None
    }
    return BuilderCall(library, "generate", {**shared_values, "generator": name})
