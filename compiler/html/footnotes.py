"""Number footnotes and move each to the end of the chapter that first references it."""

from lxml.html import HtmlElement

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.tree import create_element

FOOTNOTE_PREFIX = "note:"


def is_footnote_reference(element: HtmlElement) -> bool:
    """Return whether `element` is an unresolved footnote reference."""
    return element.get("id", "").startswith(FOOTNOTE_PREFIX)


def _extract_definitions(blocks: list[HtmlElement]) -> list[HtmlElement]:
    """Remove the footnote definitions from `blocks`, at any depth, and return them."""
    asides = (aside for block in blocks for aside in block.iter("aside"))
    definitions = [aside for aside in asides if aside.get("title", "").startswith(FOOTNOTE_PREFIX)]
    top_level_definitions = set(definitions).intersection(blocks)
    blocks[:] = [block for block in blocks if block not in top_level_definitions]
    for definition in definitions:
        if definition not in top_level_definitions:
            definition.drop_tree()
    return definitions


class _FootnoteNumberer:
    """Number footnotes in the order of their first references."""

    def __init__(self, definitions: list[HtmlElement], resolver: AssetResolver) -> None:
        self._resolver = resolver
        self._definitions = {item.attrib["title"]: item for item in reversed(definitions)}
        self._numbers: dict[HtmlElement, str] = {}
        self._footnotes: list[HtmlElement] = []  # of the current chapter

    def _allocate_number(self, definition: HtmlElement) -> str:
        if definition not in self._numbers:
            number = self._numbers[definition] = str(len(self._numbers) + 1)
            marker = create_element("b", number, class_name="number")
            self._footnotes.append(create_element("div", marker, *definition, id=f"note--{number}"))
        return self._numbers[definition]

    def _link_references(self, block: HtmlElement) -> None:
        for reference in list(filter(is_footnote_reference, block.iter("sup"))):
            label = reference.attrib.pop("id")
            if label in self._definitions:
                number = self._allocate_number(self._definitions[label])
                href = self._resolver.get_href(f"note--{number}")
                reference.append(create_element("a", number, href=href))
            else:
                reference.text = label.split(":", 2)[-1]

    def collect_footnotes(
        self, blocks: list[HtmlElement], definitions: list[HtmlElement]
    ) -> list[HtmlElement]:
        """Return the new footnotes that `blocks` reference, then the unused `definitions`."""
        self._footnotes = []
        for block in blocks:
            self._link_references(block)
        for definition in definitions:
            self._allocate_number(definition)
        for footnote in self._footnotes:  # grows when a footnote references another
            self._link_references(footnote)
        return self._footnotes


def resolve_footnotes(
    chapters: list[list[HtmlElement]], resolver: AssetResolver, title: str
) -> None:
    """Append footnotes to `chapters`; one not yet referenced stays in its defining chapter."""
    definitions_by_chapter = [_extract_definitions(blocks) for blocks in chapters]
    all_definitions = [item for definitions in definitions_by_chapter for item in definitions]
    numberer = _FootnoteNumberer(all_definitions, resolver)
    for blocks, definitions in zip(chapters, definitions_by_chapter, strict=True):
        if footnotes := numberer.collect_footnotes(blocks, definitions):
            heading = create_element("p", title, class_name="label")
            blocks.append(create_element("div", heading, *footnotes, class_name="notes"))
