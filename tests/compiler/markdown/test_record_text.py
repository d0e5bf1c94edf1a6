"""Test the Markdown in record text."""

from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glitchpress.compiler.views.spans import Span, parse_markup, parse_spans


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("_once_", [Span("once", italic=True)]),
        ("<i>wade</i>", [Span("wade", italic=True)]),
        ("a<br>b", [Span("a\nb")]),
        ("***flee***", [Span("flee", bold=True, italic=True)]),
        ("**a *dim* b**", [Span("a ", True), Span("dim", True, True), Span(" b", True)]),
        ("a<!-- b --> %%c%%<span hidden>d</span>e", [Span("a e")]),
        ("CON*LVL or INT*LVL <Town> - 2 &amp; x", [Span("CON*LVL or INT*LVL <Town> - 2 & x")]),
    ],
)
def test_record_text_is_parsed_as_in_a_chapter(text, expected):
    assert list(parse_spans(text)) == expected


def list_styled_characters(spans):
    runs = groupby(spans, lambda span: (span.bold, span.italic, span.mono))
    return [(style, "".join(span.text for span in run)) for style, run in runs]


FRAGMENTS = ["*", "**", "`", "_", " ", " ", "oar", "oar", "2", ".", "(", ")", "†", "\n", "<", "剣"]


@given(st.lists(st.sampled_from([*FRAGMENTS, " **oar** ", " *oar*", " `oar`"]), max_size=12))
def test_result_does_not_depend_on_whether_the_parser_is_loaded(fragments):
    text = "".join(fragments).strip()
    assert list_styled_characters(parse_spans(text)) == list_styled_characters(parse_markup(text))
