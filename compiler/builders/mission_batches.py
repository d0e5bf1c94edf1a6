"""Generate and render many missions in batches, which the context's pool runs in parallel."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.builders.batches import map_batches
from glitchpress.compiler.games.protocol import MissionData, RenderedMissions
from glitchpress.compiler.games.registry import get_mission_generator
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.pdf.concatenation import concatenate_pdfs


class _JoinedMissions(NamedTuple):
    data: bytes
    page_count: int
    overflowing_titles: Sequence[str]


def _generate_batch(
    library: Library, parameters: Mapping[str, Any], numbers: Sequence[int]
) -> list[MissionData]:
    stream = get_mission_generator(library).generate_missions(library, parameters, numbers[0])
    return list(islice(stream, len(numbers)))


def generate_mission_range(
    library: Library, parameters: Mapping[str, Any], numbers: range, context: BuildContext
) -> list[MissionData]:
    """Return the missions with these `numbers`."""
    # A batch repeats the outlines of all earlier missions, so there is at most one for each core.
    core_count = (os.process_cpu_count() or 1) if context.pool else 1
    generate = partial(_generate_batch, library, parameters)
    batches = map_batches(generate, numbers, context, "Rolling missions", core_count)
    return list(chain.from_iterable(batches))


def render_missions(
    library: Library,
    missions: Sequence[MissionData],
    paper: str,
    title: str,
    include_handouts: bool,
    context: BuildContext,
) -> RenderedMissions:
    """Render `missions` as one PDF."""
    render = partial(
        get_mission_generator(library).render_pdf,
        library.theme,
        paper=paper,
        title=title,
        include_handouts=include_handouts,
    )
    parts = map_batches(render, missions, context, "Laying out missions")
    if len(parts) == 1:
        return parts[0]
    return _JoinedMissions(
        concatenate_pdfs(part.data for part in parts),
        sum(part.page_count for part in parts),
        [title for part in parts for title in part.overflowing_titles],
    )
