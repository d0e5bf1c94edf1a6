"""Validate what a schema cannot express in mission content: placeholders and references."""

import re
from collections.abc import Collection, Iterator

from glitchpress.generators.haven.missions.placeholders import (
    FIXED_PROPS,
    LOOSE_PROPS,
    PLACEHOLDER_PATTERN,
    PRONOUN_FORMS,
    find_fixed_props,
)
from glitchpress.generators.haven.missions.rewards import index_recipes
from glitchpress.generators.haven.missions.situation_validation import validate_situations
from glitchpress.generators.haven.missions.situations import walk_strings
from glitchpress.schemas.furniture import FURNITURE_TYPES
from glitchpress.schemas.library import FieldPath, Library, Record
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.validator import FieldError

_AGREEMENT = "is|are"  # represents every `{singular|plural}` placeholder
_AREA_PREFIX = "area:"
_NPC_PLACEHOLDERS = {"npc", *(f"npc.{form}" for form in PRONOUN_FORMS["he"])}
_FRIEND_PLACEHOLDERS = {"friend", *(f"friend.{form}" for form in PRONOUN_FORMS["he"])}
_COMMON_PLACEHOLDERS = {*_NPC_PLACEHOLDERS, "foe", "goal", "target", _AGREEMENT}
_SITUATION_PLACEHOLDERS = {*_COMMON_PLACEHOLDERS, *_FRIEND_PLACEHOLDERS}
_ANY_LOCATION_PLACEHOLDERS = {*_COMMON_PLACEHOLDERS, *LOOSE_PROPS}
_PEOPLE_PLACEHOLDERS = {*_NPC_PLACEHOLDERS, *_FRIEND_PLACEHOLDERS}
_GM_TEXT_PLACEHOLDERS = {*_SITUATION_PLACEHOLDERS, _AREA_PREFIX}
_GM_TEXT_FIELDS = (
    "summary", "how", "then", "choice", "npc.wants", "npc.knows", "clock", "failure", "reward",
    "defences.text", "waves.text", "legs.text", "charge.text", "stops.text", "clues.text",
    "clues.shows", "answer",
)  # fmt: skip
# A field that is not listed allows no placeholders.
_ALLOWED_PLACEHOLDERS = {
    "twist.text": {*_ANY_LOCATION_PLACEHOLDERS, *FIXED_PROPS},
    "scenario.ally": {"enemy", _AGREEMENT},
    "great-boss.doing": _ANY_LOCATION_PLACEHOLDERS,
    "great-boss.weak_point": _ANY_LOCATION_PLACEHOLDERS,
    "location.mutations.text": {"foe", _AGREEMENT},
    "location.natives.doing": {"enemy", _AGREEMENT},
    "location.natives.avoid": {_AGREEMENT},
    "location.outsiders.doing": {"enemy", _AGREEMENT},
    "location.outsiders.avoid": {_AGREEMENT},
    "location.lock.door": {"key"},
    "location.quirks": _NPC_PLACEHOLDERS,
    "location.feud": {"rivals", "foe", _AGREEMENT},
    "situation.target": _PEOPLE_PLACEHOLDERS,
    "situation.hook": _PEOPLE_PLACEHOLDERS,
    "situation.document.text": _PEOPLE_PLACEHOLDERS,
    "situation.objective": _SITUATION_PLACEHOLDERS,
    "situation.scene": {*_GM_TEXT_PLACEHOLDERS, "enemy"},
    "situation.first-wave": {*_GM_TEXT_PLACEHOLDERS, "enemy"},
    **{f"situation.{field}": _GM_TEXT_PLACEHOLDERS for field in _GM_TEXT_FIELDS},
}
# Required wherever they are allowed: no other text locates the enemy or the key.
_REQUIRED_PLACEHOLDERS = {"enemy", "key", "rivals"}
_FIELDS_REQUIRING_CHECK = {
    "location.hazards.text", "location.lock.door", "location.feud", "situation.how",
    "situation.then", "situation.defences.text", "situation.waves.text", "situation.legs.text",
    "situation.stops.text", "situation.clues.text",
}  # fmt: skip
_UNIQUE_KEY_BY_FIELD = {
    "areas": "id",
    "hazards": "area",
    "natives": "enemy",
    "finds": "area",
}
_CHECK_PATTERN = re.compile(r"\b(?:STR|AGI|INT|WIL|PRE) DR \d")
_AREA_NUMBER_PATTERN = re.compile(r"\b[Aa]reas? (?:[2-9]|1\d)")
_FIXED_VERB_PATTERN = re.compile(r"\{(?:enemy|foe|rivals)\} (is|are|was|were|has|have|does|do)\b")
_DUPLICATE_ARTICLE_PATTERN = re.compile(
    r"\b(?:[Aa]n?|[Tt]he) (\{(?:enemy|foe|rivals|target|goal|"
    r"machine|container|screen|voice|authority|uniform)\})"
)


def _strip_indexes(path: FieldPath) -> list[str]:
    return [step for step in path if isinstance(step, str)]


def _format_unknown_area(area_id: str, area_ids: Collection[str]) -> str:
    return f"there is no area '{area_id}' in this location.{format_suggestion(area_id, area_ids)}"


def _check_placeholders(field: str, text: str, area_ids: Collection[str]) -> Iterator[str]:
    allowed = _ALLOWED_PLACEHOLDERS.get(field, set())
    placeholders = PLACEHOLDER_PATTERN.findall(text)
    for placeholder in placeholders:
        name = _AGREEMENT if placeholder.count("|") == 1 else placeholder
        if placeholder.startswith(_AREA_PREFIX) and _AREA_PREFIX in allowed:
            area_id = placeholder.removeprefix(_AREA_PREFIX)
            if area_id not in area_ids:
                yield _format_unknown_area(area_id, area_ids)
        elif not allowed:
            yield f"{{{placeholder}}} cannot be used here. {field} allows no placeholders."
        elif name not in allowed:
            yield f"{{{placeholder}}} cannot be used here.{format_suggestion(placeholder, allowed)}"
    if re.search("[{}]", PLACEHOLDER_PATTERN.sub("", text)):
        yield "this text has an unmatched { or }."
    for placeholder in sorted(_REQUIRED_PLACEHOLDERS & allowed):
        if placeholder not in placeholders:
            yield f"this text must use {{{placeholder}}}."


def _check_wording(field: str, text: str) -> Iterator[str]:
    if field in _FIELDS_REQUIRING_CHECK and not _CHECK_PATTERN.search(text):
        yield "this text needs a check, written like AGI DR 8."
    if _AREA_NUMBER_PATTERN.search(text):
        yield "area numbers change with the map; only area 1 is fixed. Use {goal} or {area:ID}."
    if match := _FIXED_VERB_PATTERN.search(text):
        yield (
            f"the subject may be singular or plural, so '{match[1]}' needs both forms, "
            "as in {is|are}."
        )
    if match := _DUPLICATE_ARTICLE_PATTERN.search(text):
        yield f"{match[1]} includes its own article or needs none. Remove the one before it."
    if len(find_fixed_props(text)) > 1:
        yield "a twist may use only one of {machine}, {container} and {screen}."


def _get_field_name(record: Record, path: FieldPath) -> str:
    """Return the key of the text at `path` in `_ALLOWED_PLACEHOLDERS`."""
    if path == ("waves", 0, "text"):
        return "situation.first-wave"
    field = ".".join([record.kind, *_strip_indexes(path)])
    return field.replace("location.situations", "situation")


def _validate_templates(record: Record, area_ids: Collection[str]) -> Iterator[FieldError]:
    for path, text in walk_strings(dict(record.fields)):
        field = _get_field_name(record, path)
        for message in (*_check_placeholders(field, text, area_ids), *_check_wording(field, text)):
            yield FieldError(record, path, message)


def _check_enemy_reference(library: Library, enemy_id: str) -> Iterator[str]:
    if any(boss["enemy"] == enemy_id for boss in library.records("great-boss")):
        yield f"'{enemy_id}' is a great boss, which appears only with --boss. Choose another enemy."
    elif "damage" not in library.record("enemy", enemy_id).fields:
        yield f"'{enemy_id}' has no damage, so its points cannot be computed. Add a 'damage' field."


def _validate_references(
    library: Library, record: Record, area_ids: Collection[str]
) -> Iterator[FieldError]:
    for path, value in walk_strings(dict(record.fields)):
        key = _strip_indexes(path)[-1]
        if key in ("area", "goal", "beside") and value not in area_ids:
            yield FieldError(record, path, _format_unknown_area(value, area_ids))
        elif key == "furniture" and value not in FURNITURE_TYPES:
            suggestion = format_suggestion(value, FURNITURE_TYPES)
            yield FieldError(record, path, f"there is no furniture type '{value}'.{suggestion}")
        elif key in ("enemy", "foe"):
            for message in _check_enemy_reference(library, value):
                yield FieldError(record, path, message)


def _validate_unique_keys(location: Record) -> Iterator[FieldError]:
    for field, key in _UNIQUE_KEY_BY_FIELD.items():
        values = [entry[key] for entry in location[field]]
        for index, value in enumerate(values):
            if value in values[:index]:
                message = f"duplicate {key} '{value}' in {field}. Each entry needs a unique {key}."
                yield FieldError(location, (field, index, key), message)


def _validate_finds(library: Library, location: Record) -> Iterator[FieldError]:
    recipes = index_recipes(library)
    for index, find in enumerate(location["finds"]):
        recipe_id, part = find["recipe"], find["part"]
        recipe = recipes.get(recipe_id)
        if recipe is None:
            message = f"there is no recipe '{recipe_id}'.{format_suggestion(recipe_id, recipes)}"
            yield FieldError(location, ("finds", index, "recipe"), message)
        elif part not in recipe["components"]:
            components = ", ".join(recipe["components"])
            message = f"'{part}' is not a component of {recipe.name}. Choose from: {components}."
            yield FieldError(location, ("finds", index, "part"), message)


def _validate_entrance(location: Record) -> Iterator[FieldError]:
    entrance_count = [area["zone"] for area in location["areas"]].count("entrance")
    if entrance_count != 1:
        message = f"exactly one area needs 'zone: entrance', not {entrance_count}."
        yield FieldError(location, ("areas",), message)


def _validate_story_record(
    library: Library, record: Record, location: Record
) -> Iterator[FieldError]:
    area_ids = [area["id"] for area in location["areas"]]
    yield from _validate_templates(record, area_ids)
    yield from _validate_references(library, record, area_ids)


def validate_missions(library: Library) -> Iterator[FieldError]:
    """Yield the errors in mission content whose records have passed schema validation."""
    if "budget" not in library.kinds:  # any `location` kind is then unrelated to missions
        return
    for kind in ("twist", "great-boss", "variant", "scenario"):
        for record in library.records(kind):
            yield from _validate_templates(record, ())
    entrance_errors: list[FieldError] = []
    for location in library.records("location"):
        yield from _validate_story_record(library, location, location)
        yield from _validate_unique_keys(location)
        yield from _validate_finds(library, location)
        entrance_errors += _validate_entrance(location)
    for record in library.records("situation"):
        location = library.record("location", record["location"])
        yield from _validate_story_record(library, record, location)
    yield from entrance_errors or validate_situations(library)
