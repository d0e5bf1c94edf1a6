"""Select the cards that belong to a campaign."""

from glitchpress.generators.haven.campaign.offers import generate_offers
from glitchpress.generators.haven.campaign.party import build_party
from glitchpress.generators.haven.campaign.state import CampaignState
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify


def _list_held_ids(library: Library, state: CampaignState, kind: str) -> list[str]:
    """Return the ids of the party's records of `kind`, and of everything that the haven has."""
    records = [
        record
        for character in build_party(library, state)
        for record in (
            character.character_class,
            character.trait,
            character.weapon,
            character.armor,
            *character.features,
        )
    ]
    jobs = (resident.get("job", "") for resident in state.residents)
    names = (*state.inventory, state.patron, *state.function_ids, *jobs)
    return [*(record.id for record in records if record.kind == kind), *map(slugify, names)]


def list_card_names(library: Library, state: CampaignState, kind: str) -> list[str]:
    """Return the ids of the enemies on offer, or of the records of another kind that are held."""
    resolved_kind = library.find_kind(kind)
    if resolved_kind.id == "enemy":
        missions = (offer.mission for offer in generate_offers(library, state))
        enemies = (enemy for mission in missions for enemy in mission["threats"]["enemies"])
        ids = [library.find_record("enemy", enemy["name"]).id for enemy in enemies]
    else:
        ids = _list_held_ids(library, state, resolved_kind.id)
    known_ids = library.records_by_kind[resolved_kind.id]
    if not (card_ids := [id_ for id_ in dict.fromkeys(ids) if id_ in known_ids]):
        raise ContentError(f"this campaign has no {resolved_kind.plural.lower()} to print yet.")
    return card_ids
