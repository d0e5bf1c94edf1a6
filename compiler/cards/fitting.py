"""Find the largest font size that fits in few trials, since text layout dominates run time."""

from collections.abc import Callable

from glitchpress.compiler.canvas.flowables import Flowable

_SIZE_STEP = 0.25


def find_largest_fit[T: Flowable](
    build: Callable[[float], T],
    max_height: float,
    min_size: float,
    max_size: float,
    initial_size: float,
) -> tuple[float, T] | None:
    """Return the largest font size that fits and its flowable, or None if `min_size` overflows."""
    low, high = round(min_size / _SIZE_STEP), int(max_size / _SIZE_STEP)
    estimate = initial_size
    best = None
    while low <= high:
        step_count = min(high, max(low, int(estimate / _SIZE_STEP)))
        size = step_count * _SIZE_STEP
        flowable = build(size)
        if flowable.height <= max_height:
            best = size, flowable
            low = step_count + 1
        else:
            high = step_count - 1
        # Height grows faster than the font size, because larger text also takes more lines.
        estimate = size * (max_height / max(flowable.height, 1)) ** 0.7
    return best
