"""Define what a campaign contributes to the missions that are generated for it."""

from dataclasses import dataclass

from glitchpress.generators.haven.characters import Character
from glitchpress.generators.names import Person


@dataclass(frozen=True, slots=True)
class CampaignContext:
    """Hold a campaign's party, people and history. The default contributes nothing."""

    party: tuple[Character, ...] = ()  # replaces the options `players` and `xp`
    # Their pronouns must be keys of `PRONOUN_FORMS`, because templates use singular verbs.
    npc: Person | None = None
    friend: Person | None = None
    story_lines: tuple[str, ...] = ()
    situation_id: str | None = None  # such as `pub/lock-in`; it may be a `scripted` one
    used_ids: tuple[str, ...] = ()  # situations, locations and twists, once for each use
    excluded_location_ids: tuple[str, ...] = ()  # dealt only if there is no other
    recent_foes: tuple[str, ...] = ()  # enemy ids, oldest first
