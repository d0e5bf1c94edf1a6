"""Render a generator's results as HTML."""

from dataclasses import replace

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.records import render_block
from glitchpress.compiler.html.tree import add_class, create_element
from glitchpress.compiler.views.result_parts import Heading, KeyedRoom, Part, ResultView
from glitchpress.compiler.views.results import ResultViewBuilder
from glitchpress.compiler.views.stat_blocks import Entry, StatBlock
from glitchpress.generators.templates.results import generate_results
from glitchpress.schemas.library import Embed, Library
lazy from glitchpress.compiler.views.floorplans import build_floor_plan_drawing


def _render_body(block: StatBlock, resolver: AssetResolver) -> list[HtmlElement]:
    """Render `block` without its frame and head."""
    return list(render_block(block, resolver))[1:]


def _render_room(room: KeyedRoom, resolver: AssetResolver) -> list[HtmlElement]:
    block = room.block
    title = f"{room.number}. {block.title}".strip()
    if block.stats or block.art or block.summary or block.label:
        elements = [render_block(replace(block, title=title), resolver)]
    else:
        first_entry, *entries = block.entries or (Entry(),)
        if first_entry.name or first_entry.is_boxed:
            first_entry, entries = Entry(), list(block.entries)
        body = StatBlock("", entries=(replace(first_entry, name=title), *entries))
        elements = _render_body(body, resolver)
    return elements + [render_block(nested, resolver) for nested in room.nested_blocks]


def _render_part(part: Part, resolver: AssetResolver) -> list[HtmlElement]:
    match part:
        case Heading(text):
            label = create_element("p", text, class_name="label")
            return [create_element("div", label, class_name="head")] if text else []
        case Entry():
            return _render_body(StatBlock("", entries=(part,)), resolver)
        case KeyedRoom():
            return _render_room(part, resolver)
        case StatBlock():
            return [render_block(part, resolver)]
    return _render_body(StatBlock("", stats=part), resolver)


def render_result(view: ResultView, resolver: AssetResolver) -> HtmlElement:
    """Render `view` as one stat block with its maps, its parts and its tables' credits."""
    element = render_block(view.header, resolver)
    add_class(element, "result")
    for plan in view.plans:
        image = resolver.render_drawing(build_floor_plan_drawing(plan), view.header.title)
        element.append(create_element("figure", image))
        add_class(element, "plan")
    for part in view.parts:
        element.extend(_render_part(part, resolver))
    for credit in view.credits:
        element.append(create_element("p", create_element("small", credit)))
    return element


def render_embedded_results(library: Library, embed: Embed, resolver: AssetResolver) -> HtmlElement:
    """Render the results that an `embed` block with a `generator` selects."""
    generator = library.generators[embed.generator]
    results = generate_results(library, generator, embed.seed, embed.count, embed.rerolls)
    views = map(ResultViewBuilder(library).build_view, results)
    elements = (render_result(view, resolver) for view in views)
    return create_element("div", *elements, class_name="blocks")
