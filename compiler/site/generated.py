"""Render batches of generated missions, characters and pack generators' results."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from lxml.html import HtmlElement

from glitchpress.compiler.html.sanitizer import build_sanitized_tree
from glitchpress.compiler.html.tree import create_element, get_text, to_html
from glitchpress.compiler.markdown.parser import parse_markdown
from glitchpress.compiler.site.assets import SiteAssets
from glitchpress.compiler.site.transforms import make_tables_responsive
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.schemas.library import Chapter, Library

_READ_ALOUD_CLASS = "read-aloud"


@dataclass(frozen=True, slots=True)
class ResultBatch:
    """Describe the page of one generator. `render_results` yields one element for each result."""

    id: str
    title: str
    description: str
    render_results: Callable[[SiteAssets], Iterable[HtmlElement]]


def render_generated_markdown(
    markdown: str, map_drawing: Drawing, assets: SiteAssets
) -> HtmlElement:
    """Render a generated document, whose only image stands for `map_drawing`."""
    root, _ = build_sanitized_tree(
        Chapter("", markdown, Path()),
        parse_markdown(markdown, ""),
        lambda token: create_element("span", token.content),
        highlight_dice=True,
    )
    for element in list(root.iter()):
        element.attrib.pop("id", None)
        if element.tag in ("h1", "h2", "h3", "h4", "h5"):  # the page has its own h1
            element.attrib.clear()
            element.classes.update(["result-title"] if element.tag == "h1" else [])
            element.tag = f"h{int(element.tag[1]) + 1}"
        elif element.tag == "blockquote":
            element.classes.add(_READ_ALOUD_CLASS)
        elif element.tag == "p" and (image := element.find("img")) is not None:
            element.tag = "figure"
            element[:] = [assets.render_drawing(map_drawing, image.get("alt", ""))]
    return root


def export_batch(library: Library, batch: ResultBatch, assets: SiteAssets) -> list[tuple[str, str]]:
    """Return the title and HTML of each result of `batch`."""
    results = []
    for element in batch.render_results(assets):
        make_tables_responsive(element, library.theme)
        titles = element.find_class("result-title") or element.find_class("title")
        results.append((get_text(titles[0]) if titles else batch.title, to_html([element])))
    return results
