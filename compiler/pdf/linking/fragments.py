"""Hold pages as serialized PDF objects that can be renumbered without being parsed.

Each object has an id that is unique in its fragment. The linker maps ids to object numbers.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Self

# Strings are matched first, because text such as "1 0 R" in a string is no reference.
_STRING_OR_REFERENCE_PATTERN = re.compile(rb"\((?:[^\\()]|\\.)*+\)|\b(\d+) 0 R\b", re.DOTALL)


class Template(NamedTuple):
    """Hold PDF syntax with a `%d` in place of each id in `referenced_ids`."""

    source: bytes
    referenced_ids: tuple[int, ...] = ()

    @classmethod
    def parse(cls, data: bytes) -> Self:
        """Find the references in `data`, whose strings must escape every parenthesis."""
        referenced_ids = []

        def replace_reference(match: re.Match[bytes]) -> bytes:
            if not match[1]:
                return match[0]
            referenced_ids.append(int(match[1]))
            return b"%d 0 R"

        source = _STRING_OR_REFERENCE_PATTERN.sub(replace_reference, data.replace(b"%", b"%%"))
        return cls(source, tuple(referenced_ids))

    def fill(self, numbers: Mapping[int, int]) -> bytes:
        """Return the PDF syntax, given the object number of each id."""
        return self.source % tuple(map(numbers.__getitem__, self.referenced_ids))


class Resource(NamedTuple):
    """Hold a page's content stream, or an object that pages draw with."""

    template: Template  # for a stream, the entries of its dictionary except Length
    data: bytes | None = None
    needs_compression: bool = False  # `data` is kept uncompressed until it is linked


class Link(NamedTuple):
    """Hold a link annotation."""

    id: int
    url: str
    rectangle: tuple[float, ...]
    quadrilaterals: tuple[float, ...]
    structure_parent_id: int | None


class FragmentPage(NamedTuple):
    """Hold one page."""

    id: int
    media_box: bytes
    other_boxes: bytes  # dictionary entries
    content: Resource
    links: tuple[Link, ...]
    structure_parents: Template  # the array of the elements that own its marked content


class StructureTree(NamedTuple):
    """Hold the structure elements of a fragment, which are most of its objects."""

    parent_id: int  # stands for the document's element
    element_ids: tuple[int, ...]  # the first is the root
    elements: Template  # one on each line


class FontFace(NamedTuple):
    """Describe a font file. Lengths are in thousandths of an em."""

    path: Path
    name: bytes  # a PDF name
    family: str
    is_open_type: bool
    flags: int
    ascent: int
    descent: int
    italic_angle: float
    stem_width: int


class FontUsage(NamedTuple):
    """Hold the glyphs of a font that a fragment names but does not embed, by glyph id."""

    id: int
    face: FontFace
    widths: frozendict[int, int]
    texts: frozendict[int, str]


class Fragment(NamedTuple):
    """Hold pages that share one resource dictionary."""

    pages: tuple[FragmentPage, ...] = ()
    resources: tuple[tuple[int, Resource], ...] = ()  # by id; each after those that it refers to
    resource_entries: Template = Template(b"")  # of the resource dictionary, except XObject
    xobject_entries: Template = Template(b"")
    fonts: tuple[FontUsage, ...] = ()
    structure: StructureTree | None = None

    def iter_resources(self) -> Iterator[Resource]:
        """Yield the pages' content streams and every other resource."""
        yield from (page.content for page in self.pages)
        yield from (resource for _, resource in self.resources)
