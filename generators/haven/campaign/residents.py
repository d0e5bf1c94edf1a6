"""Create the haven's residents, and select those whom a story names."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count
from typing import cast

from glitchpress.generators.haven.campaign.state import CampaignState, Event
from glitchpress.generators.haven.characters import shuffle_records
from glitchpress.generators.haven.missions.placeholders import PRONOUN_FORMS
from glitchpress.generators.names import Person, Pronoun, generate_person
from glitchpress.generators.seeds import Seed
from glitchpress.schemas.library import Library, Record
from glitchpress.schemas.text import slugify

_NAME_HISTORY_LENGTH = 60  # must be less than the number of given names


def create_resident(name: str, pronoun: str, job: Record, seed: Seed) -> dict[str, str]:
    """Return the entry of a resident who has `job` and one of its wants."""
    wants = (seed / "want").choose(job["wants"])
    return {"name": name, "pronoun": pronoun, "job": job.name, "wants": wants}


def generate_stranger(seed: Seed, used_names: Sequence[str]) -> Person:
    """Return a person whom missions can name, and whose names are not in `used_names`."""
    used_words = {word for name in used_names[-_NAME_HISTORY_LENGTH:] for word in name.split()}
    people = (generate_person(seed / attempt) for attempt in count())
    return next(
        person
        for person in people
        if person.pronoun in PRONOUN_FORMS and used_words.isdisjoint(person.name.split())
    )


def rank_jobs(library: Library, state: CampaignState) -> list[Record]:
    """Return the jobs for a newcomer: the rarest first, and of those, any that a function needs."""
    functions = library.records("haven-function")
    required_ids = [function.get("cost", {}).get("job") for function in functions]
    counts = Counter(slugify(resident.get("job", "")) for resident in state.residents)
    jobs = shuffle_records(library, "resident", Seed(state.seed) / "jobs" / len(state.residents))
    return sorted(jobs, key=lambda job: (counts[job.id], job.id not in required_ids))


def list_featured_names(mission: Event) -> list[str]:
    """Return the resident whom the mission event `mission` involved, and those that it rescued."""
    names = [resident["name"] for resident in mission.get("rescued", ())]
    return [mission["involved"], *names] if "involved" in mission else names


def select_friend(state: CampaignState, offer_index: int) -> Person | None:
    """Return the resident whom an offer's hook concerns: one who has waited longest for it."""
    last_sessions = {event.get("involved"): index for index, event in enumerate(state.missions)}
    resting_names = list_featured_names(state.missions[-1]) if state.missions else []
    # Templates use singular verbs, so they cannot name a resident whose pronoun is `they`.
    candidates = [item for item in state.residents if item.get("pronoun") in PRONOUN_FORMS]
    candidates = [item for item in candidates if item["name"] not in resting_names] or candidates
    if not candidates:
        return None
    candidates.sort(key=lambda item: last_sessions.get(item["name"], -1))
    resident = candidates[offer_index % len(candidates)]
    given_name, _, family_name = resident["name"].partition(" ")
    return Person(given_name, family_name, cast(Pronoun, resident["pronoun"]))


def select_helper(state: CampaignState, offset: int, busy_names: Collection[str] = ()) -> str:
    """Return the name of a resident outside `busy_names`, in rotation by session and `offset`."""
    busy_slugs = set(map(slugify, busy_names))
    names = [resident["name"] for resident in state.residents]
    names = [name for name in names if slugify(name) not in busy_slugs] or ["a neighbour"]
    return names[(state.session + offset) % len(names)]
