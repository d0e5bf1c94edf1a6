"""Parse enemy groups such as `3x Plastic Rat`, `2 Fridge Wights` and `Wirehawk x4`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from glitchpress.generators.haven.enemy_profiles import EnemyProfile, create_enemy_profile
from glitchpress.generators.haven.fight.battle import MAX_ENEMIES
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify

_COUNT = r"(?P<count>[0-9]{1,9})"
_COUNT_ONLY_PATTERN = re.compile(rf"{_COUNT}\s*[x×]?")
_COUNT_PREFIX_PATTERN = re.compile(rf"{_COUNT}(?:\s*[x×]\s+|[x×]|\s+)(?P<name>.+)")
_COUNT_SUFFIX_PATTERN = re.compile(rf"(?P<name>.+)\s[x×]\s?{_COUNT}")


def parse_encounter(library: Library, group_specs: Sequence[str]) -> list[EnemyProfile]:
    """Return one profile per individual enemy in `group_specs`."""
    enemies: list[EnemyProfile] = []
    for group_spec in _join_counts(group_specs):
        count, enemy = _parse_group(library, group_spec)
        if not count:
            raise RequestError(
                f"'{group_spec}' names no enemies. Write it like \"3x Plastic Rat\"."
            )
        if len(enemies) + count > MAX_ENEMIES:
            raise RequestError(f"A fight may have at most {MAX_ENEMIES} enemies.")
        enemies += [enemy] * count
    return enemies


def _join_counts(group_specs: Sequence[str]) -> Iterator[str]:
    """Join a bare count to the next argument, since a shell splits an unquoted `3x wirehawk`."""
    arguments = map(str.strip, group_specs)
    for argument in arguments:
        if _COUNT_ONLY_PATTERN.fullmatch(argument):
            yield f"{argument} {next(arguments, '')}".strip()
        else:
            yield argument


def _find_profile(library: Library, name: str) -> EnemyProfile:
    """Return the enemy called `name`, which may start with a variant: `Elite Wirehawk`."""
    slug = slugify(name)
    for variant in library.records("variant"):
        prefix = f"{slugify(variant.name)}-"
        if slug.startswith(prefix) and slug not in library.records_by_kind["enemy"]:
            enemy = library.find_record("enemy", slug.removeprefix(prefix))
            return create_enemy_profile(library, enemy, variant)
    return create_enemy_profile(library, library.find_record("enemy", name))


def _parse_group(library: Library, spec: str) -> tuple[int, EnemyProfile]:
    match = _COUNT_PREFIX_PATTERN.fullmatch(spec) or _COUNT_SUFFIX_PATTERN.fullmatch(spec)
    if not match:
        return 1, _find_profile(library, spec)
    with suppress(RequestError):  # the number may be part of the name
        return 1, _find_profile(library, spec)
    return int(match["count"]), _find_profile(library, match["name"])
