import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from glitchpress.compiler.loading import token_cache
from glitchpress.compiler.loading.token_cache import parse_cached_markdown
from glitchpress.compiler.markdown.parser import parse_markdown

# Each pair is markup whose parts affect each other, even with chapters between them.
PAIRS = [
    ("::: sidebar", ":::"), ("{{note", "}}"), ("```", "```"), ("~~~ad-note", "~~~"),
    ('{% hint style="info" %}', "{% endhint %}"), ('<div class="a">', "</div>"),
    ("<section>", "</section>"), ("<pre>", "</pre>"), ("<aside>", "</aside>"), ("<!--", "-->"),
    ("<table><tr><td>", "</td></tr></table>"), ("[map]", "[map]: map.png"), ("[a][b]", "[b]: c"),
    ("Eel[^a]", "[^a]: Fish"), ("$[toll](3)", "$[toll]"), ("{: .wide}", "Text"), ("^block", "Text"),
    ("----------\nEel  Price\n---  -----\nRed  2", "Big  3\n----------"), ("<b>Bold", "</b>"),
    ("- One\n\n  ```", "```"), ("> Quote", "    Code"), ("1. One", "3. Three"),
    ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", "![Eel](eel.png){#fig-eel}"), ("%%", "%%"),
]  # fmt: skip
HEADINGS = ["# Locks", "# Weirs {.recto}", "## Eels", "# 🐟 Fish", "#"]


@pytest.fixture(autouse=True)
def cache_short_texts(monkeypatch):
    monkeypatch.setattr(token_cache, "_MIN_CACHED_LENGTH", 0)


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_markup_reaches_across_chapters(first, second):
    text = f"# One\n\n{first}\n\n# 🐟 Two\n\n# Three\n\n{second}\n\n# Four\n"
    expected = parse_markdown(text, "a.md")
    assert parse_cached_markdown(text, "a.md") == expected
    assert parse_cached_markdown(text, "a.md") == expected


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*HEADINGS * 4, *(*pair for pair in PAIRS)]), max_size=10))
def test_cached_tokens_equal_those_of_the_whole_file(blocks):
    text = "\n\n".join(blocks)
    assert parse_cached_markdown(text, "a.md") == parse_markdown(text, "a.md")


def test_edit_parses_only_its_chapter(monkeypatch):
    chapters = [f"# {title}\n\n::: sidebar\n\n## Toll\n\nEels.\n:::\n\n" for title in "ABCD"]
    parse_cached_markdown("".join(chapters), "a.md")
    parsed_texts = []
    parse_public_text = token_cache.parse_public_text

    def record_text(text):
        parsed_texts.append(text)
        return parse_public_text(text)

    monkeypatch.setattr(token_cache, "parse_public_text", record_text)
    chapters[1] += "A zither.\n\n"
    text = "".join(chapters)
    assert parse_cached_markdown(text, "a.md") == parse_markdown(text, "a.md")
    assert parsed_texts == [chapters[1]]
