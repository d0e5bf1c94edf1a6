"""Convert a campaign's state to the haven that its sheet prints."""

from glitchpress.generators.haven.campaign.state import CampaignState, group_items
from glitchpress.generators.haven.havens import Haven, Resident
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import slugify

_MAX_LISTED_REWARDS = 4


def _describe_trouble(state: CampaignState) -> str:
    """Return what the last mission left the haven with: its costs, then its haven event."""
    if not state.missions:
        return ""
    mission = state.missions[-1]
    cost = mission.get("result") if mission["outcome"] == "failed" else None
    return " ".join(filter(None, (cost, mission.get("undefended"), mission.get("haven_event"))))


def build_haven(library: Library, state: CampaignState) -> Haven:
    """Return the haven as it is now."""
    residents = tuple(
        Resident(resident["name"], resident.get("job", ""), resident.get("wants", ""))
        for resident in state.residents
    )
    won_missions = (mission for mission in state.missions if mission["outcome"] == "won")
    rewards = [mission["result"] for mission in won_missions if "result" in mission]
    return Haven(
        name=state.haven["name"],
        site_type=f"Session {state.session}",
        comfort=state.haven.get("text", ""),
        trouble=_describe_trouble(state),
        patron=library.records_by_kind.get("patron", {}).get(slugify(state.patron)),
        residents=residents,
        function_ids=frozenset(state.function_ids),
        corruption=state.corruption,
        stores=tuple(group_items(state.inventory)),
        rewards=tuple(rewards[-_MAX_LISTED_REWARDS:]),
    )
