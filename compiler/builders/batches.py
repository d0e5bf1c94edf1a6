"""Split work into batches, which the context's pool runs in parallel."""

from collections.abc import Callable, Sequence
from itertools import batched
from math import ceil

from glitchpress.compiler.builders.base import BuildContext

MIN_BATCH_SIZE = 25  # pages; fewer do not repay starting the workers
# Each rendered batch embeds its own fonts. The count ignores the number of cores, so that output
# is reproducible.
MAX_BATCH_COUNT = 12


def map_batches[Item, Result](
    function: Callable[[Sequence[Item]], Result],
    items: Sequence[Item],
    context: BuildContext,
    description: str,
    max_batch_count: int = MAX_BATCH_COUNT,
) -> list[Result]:
    """Return the result of `function` for each batch of consecutive `items`."""
    batch_count = min(max_batch_count, len(items) // MIN_BATCH_SIZE)
    if batch_count < 2:
        return [function(items)]
    batch_count -= batch_count % 2  # an odd count would leave a core idle
    batches = list(batched(items, ceil(len(items) / batch_count), strict=False))
    results = context.pool.map(function, batches) if context.pool else map(function, batches)
    return list(context.track_progress(results, len(batches), description))
