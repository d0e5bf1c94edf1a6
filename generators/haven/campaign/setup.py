"""Generate the starting party, haven and story of a campaign."""

from typing import Any

from glitchpress.generators.haven.campaign.party import serialize_character
from glitchpress.generators.haven.campaign.residents import create_resident, generate_stranger
from glitchpress.generators.haven.campaign.spending import WORKBENCH_ID
from glitchpress.generators.haven.characters import roll_party, sample_classes, shuffle_records
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library

_HAVEN_TYPE_ID = "old-cafe"  # the campaign map is drawn around it


def _create_residents(
    library: Library, seed: Seed, party_names: list[str], *, is_startup: bool
) -> list[dict[str, str]]:
    jobs = shuffle_records(library, "resident", seed)
    starting_jobs = [job for job in jobs if "enables" not in job.fields][:2]
    if not is_startup:
        starting_jobs[1:] = [job for job in jobs if job.get("enables") == WORKBENCH_ID]
    residents: list[dict[str, str]] = []
    for job in starting_jobs:
        used_names = [*party_names, *(resident["name"] for resident in residents)]
        person = generate_stranger(seed / job.id, used_names)
        residents.append(create_resident(person.name, person.pronoun, job, seed))
    return residents


def create_campaign(
    library: Library, seed_text: str, player_count: int, *, is_startup: bool
) -> dict[str, Any]:
    """Return the keys of a new campaign file, except `format` and `events`."""
    if not library.records("arc"):
        raise ContentError(
            f"{library.packs[-1].id} has no story arcs to run a campaign from. "
            "Use glitch-haven-plus, or a pack that extends it."
        )
    seed = Seed(seed_text) / "campaign"
    party = roll_party(library, sample_classes(library, seed, player_count), seed / "party")
    haven_type = library.record("haven-example", _HAVEN_TYPE_ID)
    site = (seed / "site").choose(haven_type["sites"], lambda site: site["name"])
    functions = library.records("haven-function")
    party_names = [character.name for character in party]
    workbench_parts = library.record("haven-function", WORKBENCH_ID)["cost"]["materials"]
    return {
        "seed": seed_text,
        "startup": is_startup,
        "arcs": [arc.id for arc in shuffle_records(library, "arc", seed)],
        "corruption": library.record("ruling", "corruption-steps")["value"],
        "party": [serialize_character(character) for character in party],
        "haven": {
            "name": site["name"],
            "text": site["text"],
            "functions": [function.name for function in functions if "cost" not in function.fields],
            "residents": _create_residents(library, seed, party_names, is_startup=is_startup),
        },
        "inventory": [] if is_startup else [workbench_parts],
    }
