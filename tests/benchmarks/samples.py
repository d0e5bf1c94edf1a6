"""Generate the manuscripts and cards that the benchmark prints."""

import csv
import re
from pathlib import Path
from random import Random
from secrets import token_hex

_WORDS = """
the the the a a of of to to and and in on with for is you your it can may when each one two
roll turn move gain lose door lamp rust wire shop road rain salt bell map fog tin ash coin round
enemy ally target shelter signal ladder market engine garden window battery lantern corridor
against before until another carries repairs follows remembers wanders scavenger broken quiet
"""
_VOCABULARY = _WORDS.split()
# Each chapter's sections, and the subsections, tables, lists and formulas spread over them.
# The totals are the Glitch Haven corebook's: 82, 52, 48, 28 and 10, in about 35 kB.
_CHAPTERS = (
    (6, 0, 5, 0, 2), (5, 3, 2, 1, 3), (5, 0, 3, 2, 2), (15, 30, 15, 0, 0), (3, 0, 2, 1, 0),
    (6, 0, 4, 1, 1), (5, 4, 5, 1, 1), (6, 0, 3, 4, 0), (4, 0, 2, 2, 0), (5, 3, 4, 2, 1),
    (6, 6, 1, 5, 0), (5, 4, 0, 4, 0), (5, 2, 2, 3, 0), (6, 0, 0, 2, 0),
)  # fmt: skip
# By file suffix: the text after which a word is inserted, and the format of the insertion.
_EDITS = {".md": (r"^#+ .*\n", "\n{}.\n\n"), ".yaml": (r"^ +description: (?=\w)", "{}. ")}


class _TextGenerator(Random):
    def generate_words(self, minimum, maximum):
        return " ".join(self.choices(_VOCABULARY, k=self.randint(minimum, maximum))).capitalize()

    def generate_title(self):
        return " ".join(self.sample(_VOCABULARY[23:], 2)).title()

    def generate_paragraph(self):
        return (
            f"**{self.generate_title()}:** " * (self.random() < 0.4)
            + f"{self.generate_words(6, 20)}."
        )

    def generate_table(self):
        rows = (
            f"| {self.generate_title()} | {self.randint(1, 12)} | {self.generate_words(3, 10)}. |"
            for _ in range(self.randint(3, 7))
        )
        return "\n".join(["| Name | Cost | Effect |", "| --- | --- | --- |", *rows])

    def generate_bullets(self):
        return "\n".join(f"- {self.generate_words(3, 7)}." for _ in range(self.randint(3, 6)))

    def generate_formula(self):
        return f"```\n{self.generate_title()} = 2d6 + {self.generate_title()}\n```"

    def generate_subsection(self):
        return f"### {self.generate_title()}\n\n{self.generate_paragraph()}"

    def generate_chapter(self, number, sections, *counts):
        blocks = [
            [f"## {self.generate_title()}", self.generate_paragraph()] for _ in range(sections)
        ]
        kinds = (
            self.generate_subsection,
            self.generate_table,
            self.generate_bullets,
            self.generate_formula,
        )
        extras = (make() for make, count in zip(kinds, counts, strict=True) for _ in range(count))
        for position, extra in enumerate(extras):
            blocks[position % sections].append(extra)
        return "\n\n".join([f"# {number}. {self.generate_title()}", *map("\n\n".join, blocks)])


def generate_manuscript(scale=1):
    generator = _TextGenerator(1)
    chapters = (
        generator.generate_chapter(n, *shape) for n, shape in enumerate(_CHAPTERS * scale, 1)
    )
    return "\n\n".join(["# The Lantern Market", generator.generate_paragraph(), *chapters]) + "\n"


def edit_source(path: Path, extra_word_count=0):
    """Insert a new word, then others, in the middle of a Markdown or YAML file, and return it."""
    pattern, insertion = _EDITS[path.suffix]
    text, word = path.read_text("utf-8"), f"Edit{token_hex(3)}"
    matches = list(re.finditer(pattern, text, re.MULTILINE))
    offset = matches[len(matches) // 2].end()
    words = " ".join([word, *Random(word).choices(_VOCABULARY, k=extra_word_count)])
    path.write_text(text[:offset] + insertion.format(words) + text[offset:], "utf-8")
    return word


def write_cards(path: Path, count):
    generator = _TextGenerator(2)
    cards = [
        {
            "name": f"{generator.generate_title()} {number}",
            "hp": generator.randint(3, 40),
            "dr": generator.randint(6, 14),
            "damage": f"1d{generator.choice((4, 6, 8))}",
            "description": f"{generator.generate_words(8, 14)}.",
            "ability": f"{generator.generate_words(10, 24)}.",
        }
        for number in range(1, count + 1)
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.DictWriter(file, list(cards[0]))
        sheet.writeheader()
        sheet.writerows(cards)
    return cards


def format_card(card):
    """Return a spreadsheet row or a bundled enemy as Markdown."""
    abilities = [f"**{a['name']}.** {a.get('text', '')}" for a in card.get("abilities") or ()]
    stats = (
        f"| HP | DR | Damage |\n| - | - | - |\n| {card['hp']} | {card['dr']} | {card['damage']} |"
    )
    texts = (card["description"], card.get("ability"), *abilities)
    return "\n\n".join([f"## {card['name']}", stats, *filter(None, texts)])
