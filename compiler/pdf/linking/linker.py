"""Combine fragments into one PDF, with one structure tree and one copy of each resource."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple, Self

from pydyf import Array, Dictionary, String

from glitchpress.compiler.pdf.linking.fonts import SharedFont
from glitchpress.compiler.pdf.linking.fragments import (
    FontFace,
    Fragment,
    FragmentPage,
    Link,
    Resource,
    StructureTree,
)
from glitchpress.compiler.pdf.linking.writer import PdfWriter, format_references

_OVERLAY_OPERATORS = b"/Artifact <</Type /Pagination>> BDC /Overlay Do EMC\n"


class PagePlacement(NamedTuple):
    """Hold the changes that linking applies to a page."""

    x_offset: float = 0  # points by which its content and links move right
    overlay_number: int | None = None  # from `Linker.add_overlays`


class InternalLink(NamedTuple):
    """Describe a link within the document."""

    description: str
    destination: bytes | None  # from `Linker.format_destination`; None if it is not printed


def translate_points(coordinates: Sequence[float], x_offset: float) -> list[float]:
    """Move the points in `coordinates`, which alternate between x and y, right by `x_offset`."""
    offsets = cycle((x_offset, 0))
    return [round(value + next(offsets), 2) for value in coordinates]


class Linker:
    """Build a PDF of `page_count` pages. `resolve_link` returns None for an external URL."""

    def __init__(
        self,
        page_count: int,
        *,
        is_tagged: bool = False,
        resolve_link: Callable[[Linker, str], InternalLink | None] = lambda *_: None,
    ) -> None:
        self.writer = PdfWriter()
        self._is_tagged = is_tagged
        self._resolve_link = resolve_link
        [self._page_tree_number] = self.writer.reserve_numbers(1)
        self._page_numbers = self.writer.reserve_numbers(page_count)
        self._unused_page_numbers = iter(self._page_numbers)
        self._fonts: dict[FontFace, SharedFont] = {}
        self._structure_numbers = self.writer.reserve_numbers(2 * is_tagged)  # root and document
        self._part_numbers: list[int] = []
        self._parent_tree: list[bytes] = []  # indexed by StructParents and StructParent

    @classmethod
    def from_fragment(cls, fragment: Fragment) -> Self:
        """Return a linker that has only the pages of `fragment`, unmoved and untagged."""
        linker = cls(len(fragment.pages))
        linker.add_pages(fragment, [PagePlacement()] * len(fragment.pages))
        return linker

    def format_destination(self, page_index: int, y: float) -> bytes:
        """Return a destination that is `y` points above the bottom of a page."""
        return b"[%d 0 R/XYZ null %d null]" % (self._page_numbers[page_index], round(y))

    def add_overlays(self, fragment: Fragment) -> list[int]:
        """Add each page of `fragment` as a form that is drawn as an artifact over another page."""
        numbers = self._add_resources(fragment)
        resources = self.writer.add_object(self._format_resources(fragment, numbers))
        entries = b"/Type/XObject/Subtype/Form/Resources %d 0 R/BBox" % resources
        return [
            self._add_resource(page.content, numbers, entries + page.media_box)
            for page in fragment.pages
        ]

    def add_pages(self, fragment: Fragment, placements: Sequence[PagePlacement]) -> None:
        """Append the pages of `fragment`, each with its item of `placements`."""
        numbers = self._add_resources(fragment)
        page_numbers = list(islice(self._unused_page_numbers, len(fragment.pages)))
        for page, page_number in zip(fragment.pages, page_numbers, strict=True):
            numbers[page.id] = page_number
            link_numbers = self.writer.reserve_numbers(len(page.links))
            numbers.update(zip([link.id for link in page.links], link_numbers, strict=True))
        if self._is_tagged and fragment.structure:
            self._add_structure(fragment.structure, numbers)
        for page, placement in zip(fragment.pages, placements, strict=True):
            resources = self._format_resources(fragment, numbers, placement.overlay_number)
            self._add_page(page, placement, resources, numbers)

    def serialize(self, catalog: Mapping[str, object], info: Mapping[str, str]) -> bytes:
        """Return the PDF, with the entries of `catalog` and the metadata of `info`."""
        for font in self._fonts.values():
            font.write(self.writer)
        kids = format_references(self._page_numbers)
        page_tree = b"<</Type/Pages/Count %d/Kids%s>>" % (len(self._page_numbers), kids)
        self.writer.set_objects([self._page_tree_number], [page_tree])
        entries = {"Type": "/Catalog", "Pages": f"{self._page_tree_number} 0 R", **catalog}
        if self._is_tagged:
            entries["StructTreeRoot"] = f"{self._add_structure_root()} 0 R"
            entries["MarkInfo"] = "<</Marked true>>"
        strings = {key: String(value) for key, value in info.items()}
        catalog_number = self.writer.add_object(Dictionary(entries).data)
        return self.writer.serialize(
            catalog_number, self.writer.add_object(Dictionary(strings).data)
        )

    def _add_resource(
        self, resource: Resource, numbers: Mapping[int, int], extra_entries: bytes = b""
    ) -> int:
        body = extra_entries + resource.template.fill(numbers)
        if resource.data is not None and resource.needs_compression:
            return self.writer.add_compressed_stream(body, resource.data)
        return self.writer.add_object(body, resource.data)

    def _add_resources(self, fragment: Fragment) -> dict[int, int]:
        """Add what the pages of `fragment` draw with, and map its ids to object numbers."""
        numbers = {}
        for usage in fragment.fonts:
            if not (font := self._fonts.get(usage.face)):
                [number] = self.writer.reserve_numbers(1)
                font = self._fonts[usage.face] = SharedFont(usage.face, number)
            # A glyph keeps the width and text of its first use. Rounding varies with the size.
            font.widths = {**usage.widths, **font.widths}
            font.texts = {**usage.texts, **font.texts}
            numbers[usage.id] = font.number
        for resource_id, resource in fragment.resources:
            numbers[resource_id] = self._add_resource(resource, numbers)
        return numbers

    def _format_resources(
        self, fragment: Fragment, numbers: Mapping[int, int], overlay_number: int | None = None
    ) -> bytes:
        xobjects = fragment.xobject_entries.fill(numbers)
        if overlay_number:
            xobjects += b"/Overlay %d 0 R" % overlay_number
        return b"<<%s/XObject<<%s>>>>" % (fragment.resource_entries.fill(numbers), xobjects)

    def _add_structure(self, structure: StructureTree, numbers: dict[int, int]) -> None:
        element_numbers = self.writer.reserve_numbers(len(structure.element_ids))
        numbers.update(zip(structure.element_ids, element_numbers, strict=True))
        numbers[structure.parent_id] = self._structure_numbers[1]
        self.writer.set_objects(element_numbers, structure.elements.fill(numbers).split(b"\n"))
        self._part_numbers.append(element_numbers[0])

    def _add_structure_parent(self, value: bytes) -> int:
        self._parent_tree.append(value)
        return len(self._parent_tree) - 1

    def _add_structure_root(self) -> int:
        root, document = self._structure_numbers
        entries = b" ".join([b"%d %s" % entry for entry in enumerate(self._parent_tree)])
        parent_tree = self.writer.add_object(b"<</Nums[%s]>>" % entries)
        parts = format_references(self._part_numbers)
        bodies = (
            b"<</Type/StructTreeRoot/K[%d 0 R]/ParentTree %d 0 R>>" % (document, parent_tree),
            b"<</Type/StructElem/S/Document/P %d 0 R/K%s>>" % (root, parts),
        )
        self.writer.set_objects(self._structure_numbers, bodies)
        return root

    def _add_page(
        self,
        page: FragmentPage,
        placement: PagePlacement,
        resources: bytes,
        numbers: Mapping[int, int],
    ) -> None:
        prefix = b"q 1 0 0 1 %.3f 0 cm\n" % placement.x_offset
        suffix = b"\nQ\n" + (_OVERLAY_OPERATORS if placement.overlay_number else b"")
        contents = (
            self.writer.add_object(b"", prefix),
            self._add_resource(page.content, numbers),
            self.writer.add_object(b"", suffix),
        )
        entries = b"/Type/Page/Parent %d 0 R" % self._page_tree_number
        entries += b"/MediaBox%s%s" % (page.media_box, page.other_boxes)
        entries += b"/Resources%s/Contents%s" % (resources, format_references(contents))
        if self._is_tagged:
            key = self._add_structure_parent(page.structure_parents.fill(numbers))
            entries += b"/Tabs/S/StructParents %d" % key
        if link_numbers := [numbers[link.id] for link in page.links]:
            links = [self._format_link(link, placement.x_offset, numbers) for link in page.links]
            self.writer.set_objects(link_numbers, links)
            entries += b"/Annots" + format_references(link_numbers)
        self.writer.set_objects([numbers[page.id]], [b"<<%s>>" % entries])

    def _format_link(self, link: Link, x_offset: float, numbers: Mapping[int, int]) -> bytes:
        entries = {
            "Type": "/Annot",
            "Subtype": "/Link",
            "BS": "<</W 0>>",
            "Rect": Array(translate_points(link.rectangle, x_offset)),
            "QuadPoints": Array(translate_points(link.quadrilaterals, x_offset)),
        }
        if internal_link := self._resolve_link(self, link.url):
            entries["Contents"] = String(internal_link.description)
            if internal_link.destination:
                entries["Dest"] = internal_link.destination
        else:
            entries["Contents"] = String(link.url)
            entries["A"] = Dictionary({"S": "/URI", "URI": String(link.url)})
        if self._is_tagged and link.structure_parent_id:
            parent = b"%d 0 R" % numbers[link.structure_parent_id]
            entries["StructParent"] = self._add_structure_parent(parent)
        data: bytes = Dictionary(entries).data
        return data


def link_fragment(fragment: Fragment) -> bytes:
    """Return `fragment` as a PDF of its own, without metadata."""
    return Linker.from_fragment(fragment).serialize({}, {})
