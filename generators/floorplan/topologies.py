"""Order the areas of a floor plan and decide which must connect, for each topology."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from glitchpress.generators.floorplan.areas import AreaSpec
from glitchpress.generators.floorplan.doors import AreaPair

type Topology = Literal["exploration", "siege", "chase", "escort", "investigation"]

_MAX_SIZE = (21, 16)
_MAX_WIDE_SIZE = (25, 16)
_MAX_HUB_LINKS = 5
_MAX_ESCORT_CYCLE = 6


class AreaGraph(NamedTuple):
    """Hold areas in placement order. A pair holds two indexes into `areas`, the lower first."""

    topology: Topology | None  # None for a plan with no goal
    areas: list[AreaSpec]
    goal_index: int | None
    links: Sequence[AreaPair] = ()  # pairs that must have a door or stairs
    contacts: Sequence[AreaPair] = ()  # pairs that must be adjacent, so that a cycle can close
    max_size: tuple[int, int] = _MAX_SIZE

    @property
    def has_remote_goal(self) -> bool:
        has_floors = len({area.level for area in self.areas}) > 1
        is_route = self.topology in ("chase", "escort")
        return self.topology == "exploration" or (is_route and not has_floors)

    def list_required_neighbors(self, index: int) -> list[int]:
        """Return the earlier areas that area `index` must be adjacent to."""
        return [near for near, far in (*self.links, *self.contacts) if far == index]

    def has_later_stairs(self, index: int) -> bool:
        """Return whether a later area on another floor must link to area `index`."""
        level = self.areas[index].level
        return any(near == index and self.areas[far].level != level for near, far in self.links)

    def count_level_changes(self) -> int:
        """Return the cost of the links in flights of stairs; skipping a floor costs more."""
        return sum((self.areas[a].level - self.areas[b].level) ** 2 for a, b in self.links)


def build_area_graph(
    topology: Topology, entrance: AreaSpec, others: Sequence[AreaSpec], goal: AreaSpec, rng: Random
) -> AreaGraph:
    """Return a random graph of `topology`, preferring few stairs and the areas' own neighbors."""
    has_floors = len({area.level for area in (entrance, *others, goal)}) > 1
    graphs = []
    for attempt in range(rng.randint(1, 8) if has_floors else 1):
        ordered = rng.sample(others, len(others))
        if attempt == 0:
            ordered.sort(
                key=lambda area: (
                    area.level != entrance.level,
                    area.zone == "back",
                    area.size == "small",
                )
            )
        graphs.append(GRAPH_BUILDERS[topology](entrance, ordered, goal, rng))
    graph = min(graphs, key=AreaGraph.count_level_changes)
    is_wide = len(graph.areas) > 7 or (topology in ("chase", "escort") and not has_floors)
    return graph._replace(max_size=_MAX_WIDE_SIZE) if is_wide else graph


def _link_branches(
    areas: list[AreaSpec], first_index: int, parents: Sequence[int], rng: Random
) -> list[AreaPair]:
    """Link each area from `first_index` to a different one of `parents`, while any is unused."""
    links: list[AreaPair] = []
    for index, area in enumerate(areas[first_index:], first_index):
        costs = {
            parent: rng.random()
            + 9 * any(near == parent for near, _ in links)
            + 2 * abs(areas[parent].level - area.level)
            - area.prefers_adjacent(areas[parent])
            for parent in parents
        }
        links.append((min(costs, key=costs.__getitem__), index))
    return links


def _build_exploration(
    entrance: AreaSpec, others: list[AreaSpec], goal: AreaSpec, rng: Random
) -> AreaGraph:
    return AreaGraph("exploration", [entrance, *others, goal], len(others) + 1)


def _build_siege(
    entrance: AreaSpec, others: list[AreaSpec], goal: AreaSpec, rng: Random
) -> AreaGraph:
    """Surround the goal with its approaches."""
    areas = [entrance, goal, *others]
    level_count = sum(area.level == goal.level for area in (entrance, *others))
    # One more approach may be by stairs.
    approach_count = max(2, min(3 + (len(areas) > 5), level_count + 1))
    approaches = [0, *range(2, approach_count + 1)]
    links = [(0, 1), *((1, index) for index in approaches[1:])]
    links += _link_branches(areas, approach_count + 1, approaches, rng)
    return AreaGraph("siege", areas, 1, links)


def _build_chase(
    entrance: AreaSpec, others: list[AreaSpec], goal: AreaSpec, rng: Random
) -> AreaGraph:
    """Chain the areas, with one bend that a shortcut can cross."""
    areas = [entrance, *others, goal]
    shortcut_end = rng.randint(2, len(others))
    shortcut_start = max(0, shortcut_end - rng.choice((2, 3, 3)))
    links = list(pairwise(range(len(areas))))
    return AreaGraph("chase", areas, len(areas) - 1, links, [(shortcut_start, shortcut_end)])


def _build_escort(
    entrance: AreaSpec, others: list[AreaSpec], goal: AreaSpec, rng: Random
) -> AreaGraph:
    """Alternate the areas between two routes that meet at the goal."""
    # Areas on another floor are branches if the routes have two areas without them.
    level_count = sum(area.level == entrance.level for area in others)
    goal_index = min(max(2, level_count) + 1, _MAX_ESCORT_CYCLE - 1)
    areas = [entrance, *others]
    areas.insert(goal_index, goal)
    links = [(max(0, index - 2), index) for index in range(1, goal_index + 1)]
    links.append((goal_index - 1, goal_index))
    links += _link_branches(areas, goal_index + 1, range(goal_index), rng)
    route_ends = (goal_index - 2, goal_index - 1)
    is_same_level = areas[route_ends[0]].level == areas[route_ends[1]].level
    return AreaGraph("escort", areas, goal_index, links, [route_ends] if is_same_level else [])


def _build_investigation(
    entrance: AreaSpec, others: list[AreaSpec], goal: AreaSpec, rng: Random
) -> AreaGraph:
    """Enlarge one public area to a hub, and arrange the others around it."""
    hub = min(
        others,
        key=lambda area: (area.level != entrance.level, area.zone == "back", area.size != "large"),
    )
    spokes = [area for area in others if area is not hub]
    areas = [entrance, hub._replace(size="large"), *spokes, goal]
    last_spoke = min(len(areas) - 1, _MAX_HUB_LINKS)
    links = [(0, 1), *((1, index) for index in range(2, last_spoke + 1))]
    links += _link_branches(areas, last_spoke + 1, range(2, last_spoke + 1), rng)
    return AreaGraph("investigation", areas, len(areas) - 1, links)


GRAPH_BUILDERS: dict[
    Topology, Callable[[AreaSpec, list[AreaSpec], AreaSpec, Random], AreaGraph]
] = {
    "exploration": _build_exploration,
    "siege": _build_siege,
    "chase": _build_chase,
    "escort": _build_escort,
    "investigation": _build_investigation,
}
