"""Test card sizes, grids and the font size search."""

from math import ceil

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from glitchpress.compiler.canvas.flowables import Spacer
from glitchpress.compiler.cards.fitting import find_largest_fit
from glitchpress.compiler.cards.grid import RULER_CLEARANCE, find_densest_grid
from glitchpress.compiler.cards.printing import PrintOptions
from glitchpress.compiler.cards.sizes import Size, compute_pixel_size, parse_card_size
from glitchpress.compiler.views.paper import MM, PAPER_SIZES
from glitchpress.schemas.diagnostics import RequestError


@pytest.mark.parametrize(
    ("size", "layout", "a4_capacity", "letter_capacity"),
    [("poker", "sheet", 9, 9), ("bridge", "sheet", 9, 9), ("tarot", "sheet", 4, 4),
     ("a6", "sheet", 2, 2), ("poker", "fold", 4, 4), ("a6", "fold", 1, 1)],
)  # fmt: skip
def test_grid_capacity(size, layout, a4_capacity, letter_capacity):
    capacities = [
        PrintOptions(layout, parse_card_size(size), paper).grid.capacity
        for paper in ("a4", "letter")
    ]
    assert capacities == [a4_capacity, letter_capacity]


@given(st.floats(40, 180), st.floats(40, 180), st.floats(4, 30), st.sampled_from(list(PAPER_SIZES)))
def test_grid_clears_the_margins_and_the_ruler(width, height, margin, paper):
    assume(min(width, height) + 2 * margin < 200)
    grid = find_densest_grid(Size(*PAPER_SIZES[paper]), Size(width * MM, height * MM), margin * MM)
    assert min(grid.left, grid.top) >= margin * MM - 0.001
    assert max(grid.left, grid.top) >= margin * MM + RULER_CLEARANCE - 0.001


def test_card_larger_than_the_paper_is_rejected():
    with pytest.raises(RequestError, match="does not fit"):
        find_densest_grid(Size(*PAPER_SIZES["a4"]), parse_card_size("250x250"), 18)


@pytest.mark.parametrize("text", ["pokre", "3x5", "0x0", "63", "900x90mm", "nanxnan"])
def test_invalid_size_is_rejected(text):
    with pytest.raises(RequestError):
        parse_card_size(text)


@pytest.mark.parametrize(
    ("size", "factory", "expected"),
    [("poker", "gamecrafter", (825, 1125)), ("poker", "makeplayingcards", (822, 1122)),
     ("tarot", "gamecrafter", (900, 1500)), ("tarot", "makeplayingcards", (897, 1497))],
)  # fmt: skip
def test_factory_pixel_size(size, factory, expected):
    assert compute_pixel_size(parse_card_size(size), factory) == expected


@given(st.integers(1, 3000), st.floats(1, 400), st.floats(5, 15))
def test_font_size_search_matches_exhaustive_search(character_count, max_height, initial_size):
    def build_text(size):
        line_count = ceil(character_count * size / 300)
        return Spacer(line_count * size)

    fitting = [steps / 4 for steps in range(26, 49) if build_text(steps / 4).height <= max_height]
    fit = find_largest_fit(build_text, max_height, 6.5, 12, initial_size)
    assert (fit and fit[0]) == max(fitting, default=None)
