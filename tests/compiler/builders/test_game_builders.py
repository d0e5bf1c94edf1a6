"""Test the option validation of the builders that use a game."""

import pytest

from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.builders.mission import MissionBuilder, MissionOptions, build_mission_pdf
from glitchpress.compiler.builders.registry import get_builder
from glitchpress.schemas.diagnostics import ContentError, RequestError


@pytest.mark.parametrize(
    ("builder_name", "values", "expected_message"),
    [
        ("mission", {"players": 0}, "players"),
        ("mission", {"count": True}, "count"),
        ("mission", {"objective": "win"}, "rescue"),
        ("mission", {"rerolls": ["twist"]}, "--seed"),
        ("mission", {"count": 2, "number": 1_000}, "1,000 missions"),
        ("mission", {"saved_file": __file__, "players": 4}, "--players"),
        ("character", {"classes": [1]}, "classes"),
        ("character", {"paper": "a3"}, "paper"),
        ("sheet", {"name": None}, "name"),
        ("roll", {"what": "essence", "tiers": "huge"}, "tiers"),
        ("roll check", {"dr": "8"}, "dr"),
        ("roll pool", {"dice": 1, "target": 7}, "target"),
        ("roll contest", {"dice": 1, "target": 4, "vs_dice": 0, "vs_target": 4}, "vs_dice"),
        ("odds check", {"glitched": 1}, "glitched"),
        ("odds pool", {"hits": 0}, "hits"),
        ("fight", {"enemies": []}, "enemies"),
        ("fight", {"enemies": "wirehawk", "players": 1, "classes": ["a", "b"]}, "--class"),
    ],
)
def test_invalid_options_raise_request_error(builder_name, values, expected_message):
    with pytest.raises(RequestError, match=expected_message):
        get_builder(builder_name).options_type(**values)


def test_choices_are_case_insensitive():
    options = MissionOptions(seed=7, objective="Rescue", difficulty="HARD", rerolls="Twist")
    assert options == MissionOptions(
        seed="7", objective="rescue", difficulty="hard", rerolls=("twist",)
    )


def test_build_mission_pdf_validates_missions(haven):
    missions = MissionBuilder().build_report(haven, MissionOptions(seed="a"), BuildContext()).data
    assert build_mission_pdf(haven, missions, "A4").startswith(b"%PDF")
    with pytest.raises(ContentError):
        build_mission_pdf(haven, [{**missions[0], "players": "many"}], "a4")
    for invalid_missions in ([], None, [object()]):
        with pytest.raises(RequestError):
            build_mission_pdf(haven, invalid_missions, "a4")
