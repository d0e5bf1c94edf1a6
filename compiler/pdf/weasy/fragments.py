"""Convert the pydyf objects that WeasyPrint generates to a Fragment for the linker."""

import zlib
from collections.abc import Mapping
from typing import Any

from pydyf import Array, Dictionary, Stream

from glitchpress.compiler.pdf.linking.fragments import (
    FontFace,
    FontUsage,
    Fragment,
    FragmentPage,
    Link,
    Resource,
    StructureTree,
    Template,
)
from glitchpress.compiler.pdf.linking.writer import FLATE_ENTRY
from glitchpress.compiler.pdf.weasy.number_slots import has_number_slots


def _parse_id(reference: bytes) -> int:
    return int(reference.split()[0])


def _format_entries(entries: Mapping[str, Any]) -> bytes:
    data: bytes = Dictionary(entries).data
    return data.removeprefix(b"<<").removesuffix(b">>")


def _convert_resource(item: Any) -> Resource:
    if not isinstance(item, Stream):
        return Resource(Template.parse(item.data))
    entries = _format_entries(item.extra)
    data = Stream(item.stream).data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
    if "Filter" in item.extra:
        return Resource(Template.parse(entries), data)
    if has_number_slots(data):
        return Resource(Template.parse(entries), data, needs_compression=True)
    return Resource(Template.parse(entries + FLATE_ENTRY), zlib.compress(data))


def _convert_structure(pdf: Any, root: Any) -> StructureTree:
    """Return the elements under `root`, with the document's element changed to a part."""
    part = pdf.objects[_parse_id(root["K"][0])]
    part["S"] = "/Part"
    # An element that `finish_structure_tree` has inlined is empty.
    items = [item for item in pdf.objects[part.number :] if isinstance(item, Dictionary) and item]
    for item in items:
        item.pop("ID", None)  # another fragment may have the same one
    # Only strings contain line ends.
    lines = [item.data.replace(b"\n", rb"\n") for item in items]
    element_ids = tuple(item.number for item in items)
    return StructureTree(root.number, element_ids, Template.parse(b"\n".join(lines)))


class _FragmentBuilder:
    def __init__(self, pdf: Any, fonts: Mapping[FontFace, list[Any]]) -> None:
        self._pdf = pdf
        self._deferred_fonts = fonts
        self._resources: dict[int, Resource] = {}
        self._font_ids: set[int] = set()
        self._structure_root = None
        self._parent_tree: dict[int, Any] = {}
        if reference := pdf.catalog.get("StructTreeRoot"):
            self._structure_root = self._get_object(reference)
            entries = self._get_object(self._structure_root["ParentTree"])["Nums"]
            self._parent_tree = dict(zip(entries[::2], entries[1::2], strict=True))

    def build_fragment(self) -> Fragment:
        pages = list(map(self._get_object, self._pdf.page_references))
        resources = dict(self._get_object(pages[0]["Resources"]))
        font_references = self._get_object(resources["Font"])
        fonts = tuple(
            FontUsage(
                _parse_id(font_references[font.hash]),
                face,
                frozendict(font.widths),
                frozendict(font.to_unicode),
            )
            for face, face_fonts in self._deferred_fonts.items()
            for font in face_fonts
        )
        self._font_ids = {usage.id for usage in fonts}
        xobject_entries = Template.parse(_format_entries(resources.pop("XObject")))
        resource_entries = Template.parse(_format_entries(resources))
        self._collect_resources(xobject_entries)
        self._collect_resources(resource_entries)
        root = self._structure_root
        return Fragment(
            tuple(map(self._convert_page, pages)),
            tuple(self._resources.items()),
            resource_entries,
            xobject_entries,
            fonts,
            root and _convert_structure(self._pdf, root),
        )

    def _get_object(self, reference: bytes) -> Any:
        return self._pdf.objects[_parse_id(reference)]

    def _collect_resources(self, template: Template) -> None:
        for resource_id in template.referenced_ids:
            if resource_id not in self._resources and resource_id not in self._font_ids:
                resource = _convert_resource(self._pdf.objects[resource_id])
                self._collect_resources(resource.template)
                self._resources[resource_id] = resource

    def _convert_page(self, page: Any) -> FragmentPage:
        annotations = map(self._get_object, page.get("Annots", ()))
        return FragmentPage(
            page.number,
            page["MediaBox"].data,
            _format_entries({key: page[key] for key in ("TrimBox", "BleedBox")}),
            _convert_resource(self._get_object(page["Contents"])),
            tuple(map(self._convert_link, annotations)),
            Template.parse(self._parent_tree.get(page.get("StructParents"), Array()).data),
        )

    def _convert_link(self, link: Any) -> Link:
        parent = self._parent_tree.get(link.get("StructParent"))
        url = link["A"]["URI"].string if "A" in link else f"#{link['Dest'].string}"
        rectangle, quadrilaterals = tuple(link["Rect"]), tuple(link["QuadPoints"])
        return Link(link.number, url, rectangle, quadrilaterals, parent and _parse_id(parent))


def create_fragment(pdf: Any, deferred_fonts: Mapping[FontFace, list[Any]]) -> Fragment:
    """Return the pages of the pydyf object `pdf`, without the programs of `deferred_fonts`."""
    return _FragmentBuilder(pdf, deferred_fonts).build_fragment()
