"""Apply the Corruption Meter to a mission: events, threats to the haven, outbreak and relief."""

from collections.abc import Iterator

from glitchpress.generators.haven.missions.grammar import apply_smart_quotes
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table_repeatedly
from glitchpress.schemas.library import Library


def _reaches_band(library: Library, corruption: int, band_id: str) -> bool:
    return bool(corruption >= library.record("corruption-band", band_id)["low"])


def is_haven_threatened(library: Library, corruption: int) -> bool:
    """Return whether `corruption` is high enough to threaten the haven."""
    return _reaches_band(library, corruption, "threatened")


def is_outbreak(library: Library, corruption: int) -> bool:
    """Return whether `corruption` brings a great boss."""
    return _reaches_band(library, corruption, "outbreak")


def count_initial_ticks(library: Library, corruption: int) -> int:
    """Return the number of the clock's boxes that start ticked."""
    tick_count: int = library.record("ruling", "mission-corruption")["value"]
    return tick_count if is_haven_threatened(library, corruption) else 0


def describe_corruption_effects(
    library: Library, corruption: int, batch_seed: Seed, mission_number: int
) -> Iterator[str]:
    """Yield one line for each effect of `corruption`. A batch cycles through each table's rows."""

    def roll_text(table_id: str) -> str:
        table = library.find_table(table_id)
        row_count = len({row.cells for row in table.rows})
        results = roll_table_repeatedly(
            library, table, batch_seed / table_id, row_count, unique=True
        )
        return apply_smart_quotes(results[(mission_number - 1) % row_count].cells[0])

    if _reaches_band(library, corruption, "frequent"):
        yield f"**Glitch Event** (first double): {roll_text('event')}"
    if is_haven_threatened(library, corruption):
        yield f"**Haven under threat** (clock started): {roll_text('haven-trouble')}"
    if is_outbreak(library, corruption):
        yield "**Outbreak:** A great boss joins the last fight."


def describe_failure_change(library: Library, corruption: int) -> str:
    """Return what failure does to the meter, which has a maximum."""
    maximum = library.get_rule_value("corruption-max")
    return "Corruption +1." if corruption < maximum else f"Corruption stays at {maximum}."


def compute_success_change(library: Library, corruption: int, scenario: str, objective: str) -> int:
    """Return the change in Corruption if the mission succeeds."""
    lowers = objective == "clear" or scenario == "siege" or is_outbreak(library, corruption)
    return -1 if lowers and corruption > 0 else 0
