"""Generate a Safe Haven with its first residents, its patron and a trouble."""

from dataclasses import dataclass

from glitchpress.generators.haven.characters import shuffle_records
from glitchpress.generators.names import generate_person
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table
from glitchpress.schemas.diagnostics import ContentError
from glitchpress.schemas.library import Library, Record

TROUBLE_TABLE_ID = "haven-trouble"
_SHRINE_FUNCTION_ID = "build-shrine"


@dataclass(frozen=True, slots=True)
class Resident:
    """Hold an NPC who lives in a haven."""

    name: str
    job: str
    want: str


@dataclass(frozen=True, slots=True)
class Haven:
    """Hold a Safe Haven: a generated one, or that of a campaign."""

    name: str
    site_type: str
    comfort: str
    trouble: str
    patron: Record | None
    residents: tuple[Resident, ...]
    function_ids: frozenset[str]
    corruption: int | None = None
    stores: tuple[str, ...] = ()
    rewards: tuple[str, ...] = ()


def _sample_jobs(library: Library, seed: Seed) -> list[Record]:
    jobs = shuffle_records(library, "resident", seed)
    # A patron requires a shrine, so the job that enables one comes first.
    jobs.sort(key=lambda job: job.get("enables") != _SHRINE_FUNCTION_ID)
    job_count = library.get_rule_value("shrine-npcs") + (seed / "residents").draw_integer(0, 1)
    return jobs[:job_count]


def roll_haven(library: Library, seed: Seed) -> Haven:
    """Generate a haven, or raise ContentError if the pack has no `resident` kind."""
    if "resident" not in library.kinds:
        raise ContentError(
            f"{library.packs[-1].id} has no residents or troubles to roll a haven from. "
            "Use glitch-haven-plus, or a pack that extends it."
        )
    site_type = shuffle_records(library, "haven-example", seed)[0]
    sites = site_type.get("sites") or [{"name": site_type.name, "text": ""}]
    site = (seed / "site").choose(sites, lambda site: site["name"])
    jobs = _sample_jobs(library, seed)
    residents = tuple(
        Resident(
            name=generate_person(seed / job.id).name,
            job=job.name,
            want=(seed / "want").choose(job["wants"]),
        )
        for job in jobs
    )
    # The first function, resting, requires no resident.
    function_ids = [function.id for function in library.records("haven-function")[:1]]
    function_ids += [job["enables"] for job in jobs if job.get("enables")]
    trouble_table = library.find_table(TROUBLE_TABLE_ID)
    return Haven(
        name=site["name"],
        site_type=site_type.name,
        comfort=site["text"],
        trouble=roll_table(library, trouble_table, seed / "trouble").cells[0],
        patron=shuffle_records(library, "patron", seed)[0],
        residents=residents,
        function_ids=frozenset(function_ids),
    )
