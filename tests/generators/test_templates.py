"""Test the evaluation of pack generators, through the data that `generate --json` prints."""

from collections import Counter
from textwrap import dedent, indent

import pytest

from glitchpress.compiler import api
from glitchpress.generators.dice import parse_dice
from support import write_pack

FILES = {
    "tables/all.yaml": """
        - {name: Trade, rows: [Salt, Wool]}
        - {name: Salt Goods, rows: [brine, crystals, cod]}
        - {name: Wool Goods, rows: [yarn, felt, socks]}
        - name: Sign
          die: d4
          columns: [First word, Second word]
          rows: {1: [Red, Eel], 2: [Old, Owl], 3: [Wet, Ox], 4: [Shy, Ram]}
        - {name: Mood, die: 2d6, rows: {2-4: Grim, 5-9: Calm, 10-12: Glad}}
        - name: Find
          rows: [a key, "[[table:find]] and [[table:find]]"]
    """,
    "kinds/beast.yaml": """
        schema:
          properties:
            hp: {type: integer}
            prey: {type: array, items: {type: string, x-ref: beast}}
    """,
    "records/beast.yaml": """
        - {name: Newt, hp: 1, tags: [wet]}
        - {name: Goose, plural: Geese, hp: 4, tags: [wet, loud], prey: [newt]}
        - {name: Elk, hp: 12}
    """,
    "chapters/trades/salt.md": """
        # Salt

        ## Names

        Choose one, if you have none of your own, from those below.

        Ansa, Brill (the elder, of Ness), and Corve.

        ## Kit

        - 3d6 coins
        - 2d1 x 10gp
        - 10 nails <!-- cursed -->
        - A tame [[beast:newt]]

        ## Why did you leave? Roll 1d2:

        | d2 | Reason |
        | --- | --- |
        | 1 | Debt |
        | 2 | Flood |

        ## Scar

        | d2 | Scar |
        | --- | --- |
        | 1 | Chin |
        | 2 | Thumb |
    """,
    "chapters/trades/wool.md": "# Wool\n\n## Names\n\n- Dunna\n- Ewart\n",
    "chapters/foes.md": """
        # Foes

        ## Wisp

        2 HP, 4 STR, 15 DEX, spark (d4)

        ## Troll

        14 HP, 16 STR, 7 DEX, club (d10)
    """,
}


@pytest.fixture
def load_generator(tmp_path):
    """Return a function that loads a generator `main` with these fields, and generates results."""

    def load(fields, others="", settings="title: Bog\n"):
        text = f"- name: Main\n  fields:\n{indent(dedent(fields), '    ')}\n{dedent(others)}"
        library = api.load(write_pack(tmp_path, {**FILES, "generators/a.yaml": text}, settings))

        def generate(count=30, seed="s", **options):
            results = api.build_report(
                library, "generate", generator="main", seed=seed, count=count, **options
            )
            return [result["fields"] for result in results]

        return generate

    return load


def test_an_id_follows_an_earlier_field(load_generator):
    goods = {"Salt": {"brine", "crystals", "cod"}, "Wool": {"yarn", "felt", "socks"}}
    results = load_generator("""
        trade: {table: trade}
        goods: {table: "{trade}-goods", count: 1d3, unique: true}
    """)()
    assert {len(result["goods"]) for result in results} == {1, 2, 3}
    for result in results:
        assert len(set(result["goods"])) == len(result["goods"])
        assert set(result["goods"]) <= goods[result["trade"]]


def test_a_dealt_choice_uses_every_item_before_it_repeats_one(load_generator):
    generate = load_generator("""
        first: {choice: [a, b, c, d, e], deal: true}
        second: {choice: [a, b, c, d, e], deal: true}
    """)
    results = generate(10)
    first, second = ([result[key] for result in results] for key in ("first", "second"))
    assert sorted(first[:5]) == sorted(first[5:]) == list("abcde")
    assert first != second
    assert generate(3) == results[:3]
    assert generate(1, rerolls=["first"])[0]["first"] != first[0]


def test_columns_are_rolled_separately_only_on_request(load_generator):
    results = load_generator("""
        row: {table: sign}
        cell: "{row.second-word}"
        mixed: {table: sign, per_column: true}
        inline: "[[table:sign.first-word]] [[table:sign.second-word]]"
    """)(200)
    assert all(result["cell"] == result["row"]["second-word"] for result in results)
    counts = [len({str(result[key]) for result in results}) for key in ("row", "mixed", "inline")]
    assert counts == [4, 16, 16]


def test_frequencies_agree_with_the_exact_odds(load_generator):
    results = load_generator("""
        total: "[[2d6]]"
        mood: {table: mood}
        coin: {choice: [{text: heads, weight: 3}, tails]}
        color: "{red|green|blue}"
        beast: {record: beast}
    """)(3000)
    expected_odds = {
        "total": {str(n): odds for n, odds in parse_dice("2d6").compute_distribution().items()},
        "mood": {"Grim": 6 / 36, "Calm": 24 / 36, "Glad": 6 / 36},
        "coin": {"heads": 0.75, "tails": 0.25},
        "color": dict.fromkeys(("red", "green", "blue"), 1 / 3),
        "beast": dict.fromkeys(("Newt", "Goose", "Elk"), 1 / 3),
    }
    for key, odds in expected_odds.items():
        counts = Counter(row[key]["name"] if key == "beast" else row[key] for row in results)
        for value, probability in odds.items():
            deviation = (3000 * probability * (1 - probability)) ** 0.5
            assert abs(counts[value] - 3000 * probability) < 4 * deviation, (key, value)


def test_lists_and_tables_are_read_from_chapters(load_generator):
    results = load_generator("""
        trade: {table: trade}
        name: {list: "trades/{trade}.md#Names"}
        kit: {list: "salt.md#Kit", count: all, roll_dice: true}
        past: {tables: chapters/trades/salt.md}
        mark: {tables: "salt#Scar"}
    """)(60)
    names = {result["name"] for result in results if result["trade"] == "Salt"}
    assert names == {"Ansa", "Brill (the elder, of Ness)", "Corve"}
    assert {result["name"] for result in results} - names == {"Dunna", "Ewart"}
    for result in results:
        coins, *other_items = result["kit"]
        assert 3 <= int(coins.removesuffix(" coins")) <= 18
        assert other_items == ["20gp", "10 nails", "A tame Newt"]
        assert (len(result["past"]), list(result["mark"])) == (2, ["Scar"])


def test_where_selects_records_and_sections(load_generator):
    for result in load_generator("""
        tag: loud
        beast: {record: beast, where: {tags: "{tag}"}}
        other: {record: beast, where: {hp: 1-5}, exclude: beast}
        meal: {from: beast.prey}
        text: "{beast:plural} eat {meal:a} with {meal.hp:+} HP"
        foe: {section: "foes.md#Foes/*", where: {HP: 10+}}
    """)(5):
        assert result["other"]["name"] == "Newt"
        assert result["text"] == "Geese eat a Newt with +1 HP"
        assert (result["foe"]["name"], result["foe"]["STR"]) == ("Troll", "16")


@pytest.mark.parametrize(
    ("value", "template", "expected"),
    [
        ("hour", "{x:a:capitalize}", "An hour"),
        ("unicorn", "{x:a}", "a unicorn"),
        ("the end", "{x:a:title}", "The End"),
        ("wolf", "{x:plural:upper}", "WOLVES"),
        ("Box of Flies", "{x:plural:lower}", "boxes of flies"),
        ("-2", "[[5+{x}]] [[{x}+1]] {x:+}", "3 -1 -2"),
        ("a", r"\{x} {{x}|{x}}", "{x} a"),
    ],
)
def test_text_is_filled(load_generator, value, template, expected):
    assert load_generator(f"x: '{value}'\ny: '{template}'")(1)[0]["y"] == expected


def test_groups_cases_and_arguments(load_generator):
    generate = load_generator(
        """
        sizes: {choice: [1, 5, 9], count: all}
        summary: "{sizes:count}: {sizes:and}; {sizes.0} {sizes#3}"
        rooms:
          each: sizes
          fields:
            name: {match: "{item}", cases: {1-4: Nook, 5: Hall}, else: "Vault {number}"}
        names: "{rooms.name}"
        guard: {generator: guard, with: {post: "{rooms#2}"}}
        """,
        "- {name: Guard, fields: {post: '', text: 'Guards the {post.name}'}}",
    )
    (result,) = generate(1)
    assert result["summary"] == "3: 1, 5 and 9; 1 9"
    assert result["names"] == ["Nook", "Hall", "Vault 3"]
    assert result["guard"]["text"] == "Guards the Hall"


def test_names_are_in_the_language_of_the_pack(load_generator):
    results = load_generator("who: {name: person}", settings="title: Bog\nlanguage: ru\n")(5)
    assert all(not result["who"].isascii() and " " in result["who"] for result in results)


def test_recursion_is_bounded(load_generator):
    results = load_generator("""
        find: {table: find}
        box: {choice: [empty, {generator: main, weight: 1000}]}
    """)(10)
    assert {result["box"]["box"]["box"] for result in results} == {"empty"}
    assert {result["find"] for result in results} == {"a key", "a key and a key"}


REROLL_FIELDS = """
    trade: {table: trade}
    goods: {table: "{trade}-goods"}
    beds: "[[d100]]"
    keeper: {fields: {name: {table: sign}, age: "[[d100]]"}}
    rooms: {choice: [a, b, c, d, e], count: 4, unique: true}
"""


@pytest.mark.parametrize(
    ("field", "changed_keys"),
    [("beds", {"beds"}), ("trade", {"trade", "goods"}), ("goods", {"goods"})],
)
def test_a_reroll_changes_only_the_field_and_its_dependents(load_generator, field, changed_keys):
    generate = load_generator(REROLL_FIELDS)
    for old, new in zip(generate(), generate(rerolls=[field]), strict=True):
        assert {key for key in old if old[key] != new[key]} == changed_keys


def test_a_reroll_reaches_a_nested_field_and_one_item(load_generator):
    generate = load_generator(REROLL_FIELDS)
    for old, new in zip(generate(), generate(rerolls=["keeper.age", "rooms#2"]), strict=True):
        assert new["keeper"]["name"] == old["keeper"]["name"]
        assert new["keeper"]["age"] != old["keeper"]["age"]
        assert new["rooms"].pop(1) not in old["rooms"]
        assert new["rooms"] == [old["rooms"][0], *old["rooms"][2:]]


def test_an_unknown_reroll_is_refused_with_a_suggestion(load_generator):
    with pytest.raises(api.RequestError, match=r"no field 'bed' to re-roll\. Did you mean 'beds'"):
        load_generator(REROLL_FIELDS)(rerolls=["bed"])


def test_a_new_field_or_a_longer_batch_changes_no_other_value(load_generator):
    results = load_generator(REROLL_FIELDS)(3)
    extended_results = load_generator('\n    extra: "[[d6]]"' + REROLL_FIELDS)(5)
    for result, extended in zip(results, extended_results, strict=False):
        assert extended == result | {"extra": extended["extra"]}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("n: 500\nx: {text: a, count: '{n}'}", "the count is 500, and the limit is 100"),
        ("x: {text: a, count: 2, unique: true}", "too few different values"),
        ("x: {count: 100, fields: {y: {text: '[[d6]]', count: 100}}}", "at most 10,000 values"),
        (
            "a: {text: '', count: 100}\n"
            + "\n".join(f"{y}: {{text: '{{{x}}}', count: 100}}" for x, y in ("ab", "bc", "cd")),
            "exceeds 1,000,000 characters",
        ),
    ],
)
def test_a_result_past_a_limit_is_refused_at_its_line(load_generator, fields, message):
    with pytest.raises(api.ContentError, match=rf"a\.yaml:\d+:\d+: error: .*{message}"):
        load_generator(fields)(1)
