from glitchpress.compiler.games.registry import load_library
from glitchpress.generators.seeds import Seed
from glitchpress.generators.sequence.characters import roll_party


def test_a_thousand_characters_obey_the_creation_rules():
    party = roll_party(load_library("glitch-sequence"), Seed("many"), 1_000)
    for character in party:
        dice = {name: attribute.dice for name, attribute in character.attributes.items()}
        assert list(dice) == ["body", "mind", "spirit"]
        assert sum(dice.values()) == 9
        assert min(dice.values()) >= 1
        assert all(sorted(a.targets.values()) == [3, 4, 5] for a in character.attributes.values())
        assert len(character.tricks) == 1
    assert len({tuple(a.dice for a in c.attributes.values()) for c in party}) == 10


def test_a_table_of_six_shares_no_trick():
    library = load_library("glitch-sequence")
    for seed in "abcdefgh":
        assert len({member.tricks[0].id for member in roll_party(library, Seed(seed), 6)}) == 6
