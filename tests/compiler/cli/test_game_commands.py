"""Test `roll check`, `roll pool`, `roll contest`, `odds` and `fight`."""

import json
import re
import shlex
from fractions import Fraction

import pytest

from glitchpress.compiler.views.probability import format_percent
from support import write_pack


@pytest.fixture
def run_json(run_cli):
    return lambda command_line, *extra_arguments: json.loads(
        run_cli(*command_line.split(), *extra_arguments, "--json").stdout
    )


@pytest.mark.parametrize(
    ("command_line", "probability"),
    [
        ("odds check --stat 2 --dr 8", "13/18"),
        ("odds check --stat 2 --dr 8 --advantage --disadvantage", "13/18"),
        ("odds check --stat 0 --dr 12 --glitched", "1/1296"),
        ("odds pool --dice 1 --target 4 --hits 2", "1/12"),
        ("odds pool --dice 1 --target 4 --hits 2 --trick 1", "1/2"),
        ("odds pool --dice 1 --target 5 --hits 1 --gear-dice 1 --gear-target 1", "3/4"),
        ("odds pool --dice 1 --target 1 --hits 1", "1/1"),
    ],
)
def test_single_case_returns_exact_fraction(run_json, command_line, probability):
    assert run_json(command_line)["chance"] == probability


def test_omitted_option_returns_table(run_cli, run_json):
    assert re.search(r"8 Standard +42% +58% +72% +83%", run_cli("odds", "check").stdout)
    assert [row["stat"] for row in run_json("odds check --dr 8")] == [0, 1, 2, 3]
    assert len(run_json("odds pool")) == 3 * 9 * 5
    assert re.search(r"4\+ +3 +88% +56%", run_cli("odds", "pool", "--dice", 3).stdout)


def test_format_percent_never_rounds_to_0_or_100():
    probabilities = (0, Fraction(1, 1296), Fraction(1, 8), Fraction(999, 1000), 1)
    assert [format_percent(probability) for probability in probabilities] == [
        "0%",
        "<1%",
        "13%",
        ">99%",
        "100%",
    ]


def test_check_reports_faces_and_rerolls(run_json):
    rolls = run_json("roll check --stat 1 --dr 9 --advantage --glitched --count 200 --seed a")
    for roll in rolls:
        assert roll["kept"] == sorted(roll["dice"])[1:]
        assert roll["roll"] == sum(roll["kept"]) + 1
        assert roll["success"] == (roll["roll"] >= 9)
        assert [int(face) for face in re.findall(r"(\d)\]", roll["text"])] == roll["dice"]
        assert "[6]" not in roll["text"]
    assert any("[6→" in roll["text"] for roll in rolls)


def test_pool_explodes_sixes_and_trick_requires_a_hit(run_json):
    for roll in run_json("roll pool --dice 2 --target 5 --trick 2 --hits 3 --count 200 --seed a"):
        assert all(set(chain[:-1]) <= {6} and chain[-1] != 6 for chain in roll["dice"])
        hit_count = sum(face >= 5 for chain in roll["dice"] for face in chain)
        assert roll["roll"] == (hit_count + 2 if hit_count else 0)
        assert roll["success"] == bool(hit_count)


def test_contest_damage_equals_hit_difference(run_json):
    command_line = "roll contest --dice 3 --target 4 --vs-dice 2 --vs-target 4 --vs-gear-dice 1"
    rolls = run_json(f"{command_line} --count 100 --seed a")
    assert {roll["winner"] for roll in rolls} == {"attacker", "defender", None}
    for roll in rolls:
        assert len(roll["dice"][1]) == 3
        assert roll["damage"] == max(roll["hits"][0] - roll["hits"][1], 0)


@pytest.mark.parametrize(
    "command_line",
    [
        "check --stat -1 --dr 9 --glitched",
        "pool --dice 4 --target 3 --hits 2 --gear-dice 1",
        "contest --dice 3 --target 4 --vs-dice 2 --vs-target 4 --vs-trick 1",
    ],
)
def test_printed_command_reproduces_game_roll(run_cli, run_json, command_line):
    output = run_cli("roll", *command_line.split(), "--count", 20).stdout
    repeat_arguments = shlex.split(output.splitlines()[-1].removeprefix("Again: glitchpress "))
    assert run_cli(*repeat_arguments).stdout == output
    (first,) = run_json(f"roll {command_line}")
    assert run_json(f"roll {command_line} --seed", first["seed"]) == [first]


def test_fight_parses_unquoted_count_and_name_with_leading_digit(run_json, tmp_path):
    files = {"records/enemy.yaml": "- {name: 7 Bins, rank: starter, hp: 4, dr: 6, damage: 1}"}
    write_pack(tmp_path / "mine", files, "extends: glitch-haven-plus\n")
    enemies = run_json("fight 3x wirehawk --source mine --fights 10", "7 Bins")["enemies"]
    assert enemies == [{"name": "Wirehawk", "count": 3}, {"name": "7 Bins", "count": 1}]


@pytest.mark.parametrize(
    "command_line",
    [
        "fight wirehawk --source glitch-haven",
        "fight thug --source glitch-sequence",
        "sheet haven glitch-haven --seed a",
    ],
)
def test_missing_rulings_error_names_required_pack(run_cli, command_line):
    assert "Use glitch-haven-plus" in run_cli(*command_line.split(), exit_code=1).stderr


def test_fight_reports_intervals_and_unsimulated_abilities(run_cli):
    output = run_cli("fight", "3x Plastic Rat", "Hover Trolley", "--fights", 100).stdout
    assert "3x Plastic Rat, 1x Hover Trolley" in output
    assert re.search(r"Party wins +100.0% +96.3% to 100.0%", output)
    assert "Hover Trolley: Bash and knockback" in output


def test_fight_pads_party_with_default_classes(run_json):
    party = run_json("fight wirehawk --fights 10 --players 3 --class axe-warrior --class tinker")
    assert party["party"] == ["Axe Warrior", "Tinker", "Shield Bearer"]


def test_fight_reads_rule_values_from_pack(run_json, tmp_path):
    baseline = run_json("fight null-fang --fights 200")
    files = {"records/ruling.yaml": "- {replace: player-dr, value: 12}"}
    write_pack(tmp_path / "mine", files, "extends: glitch-haven-plus\n")
    assert run_json("fight null-fang --fights 200 --source mine")["hp_lost"]["high"] < (
        baseline["hp_lost"]["low"] / 2
    )


@pytest.mark.parametrize(
    "command_line",
    [
        "roll check --stat 1",
        "roll pool --dice 999 --target 4",
        "odds pool --dice 3 --target 7 --hits 1",
        "fight plastik-rat",
        "fight plastic-rat --players 1 --class priest --class archer",
    ],
)
def test_invalid_arguments_exit_with_code_2(run_cli, command_line):
    assert "Error" in run_cli(*command_line.split(), exit_code=2).stderr
