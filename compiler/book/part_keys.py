"""Key the rendering of sections by their content, whatever line of its file it starts on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from lxml.html import HtmlElement

from glitchpress.compiler.book.parts import Part
from glitchpress.compiler.book.runner import BookRunner
from glitchpress.compiler.html.sections import Section
from glitchpress.compiler.html.tree import iter_located_elements, to_html
from glitchpress.schemas.diagnostics import SourceLocation


def _list_elements(section: Section) -> list[HtmlElement]:
    return section.blocks if section.heading is None else [section.heading, *section.blocks]


def _make_lines_relative(sections: Sequence[Section]) -> dict[str, int]:
    """Subtract each file's first line from the `data-line` attributes, and return those lines."""
    first_lines: dict[str, int] = {}
    for section in sections:
        for element in iter_located_elements(_list_elements(section)):
            attributes = element.attrib
            line = int(attributes["data-line"])
            line -= first_lines.setdefault(attributes["data-file"], line)
            attributes["data-line"] = str(line)
    return first_lines


def _make_lines_absolute(part: Part, first_lines: Mapping[str, int]) -> Part:
    locations = [
        SourceLocation(location.file, location.line + first_lines[location.file])
        for location in part.locations
    ]
    return replace(part, locations=tuple(locations))


def _format_section_key(section: Section) -> str:
    fields = replace(section, heading=None, blocks=[])
    html = to_html(_list_elements(section))
    return repr((fields, section.heading is None, len(html))) + html


def render_keyed_parts(
    runner: BookRunner,
    context_key: str,
    sections: Sequence[Section],
    render: Callable[[], Iterable[Part]],
) -> list[Part]:
    """Return the result of `render`, which depends only on `sections` and `context_key`."""
    first_lines = _make_lines_relative(sections)
    key = "".join((context_key, *map(_format_section_key, sections)))
    return [_make_lines_absolute(part, first_lines) for part in runner.render_parts(key, render)]
