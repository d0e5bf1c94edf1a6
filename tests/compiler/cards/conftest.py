"""Provide a pack with one kind for the card tests."""

import json

import pytest

from support import write_pack

BEAST_KIND = """
name: Beast
plural: Beasts
schema:
  properties: {hp: {type: integer}, bite: {type: string}, text: {type: string}}
layout:
  stats: [{name: HP, text: "{hp}"}, {name: Bite, text: "{bite}"}]
  sections: [{text: "{text}"}]
  track: hp
"""


@pytest.fixture
def render_beasts(run_cli, tmp_path):
    """Return a function that writes `records` to the pack `bog` and returns its deck's PDF."""

    def render_records(records, *options, theme="glitch", files=()):
        lines = "".join(f"- {json.dumps(record, ensure_ascii=False)}\n" for record in records)
        content = {"kinds/beast.yaml": BEAST_KIND, "records/beast.yaml": lines, **dict(files)}
        write_pack(tmp_path / "bog", content, f"title: Bog\ntheme: {{base: {theme}}}\n")
        run_cli("cards", "beast", "bog", "-o", "deck.pdf", *options)
        return (tmp_path / "deck.pdf").read_bytes()

    return render_records
