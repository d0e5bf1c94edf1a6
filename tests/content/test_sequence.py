"""Verify the Glitch Sequence pack's values and its character validation."""

import re

import pytest
import yaml

from glitchpress.compiler.games.registry import load_library
from glitchpress.schemas.diagnostics import ContentError

ATTRIBUTES = ("body", "mind", "spirit")


@pytest.fixture(scope="module")
def sequence():
    return load_library("glitch-sequence")


def get_stat_line(attribute):
    return tuple(attribute[key] for key in ("dice", "intense", "precise", "careful"))


def build_attribute(*numbers):
    return dict(zip(("dice", "intense", "precise", "careful"), numbers, strict=True))


def load_with_record(directory, kind, **changes):
    """Load the pack with one more record: a legal character with `changes` applied."""
    record = {name: build_attribute(3, 3, 4, 5) for name in ATTRIBUTES}
    record |= {"name": "Courier", "tricks": [{"name": "Sprint", "text": "Add a hit."}], **changes}
    (directory / "records").mkdir()
    (directory / "records" / f"{kind}.yaml").write_text(yaml.safe_dump([record]))
    (directory / "pack.yaml").write_text("format: 1\nextends: glitch-sequence\n")
    return load_library(directory)


def test_the_pack_is_clean_and_has_twelve_short_sections(sequence):
    prose = "\n".join(chapter.markdown for chapter in sequence.chapters)
    assert sequence.warnings == ()
    assert len(re.findall(r"^# ", prose, re.MULTILINE)) == 12
    assert len(prose.split()) < 650  # with the stat blocks, what eight panels hold
    for fact in ("glitch.sequence.zine@gmail.com", "Tacoma", "September 22nd, 2025"):
        assert fact in prose


def test_the_credit_names_the_author_the_licence_and_the_adaptation(sequence):
    for words in ("AutMouse Labs", "CC BY 4.0", "Adapted"):
        assert words in sequence.credit_line


def test_the_numbers_of_the_rules(sequence):
    assert {rule.id: rule["value"] for rule in sequence.records("rule")} == {
        "points": 9,
        "best-target": 3,
        "okay-target": 4,
        "bad-target": 5,
        "starting-tricks": 1,
    }


def test_antagonists(sequence):
    lines = {
        item.name: [
            get_stat_line(item[name]) if name in item.fields else None for name in ATTRIBUTES
        ]
        for item in sequence.records("antagonist")
    }
    assert lines == {
        "Big Mean Dog": [(7, 3, 5, 4), (2, 4, 5, 3), (2, 5, 4, 3)],
        "Thug": [(3, 3, 5, 4), (2, 3, 4, 3), (2, 3, 5, 4)],
        "Ghost": [None, (3, 4, 3, 3), (6, 3, 5, 4)],
    }
    assert sequence.record("antagonist", "ghost")["weaknesses"][0]["name"] == "Salt"


def test_the_sample_character(sequence):
    (joanne,) = sequence.records("character")
    assert (joanne.name, joanne["pronouns"]) == ("Joanne Piedmont", "She/They")
    assert [get_stat_line(joanne[name]) for name in ATTRIBUTES] == [
        (2, 5, 4, 3),
        (3, 5, 3, 4),
        (4, 5, 3, 4),
    ]


def test_a_legal_character_is_accepted(tmp_path):
    assert len(load_with_record(tmp_path, "character").records("character")) == 2


RULE_VIOLATIONS = [
    ({"body": build_attribute(4, 3, 4, 5)}, "9 points"),
    ({"mind": build_attribute(3, 3, 4, 3)}, "one best"),
    ({"spirit": build_attribute(3, 2, 4, 5)}, "intense"),
    ({"tricks": []}, "tricks"),
    ({"tricks": [{"name": name, "text": "Add a hit."} for name in ("Sprint", "Climb")]}, "tricks"),
]


@pytest.mark.parametrize(("changes", "expected_message"), RULE_VIOLATIONS)
def test_an_illegal_player_character_is_rejected(tmp_path, changes, expected_message):
    with pytest.raises(ContentError) as raised:
        load_with_record(tmp_path, "character", **changes)
    assert [expected_message in problem.message for problem in raised.value.problems] == [True]


@pytest.mark.parametrize("changes", [changes for changes, _ in RULE_VIOLATIONS])
def test_an_antagonist_is_exempt_from_creation_rules(tmp_path, changes):
    assert len(load_with_record(tmp_path, "antagonist", **changes).records("antagonist")) == 4
