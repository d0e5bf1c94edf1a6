"""Render sections as book parts: chapters, part titles, runs of entries and reference pages."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from statistics import median
from typing import NamedTuple

from lxml.html import HtmlElement

from glitchpress.compiler.book.body import get_column_count, prepare_body
from glitchpress.compiler.book.openers import render_opener
from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.part_keys import render_keyed_parts
from glitchpress.compiler.book.parts import PageSide, Part
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.book.runs import Run, iter_runs
from glitchpress.compiler.book.splitting import split_blocks
from glitchpress.compiler.html.drop_capitals import add_drop_capital
from glitchpress.compiler.html.sections import Section, format_numbered_title
from glitchpress.compiler.html.tree import (
    add_class,
    create_element,
    has_class,
    iter_elements,
    iter_located_elements,
    to_html,
)
from glitchpress.compiler.views.paper import MM
from glitchpress.schemas.diagnostics import SourceLocation

REFERENCE_FONT_SIZE = 8.2
_SHORT_ENTRY_LENGTH = 600  # characters; with a lower median, entries get two columns
_MIN_DIVISIBLE_WIDTH = 105 * MM
_NARROW_COLUMN_GAP = 5 * MM
_START_SIDES: dict[str, PageSide] = {
    "part": "recto", "spread": "verso", "verso": "verso", "recto": "recto",
}  # fmt: skip
_PAGE_LIMITS = {"page": 1, "spread": 2}
_SOURCE_ATTRIBUTES = ("data-file", "data-line")


def _create_part(
    blocks: Sequence[HtmlElement], body_class: str, page_classes: Sequence[str] = ()
) -> Part:
    """Serialize `blocks`, replacing each source location with its index in `Part.locations`."""
    locations: list[SourceLocation] = []
    for element in iter_located_elements(blocks):
        file, line = (element.attrib.pop(name) for name in _SOURCE_ATTRIBUTES)
        element.set("data-source", str(len(locations)))
        locations.append(SourceLocation(file, int(line)))
    sides = [side for name, side in _START_SIDES.items() if name in page_classes]
    return Part(
        to_html(blocks),
        body_class,
        has_page_number=body_class.split()[0] != "part",
        start_side=sides[-1] if sides else None,
        max_page_count=max((_PAGE_LIMITS.get(name, 0) for name in page_classes), default=0),
        has_opening_art=bool(blocks) and has_class(blocks[0], "has-art"),
        locations=tuple(locations),
    )


def _copy_location(section: Section, target: HtmlElement) -> HtmlElement:
    if section.heading is not None and "data-file" in section.heading.attrib:
        for name in _SOURCE_ATTRIBUTES:
            target.set(name, section.heading.attrib[name])
    return target


def _create_plain_heading(section: Section, class_name: str) -> HtmlElement:
    text = format_numbered_title(section.number, section.title) + section.mark
    heading = create_element("h1", text, class_name=class_name, id=section.anchor)
    if section.heading is not None and (font_role := section.heading.get("data-face")):
        heading.set("data-face", font_role)
    return _copy_location(section, heading)


def _list_blocks_with_heading(section: Section) -> list[HtmlElement]:
    if section.heading is None:
        return section.blocks
    heading = _create_plain_heading(section, "plain continuous")
    for name in section.classes:
        add_class(heading, "entry-title" if name == "entry" else name)
    if section.art is not None:
        add_class(section.art, "right")
    return [heading, *section.blocks]


def _divide_into_columns(geometry: PageGeometry, column_count: int) -> PageGeometry:
    if column_count == geometry.column_count:
        return geometry
    return replace(geometry, column_count=column_count, column_gap=_NARROW_COLUMN_GAP)


def _are_short_entries(entries: Sequence[Section]) -> bool:
    elements = iter_elements(block for entry in entries for block in entry.blocks)
    if any(element.tag == "table" and not has_class(element, "stats") for element in elements):
        return False
    lengths = [entry.character_count for entry in entries]
    return len(entries) > 3 and median(lengths) < _SHORT_ENTRY_LENGTH


class _ChapterRenderer(NamedTuple):
    geometry: PageGeometry
    title: str  # the book's
    labels: Mapping[str, str]

    def render_flow(
        self, opener: list[HtmlElement], section: Section, geometry: PageGeometry
    ) -> Iterator[Part]:
        """Yield the parts for `opener` followed by the blocks of `section`."""
        body_class = " ".join(("chapter", *section.classes))
        geometry = _divide_into_columns(
            geometry, get_column_count(section.heading, geometry.column_count)
        )
        for index, (blocks, classes) in enumerate(split_blocks(section.blocks, bool(opener))):
            if opener and index == 0:
                add_drop_capital(blocks, geometry.theme, geometry.column_width / geometry.font_size)
            body = prepare_body(blocks, geometry, self.labels["page"], section.title)
            if index == 0:
                yield _create_part([*opener, *body], body_class, (*section.classes, *classes))
            else:
                yield _create_part(body, body_class, classes)

    def create_opener(self, section: Section, part_height: float = 0) -> HtmlElement:
        """Return the opener of `section`."""
        number = section.number.zfill(self.geometry.theme.style.chapter_number_digits)
        label = number if part_height else f"{self.labels['chapter']} {number}"
        opener = render_opener(
            self.geometry,
            (section.title or self.title) + section.mark,
            section.anchor,
            label if section.number else "",
            None if section.art is None else copy(section.art),
            part_height,
        )
        return _copy_location(section, opener)

    def render_chapter(self, section: Section, entries: Sequence[Section]) -> Iterator[Part]:
        """Yield a chapter or part title, and the `entries` that run on after it."""
        blocks = section.blocks[section.art is not None :]
        if "part" in section.classes:
            opener = self.create_opener(section, self.geometry.height * (0.55 if blocks else 0.9))
            body = prepare_body(blocks, self.geometry, self.labels["page"], section.title)
            role = "chapter" if blocks else "part"
            yield _create_part([opener, *body], " ".join((role, *section.classes)), section.classes)
            yield from self.render_entries(entries)
        else:
            blocks += [block for entry in entries for block in _list_blocks_with_heading(entry)]
            opener = self.create_opener(section)
            yield from self.render_flow([opener], replace(section, blocks=blocks), self.geometry)

    def render_entries(
        self, entries: Sequence[Section], opener: HtmlElement | None = None
    ) -> Iterator[Part]:
        """Yield `entries` with plain headings, sharing pages."""
        if not entries:
            return
        geometry = self.geometry
        is_divisible = geometry.column_count == 1 and geometry.content_width >= _MIN_DIVISIBLE_WIDTH
        if is_divisible and "entry" in entries[0].classes and _are_short_entries(entries):
            geometry = _divide_into_columns(geometry, 2)
        blocks = [block for entry in entries for block in _list_blocks_with_heading(entry)]
        section = Section(heading=entries[0].heading, blocks=blocks, classes=("entries",))
        yield from self.render_flow([] if opener is None else [opener], section, geometry)

    def render_reference(self, section: Section) -> Iterator[Part]:
        """Yield a reference section, in small type and at least two columns."""
        geometry = self.geometry
        if geometry.column_count == 1:
            geometry = replace(_divide_into_columns(geometry, 2), font_size=REFERENCE_FONT_SIZE)
        heading = _create_plain_heading(replace(section, number="", mark=""), "plain")
        classes = tuple(dict.fromkeys(("reference", *section.classes)))
        yield from self.render_flow([heading], replace(section, classes=classes), geometry)

    def render_run(self, run: Run) -> Iterator[Part]:
        """Yield the parts for `run`."""
        first, *others = run.sections
        if first.is_reference:
            return self.render_reference(first)
        if run.needs_opener:
            return self.render_entries(run.sections, self.create_opener(Section()))
        if "entry" in first.classes:
            return self.render_entries(run.sections)
        return self.render_chapter(first, others)


def render_chapter_parts(
    sections: Sequence[Section],
    geometry: PageGeometry,
    title: str,
    labels: Mapping[str, str],
    runner: BookRunner,
) -> Iterator[Part]:
    """Yield the parts for `sections`, which are in page order; `title` is the book's."""
    renderer = _ChapterRenderer(geometry, title, labels)
    renderer_key = repr(renderer)
    for run in iter_runs(sections, geometry):
        key = f"{renderer_key}{run.needs_opener}"
        yield from render_keyed_parts(runner, key, run.sections, partial(renderer.render_run, run))
