"""Compare each shortcut's output with that of WeasyPrint without it, byte for byte."""

import inspect
import pickle
import re
import subprocess
import sys
from base64 import b64encode
from importlib.resources import files

import pytest

from glitchpress.compiler.pdf.weasy import default_rules, text_cache
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine
from glitchpress.compiler.pdf.weasy.loader import load_weasyprint

REFERENCE_SCRIPT = """
import pickle, sys
import weasyprint
from glitchpress.compiler.pdf.weasy import engine, loader

loader.import_weasyprint = lambda: weasyprint
loader.install_shortcuts = lambda module: None
engine.parse_html = lambda module, html, fetcher: module.HTML(
    string=html, base_url="about:blank", url_fetcher=fetcher
)
results = {}
for name, (css, html) in pickle.load(sys.stdin.buffer).items():
    reference = engine.LayoutEngine(css, (), ())
    documents = (reference.lay_out_html(html) for _ in range(2))
    results[name] = [reference.write_pdf(item, tagged=True, compressed=False) for item in documents]
pickle.dump(results, sys.stdout.buffer)
"""
PAGE_CSS = "@page { size: 300px 400px; margin: 20px } html { font: 12px sans-serif }"
TEXT = "The quartermaster counts extraordinary\tquantities of waffles, 1234 in all."
TEXT_DECLARATIONS = (
    "",
    "font-size: 15px",
    "font: bold italic 12px serif",
    "font-variant: small-caps; font-kerning: none",
    "font-feature-settings: 'liga' 0",
    "letter-spacing: .2ex",
    "word-spacing: 1ch",
    "white-space: pre-wrap; tab-size: 9",
    "hyphens: auto; hyphenate-limit-zone: 2ch",
    "word-break: break-all",
    "text-align: justify",
    "text-decoration: underline line-through",
    "direction: rtl",
    "line-height: 2",
    "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
)


def create_image(path_data, attributes=""):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">'
        '<marker id="dot"><circle r="1"/></marker>'
        f'<path d="{path_data}" stroke="red" {attributes}/></svg>'
    )
    return f'<img alt="Shape" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'


SAMPLES = {
    "text": (
        "p { width: 150px }",
        "".join(f'<p style="{style}">{TEXT}</p>' * 2 for style in TEXT_DECLARATIONS),
    ),
    "pseudo-elements": (
        """
        .red::marker { color: red; white-space: normal } .item { display: list-item }
        .first::first-letter { font-size: 2em } .first::first-line { background: yellow }
        .footnote { float: footnote } .footnote::footnote-call { color: blue }
        """,
        f'<ol><li>One<li class="red">Two<ul><li>Three</ul></ol><p class="item">Four</p>'
        f'<p class="first">{TEXT}<span class="footnote">Five</span></p>',
    ),
    "glyph runs": (
        "p { width: 140px } b { letter-spacing: 1px } .hidden { visibility: hidden }",
        "<p>AVATAR To office <b>AVATAR To </b>office q\u0323\u0307 \u05d0\u05d1 x\u200bx"
        ' Supercali\xadfragilistic\xadexpialidocious <span class="hidden">To</span></p>' * 3,
    ),
    "anchors": (
        "div, li { border: 1px solid } a::after { content: target-counter(attr(href), page) }"
        "#two { color: red } #one::before { content: 'First ' }",
        "".join(
            f'<div id="{name}"><ul><li id="{name}-item">Text<li>Text</ul>'
            f'<a href="#{name}-link" name="{name}-link" id="unused-{name}">Link</a></div>'
            for name in ("one", "two", "three")
        ),
    ),
    "default rules": (
        "",
        '<p><a>One</a><a href="https://example.com">Two</a><abbr title="x">3</abbr><abbr>4</abbr>'
        '</p><p hidden>Five</p><div dir="rtl"><ul><li>Six</ul></div><div><ul><li>Seven</ul></div>',
    ),
    "box sizes": (
        """
        p { margin-inline-start: 10%; padding: 2% 1em; height: 50%; box-sizing: border-box }
        p, b, td { border: 1px solid; background: silver } .tall { height: 90px; width: 50% }
        .flex { display: flex } .grid { display: grid } .collapsed { border-collapse: collapse }
        """,
        "".join(
            f'<div class="{name}"><p>One <b>two</b></p><p>Three</p>'
            "<table><tr><td>Four<td>Five</table></div>"
            for name in ("", "tall", "flex", "grid", "collapsed", 'x" dir="rtl')
        ),
    ),
    "inline blocks": (
        "b { display: inline-block; width: 45% } .nowrap { white-space: nowrap }"
        "i { float: left; position: absolute; border-inline-start-style: solid }"
        "u { float: right; width: 30% }",
        "".join(
            f'<div class="{name}">{start}' + "<b>One two <i>three</i></b>" * 5 + "</div>"
            for name, start in (("", ""), ("nowrap", ""), ("", "<u>Four</u>"), ("", "Five ("))
        )
        + '<div><b>Six</b><span class="nowrap"><b>Seven</b><b>Eight</b></span></div>',
    ),
    "margin boxes": (
        "@page :first { @top-left { content: 'Head' } } h2 { page: other }"
        "@page other { size: 200px }",
        "<p>One</p><div><h2>Two</h2></div><p>Three</p>",
    ),
    "parsing": (
        "tbody td { color: red } colgroup { background: silver }",
        "<table><col><col><tr><td>&lt;One&gt;<td>Two&nbsp;&amp; é</table><!-- Three -->"
        "<pre>\nFour\n five</pre><p>Six<div>Seven</div>" + "<span>" * 300 + "Eight",
    ),
    "blocks in inline elements": (
        "",
        "<b><p>One</p></b><h2><p>Two</p>Three</h2><p><span><p>Four</p></span></p>"
        '<a href="https://example.com"><table><tr><td>Five</td></tr></table></a>',
    ),
    "paths": (
        "",
        create_image("M1 1h10v-.5l2,3.25L9 9H4V20zM20 20h0.1h0.2v5")
        + create_image("M1 1h10v10z", 'marker-mid="url(#dot)"')
        + create_image("M1 1h10v10zl5 5")
        + create_image("M1 1 5 5 9 1C1 2 3 4 5 6"),
    ),
}
DOCUMENTS = {
    name: (PAGE_CSS + css, f'<!doctype html><html lang="en"><body>{body}')
    for name, (css, body) in SAMPLES.items()
}


@pytest.fixture(scope="module")
def reference_pdfs():
    command = [sys.executable, "-c", REFERENCE_SCRIPT]
    result = subprocess.run(command, input=pickle.dumps(DOCUMENTS), capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return pickle.loads(result.stdout)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_shortcuts_leave_pdf_unchanged(name, reference_pdfs):
    css, html = DOCUMENTS[name]
    engine = LayoutEngine(css, (), ())
    for expected in reference_pdfs[name]:  # the second layout uses what the first one cached
        pdf = engine.write_pdf(engine.lay_out_html(html), tagged=True, compressed=False)
        assert pdf == expected


def test_text_cache_keys_hold_every_property_that_line_breaking_reads():
    text_package = load_weasyprint().text
    source = inspect.getsource(text_package.line_break) + inspect.getsource(text_package.fonts)
    names = set(re.findall(r"style\['(\w+)'\]", source))
    assert names == {*text_cache.FONT_PROPERTIES, *text_cache.LINE_PROPERTIES, "line_height"}


def test_default_selectors_depend_only_on_the_cache_key():
    css = (files(load_weasyprint().css) / "html5_ua.css").read_text("utf-8")
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    for selector in re.findall(r"^([^@{\s][^{\n]*)\{", css, re.MULTILINE):
        if not default_rules.UNCACHED_TAGS.intersection(re.findall(r"\w+", selector)):
            assert set(re.findall(r"\[(\w+)", selector)) <= default_rules.TESTED_ATTRIBUTES
            assert set(re.findall(r"(?<!:):([\w-]+)", selector)) <= {"is", "link", "visited"}
            assert not re.search("[.#+~]", selector)
