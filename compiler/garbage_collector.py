"""Tune the garbage collector for page layout, which allocates many long-lived objects."""

import atexit
import gc

_ALLOCATION_THRESHOLD = 1_000_000
_BETWEEN_TASKS_THRESHOLD = 250_000


def tune_garbage_collector() -> None:
    """Make automatic collections rare, and skip the collection at exit."""
    gc.set_threshold(_ALLOCATION_THRESHOLD, 2, 2)
    atexit.register(gc.freeze)


def collect_task_garbage() -> None:
    """Collect between tasks if earlier ones allocated much; few objects are reachable then."""
    allocation_count, young_collection_count, _ = gc.get_count()
    if allocation_count > _BETWEEN_TASKS_THRESHOLD or young_collection_count:
        gc.collect()
