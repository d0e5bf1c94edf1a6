"""Place each area against earlier ones, with aligned walls."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from random import Random

from glitchpress.generators.floorplan.areas import AreaSpec, Box
from glitchpress.generators.floorplan.topologies import AreaGraph
from glitchpress.schemas.floorplan import SIDE_OFFSETS, STAIRWAY_SIZE, Side, Square
from glitchpress.schemas.furniture import FURNITURE_TYPES

_SQUARES_BY_SIZE = {"small": 19, "medium": 34, "large": 60, "long": 40}
_MAX_TOTAL_SQUARES = 245  # above this, every outline of 7 areas is the full rectangle
_MAX_MEAN_SQUARES = 35
_MIN_TOTAL_SQUARES = 170
_POOL_HALL_SIZE = (10, 7)  # does not shrink, so that a main pool is larger than a paddling pool
_CANDIDATE_COUNT = 7
_SIDES = tuple(SIDE_OFFSETS)


def place_boxes(
    graph: AreaGraph, inward: Side, shrink_factor: float, rng: Random
) -> list[Box] | None:
    """Return a box for each area, or None if they do not fit. All floors share one origin."""
    areas = graph.areas
    requested_squares = sum(_SQUARES_BY_SIZE[area.size] for area in areas)
    min_squares = _MIN_TOTAL_SQUARES * min(1, len(areas) / 4)
    max_squares = max(_MAX_TOTAL_SQUARES, _MAX_MEAN_SQUARES * len(areas))
    scale = (
        shrink_factor * min(max(requested_squares, min_squares), max_squares) / requested_squares
    )
    long, short = _choose_dimensions(areas[0], scale, shrink_factor, rng)
    boxes = [Box(0, 0, long, short) if inward == "north" else Box(0, 0, short, long)]
    bounds = boxes[0]
    compactness = rng.choice((-0.9, -0.3, 0.3, 1.0))  # a negative value produces wings
    for index, area in enumerate(areas[1:], 1):
        size = _choose_dimensions(area, scale, shrink_factor, rng)
        anchors = _list_anchor_indexes(graph, index)
        lines = ({x for b in boxes for x in b[::2]}, {y for b in boxes for y in b[1::2]})
        candidates: list[tuple[float, Box]] = []
        for _ in range(_CANDIDATE_COUNT * 10):
            anchor = rng.choice(anchors)
            is_stacked = areas[anchor].level != area.level
            box = _propose_box(boxes[anchor], size, lines, rng, is_stacked=is_stacked)
            if not _is_within_size_limit(box, bounds, graph.max_size):
                continue
            if (score := _score_box(box, graph, boxes, inward, compactness)) is not None:
                candidates.append((score + rng.random() * 0.25, box))
                if len(candidates) == _CANDIDATE_COUNT:
                    break
        if not candidates:
            return None
        boxes.append(max(candidates)[1])
        bounds = bounds.merge(boxes[-1])
    return [box.translate(-bounds.left, -bounds.top) for box in boxes]


def _list_anchor_indexes(graph: AreaGraph, index: int) -> list[int]:
    """Return the earlier areas to place area `index` against; repeats are more likely."""
    areas, area = graph.areas, graph.areas[index]
    same_level = [other for other in range(index) if areas[other].level == area.level]
    if required := graph.list_required_neighbors(index):
        return [other for other in required if other in same_level] or required + same_level
    anchors = list(range(1, index))[-3:] if index == graph.goal_index else list(range(index))
    if graph.topology is None:  # consecutive numbers are close together
        anchors += anchors[-2:] * index
    anchors += [other for other in range(index) if area.prefers_adjacent(areas[other])]
    return [other for other in anchors if other in same_level] or anchors


def _choose_dimensions(
    area: AreaSpec, scale: float, shrink_factor: float, rng: Random
) -> tuple[int, int]:
    squares = _SQUARES_BY_SIZE[area.size] * scale
    # Clearance around the deepest furniture, and a platform beside tracks.
    depths = (FURNITURE_TYPES[kind].depth + 2 + (kind == "tracks") for kind in area.furniture)
    min_depth = max(3, round(max(depths, default=0) * shrink_factor**0.5))
    if area.size == "large" and "pool" in area.furniture:
        return _POOL_HALL_SIZE
    if area.size == "long":
        short = max(min_depth, 3 + area.is_outdoors)
        return min(13, max(short + 4, round(squares / short))), short
    short = max(min_depth, round((squares / rng.uniform(1.1, 1.7)) ** 0.5))
    return max(short, 4, round(squares / short)), short


def _propose_box(
    anchor: Box,
    size: tuple[int, int],
    lines: tuple[set[int], set[int]],
    rng: Random,
    *,
    is_stacked: bool,
) -> Box:
    """Return a box against one side of `anchor`: outside it, or over it if `is_stacked`."""
    side = _SIDES[rng.getrandbits(2)]
    length, depth = size if rng.getrandbits(1) else size[::-1]
    slack = anchor.measure_side(side)[0] - length
    offset = (0, slack, 0, slack, slack // 2, -(length // 2), slack + length // 2)[rng.randrange(7)]
    inset = rng.choice((0, 0, -(depth // 2))) if is_stacked else -depth
    left, top, right, bottom = anchor.get_strip(side, offset, length, inset, depth)
    left, right = _snap_to_lines(left, right, lines[0])
    top, bottom = _snap_to_lines(top, bottom, lines[1])
    return Box(left, top, right, bottom)


def _snap_to_lines(low: int, high: int, lines: set[int]) -> tuple[int, int]:
    """Move an edge that is one square from an existing wall line onto it."""
    if low not in lines:
        if low - 1 in lines:
            low -= 1
        elif low + 1 in lines and high - low > 4:
            low += 1
    if high not in lines:
        if high + 1 in lines:
            high += 1
        elif high - 1 in lines and high - low > 4:
            high -= 1
    return low, high


def _is_within_size_limit(box: Box, bounds: Box, max_size: tuple[int, int]) -> bool:
    return (
        max(box.right, bounds.right) - min(box.left, bounds.left) <= max_size[0]
        and max(box.bottom, bounds.bottom) - min(box.top, bounds.top) <= max_size[1]
    )


def _score_box(
    box: Box, graph: AreaGraph, boxes: list[Box], inward: Side, compactness: float
) -> float | None:
    """Return the score of `box` for the next area, or None if it is invalid."""
    areas, area = graph.areas, graph.areas[len(boxes)]
    avoids_entrance = graph.has_remote_goal and len(boxes) == graph.goal_index
    left, top, right, bottom = box
    score, has_indoor_neighbor = 0.0, False
    neighbors: set[int] = set()
    for index, other in enumerate(areas[: len(boxes)]):
        overlap_x, overlap_y = box.measure_overlap(boxes[index])
        if other.level != area.level:
            if min(overlap_x, overlap_y) >= STAIRWAY_SIZE:
                neighbors.add(index)
                score += "stairs" in other.furniture
                coverage = overlap_x * overlap_y / (box.width * box.height)
                if graph.has_later_stairs(len(boxes)):  # leaves space for the next area below it
                    score -= 2 * coverage
                elif not other.is_outdoors:  # a floor rests on the building, not on its yard
                    score += 2 * coverage
            continue
        shared, gap = (overlap_x, -overlap_y) if overlap_x > overlap_y else (overlap_y, -overlap_x)
        if shared <= 0 or gap > 2:
            continue
        if gap < 0 or (avoids_entrance and index == 0):
            return None
        if gap or shared == 1:
            score -= 0.3  # a narrow gap between two walls, or a wall too short for a door
            continue
        neighbors.add(index)
        both_indoors = (
            not area.is_outdoors and not other.is_outdoors
        )  # indoor rooms form one building
        score += shared / (right - left + bottom - top) * compactness
        score += 0.4 * (both_indoors and not has_indoor_neighbor) + 0.8 * area.prefers_adjacent(
            other
        )
        has_indoor_neighbor |= both_indoors
    if not neighbors or not neighbors.issuperset(graph.list_required_neighbors(len(boxes))):
        return None
    dx, dy = SIDE_OFFSETS[inward]
    first = boxes[0]
    entrance_distance = dx * (left + right - first.left - first.right)
    entrance_distance += dy * (top + bottom - first.top - first.bottom)
    score += entrance_distance * (0.02 if area.zone == "back" else 0.005) - 0.6 * (
        entrance_distance < -4
    )
    closes_loop = len(neighbors) > 1 and (len(boxes) == 2 or compactness > -0.5)
    return score + 0.4 * closes_loop


def expand_areas(
    areas: Sequence[AreaSpec], boxes: list[Box], level: int, rng: Random
) -> dict[Square, int]:
    """Grow the areas on `level` into gaps, update `boxes`, and return each square's area index."""
    level_areas = {index: area for index, area in enumerate(areas) if area.level == level}
    floor = {square: index for index in level_areas for square in boxes[index].list_squares()}
    for index, area in level_areas.items():
        growth_probability = 0.6 if area.is_outdoors else 0.3 * (area.size != "small")
        for side in _SIDES:
            box = boxes[index]
            for gap_box, is_narrow in _find_gaps(box, side, floor):
                length, depth = gap_box.measure_side(side)
                spans_side = length == box.measure_side(side)[0]
                is_moderate = length > 2 and length * depth <= 0.6 * box.width * box.height
                if (
                    is_narrow
                    or (spans_side and depth == 1)
                    or (is_moderate and rng.random() < growth_probability)
                ):
                    floor.update(dict.fromkeys(gap_box.list_squares(), index))
                    if spans_side:
                        boxes[index] = box.merge(gap_box)
    return floor


def _find_gaps(box: Box, side: Side, floor: dict[Square, int]) -> list[tuple[Box, bool]]:
    """Return the empty boxes outside `side`, each with whether it is too narrow to use."""
    dx, dy = SIDE_OFFSETS[side]
    gaps = []
    outside = box.get_strip(side, 0, box.measure_side(side)[0], -1, 1).list_squares()
    for is_occupied, segment in groupby(outside, floor.__contains__):
        if is_occupied:
            continue
        layer = list(segment)
        layer_boxes, is_enclosed, is_blocked = [], True, False
        while not is_blocked:
            (x0, y0), (x1, y1) = layer[0], layer[-1]
            ends_touch_walls = (
                (x0 - abs(dy), y0 - abs(dx)) in floor,
                (x1 + abs(dy), y1 + abs(dx)) in floor,
            )
            if not any(ends_touch_walls):
                break
            is_enclosed &= all(ends_touch_walls)
            layer_boxes.append(Box(x0, y0, x1 + 1, y1 + 1))
            layer = [(x + dx, y + dy) for x, y in layer]
            is_blocked = not floor.keys().isdisjoint(layer)
        if layer_boxes:
            is_narrow = (is_enclosed and (is_blocked or len(layer) < 3)) or (
                is_blocked and len(layer_boxes) < 3
            )
            gaps.append((reduce(Box.merge, layer_boxes), is_narrow))
    return gaps
