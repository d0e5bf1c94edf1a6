"""Choose which adjacent areas get a door or stairs."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from glitchpress.generators.floorplan.doors import AreaPair, compute_door_distances
from glitchpress.generators.floorplan.topologies import AreaGraph


class Links(NamedTuple):
    """Hold the links that the routes need, and those that only add loops."""

    required: list[AreaPair]
    loops: list[AreaPair]


def choose_links(graph: AreaGraph, adjacent: Collection[AreaPair], rng: Random) -> Links | None:
    """Return links among the `adjacent` pairs, or None if they cannot form the topology."""

    def compute_link_cost(pair: AreaPair) -> float:
        a, b = graph.areas[pair[0]], graph.areas[pair[1]]
        return (
            rng.random()
            - 9 * a.prefers_adjacent(b)
            + 2 * ({a.zone, b.zone} == {"entrance", "back"})
            + (a.size == "small")  # routes prefer halls and corridors
            + (b.size == "small")
            + (a.is_outdoors != b.is_outdoors) / 2
            + (a.level != b.level) * (16 if "stairs" in a.furniture else 20)
        )

    if any(link not in adjacent for link in graph.links):
        return None
    spare_pairs = sorted(set(adjacent).difference(graph.links))
    spare_pairs.sort(key=compute_link_cost)
    if graph.topology == "exploration":
        return _choose_exploration_links(graph, spare_pairs, rng)
    if graph.topology is None:
        return _span_areas(graph, len(graph.areas), spare_pairs)
    spare_pairs = [pair for pair in spare_pairs if graph.goal_index not in pair]
    if graph.topology == "chase":
        shortcut = max(
            spare_pairs,
            key=lambda pair: (_is_level(graph, pair), pair[1] - pair[0]),
            default=None,
        )
        return Links(list(graph.links), [shortcut]) if shortcut else None
    loop_count = 0 if graph.topology == "escort" else (len(graph.areas) - 1) // 4
    level_pairs = [pair for pair in spare_pairs if _is_level(graph, pair)]
    return Links(list(graph.links), level_pairs[:loop_count])


def _is_level(graph: AreaGraph, pair: AreaPair) -> bool:
    return graph.areas[pair[0]].level == graph.areas[pair[1]].level


def _span_areas(graph: AreaGraph, area_count: int, pairs: list[AreaPair]) -> Links | None:
    """Return a spanning tree of the first `area_count` areas and a few loops, from `pairs`."""
    groups = list(range(area_count))
    required: list[AreaPair] = []
    loops: list[AreaPair] = []
    for a, b in (pair for pair in pairs if pair[1] < area_count):
        is_useful = len(loops) < area_count // 3 or graph.areas[a].prefers_adjacent(graph.areas[b])
        if groups[a] != groups[b]:
            groups = [groups[a] if group == groups[b] else group for group in groups]
            required.append((a, b))
        elif not loops or (is_useful and _is_level(graph, (a, b))):
            loops.append((a, b))
    return Links(required, loops) if len(set(groups)) == 1 else None


def _choose_exploration_links(graph: AreaGraph, pairs: list[AreaPair], rng: Random) -> Links | None:
    """Return a spanning tree and loops that avoid the goal, then links to the goal."""
    goal = len(graph.areas) - 1
    links = _span_areas(graph, goal, pairs)
    if not links or not links.loops:
        return None
    required, loops = links
    depth = compute_door_distances(required + loops)
    # No area may be further in than the goal, which the entrance never opens onto.
    min_depth = max(1, max(depth.values()) - 1)
    goal_links = [pair for pair in pairs if goal in pair and depth[pair[0]] >= min_depth]
    if not goal_links:
        return None
    second_links = [pair for pair in goal_links[1 : rng.choice((1, 2))] if _is_level(graph, pair)]
    return Links([*required, goal_links[0], *second_links], loops)
