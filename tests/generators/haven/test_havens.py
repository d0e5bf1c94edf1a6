"""Test haven generation and crafting recipes."""

from fractions import Fraction

from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.haven.crafting import list_recipes
from glitchpress.generators.haven.havens import roll_haven
from glitchpress.generators.seeds import Seed


def test_haven_has_residents_required_by_its_functions():
    library = load_library("glitch-haven-plus")
    havens = [roll_haven(library, Seed(str(number))) for number in range(100)]
    for haven in havens:
        jobs = [resident.job for resident in haven.residents]
        assert len(set(jobs)) == len(jobs) >= 3
        assert "Worshipper" in jobs
        assert {"rest-safely", "build-shrine"} <= haven.function_ids
        assert ("craft-basic-gear" in haven.function_ids) == ("Crafter" in jobs)
        assert "[[" not in haven.trouble
    assert len({haven.name for haven in havens}) > 12


def test_recipe_has_success_probability_for_each_int_value():
    library = load_library("glitch-haven-plus")
    all_recipes = list_recipes(library, "weapon") + list_recipes(library, "armor")
    probabilities = {recipe.item.id: recipe.success_probabilities for recipe in all_recipes}
    assert len(probabilities) == 18
    assert probabilities["riot-gear"] == tuple(
        Fraction(outcome_count, 36) for outcome_count in (6, 10, 15, 21)
    )
