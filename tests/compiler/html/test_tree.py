"""Test the lxml helpers."""

import pytest

from glitchpress.compiler.html.tree import (
    MAX_NESTING_DEPTH,
    NestingDepthError,
    create_element,
    parse_html,
    to_html,
)


def test_characters_forbidden_by_lxml_are_removed():
    elements = [create_element("p", "a\x01b\x0cc"), parse_html("<p>a\x01b\x0cc</p>")]
    assert to_html(elements) == "<p>ab c</p>" * 2


def test_large_data_uri_is_not_truncated():
    url = "data:," + "A" * 11_000_000
    assert len(parse_html(f'<img src="{url}">').get("src")) == len(url)


def test_nesting_at_limit_is_accepted():
    root = parse_html("<div>" * MAX_NESTING_DEPTH + "</div>" * MAX_NESTING_DEPTH)
    assert len(list(root.iter())) == MAX_NESTING_DEPTH


@pytest.mark.parametrize("depth", [MAX_NESTING_DEPTH + 1, 5_000])
def test_nesting_beyond_limit_raises(depth):
    with pytest.raises(NestingDepthError):
        parse_html("<div>" * depth + "</div>" * depth)


@pytest.mark.parametrize(
    "html",
    [
        "<h1><p>a</p></h1>",
        "<b><p>a</p><hr></b>",
        "<td>a<br>b</td>",
        "<em><p>a</p><table><tr><td><table><tr><th>b</th></tr></table></td></tr></table></em>",
    ],
)
def test_parsing_preserves_nesting(html):
    assert to_html([parse_html(html)]) == html


def test_markup_in_attribute_value_is_unchanged():
    assert parse_html('<p><img alt="a &lt;b> c"></p>')[0].get("alt") == "a <b> c"
