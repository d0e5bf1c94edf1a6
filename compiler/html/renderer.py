"""Render a library's chapters as sections of sanitized HTML."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from lxml.html import HtmlElement
from markdown_it.token import Token
from markupsafe import Markup

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.footnotes import FOOTNOTE_PREFIX
from glitchpress.compiler.html.image_attributes import copy_image_attributes
from glitchpress.compiler.html.records import RecordRenderer
from glitchpress.compiler.html.sanitizer import HEADING_ID_PREFIX, build_sanitized_tree
from glitchpress.compiler.html.sections import OPENING_ART_CLASS, Section, split_into_sections
from glitchpress.compiler.html.symbol_fonts import get_emoji_credit
from glitchpress.compiler.html.tables import is_data_table, normalize_table
from glitchpress.compiler.html.transforms import (
    attach_captions,
    flatten_blocks,
    mark_keep_with_next,
    normalize_elements,
)
from glitchpress.compiler.html.tree import (
    HEADING_TAGS,
    create_element,
    get_text,
    has_class,
    iter_elements,
    replace_attributes,
    to_html,
)
from glitchpress.compiler.loading.images import ImageError, decode_data_uri, find_image
from glitchpress.compiler.loading.outline import build_outline
from glitchpress.compiler.loading.packs.citations import (
    CitationError,
    format_record_anchor,
    resolve_citation,
)
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.markdown.parser import get_line_number
from glitchpress.compiler.markdown.patterns import CITATION_PATTERN
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.library import Chapter, Library, Record
from glitchpress.schemas.text import slugify
lazy from glitchpress.compiler.html.results import render_embedded_results


@dataclass(frozen=True, slots=True)
class RenderedDocument:
    """Hold the sections and index; each internal link has its target anchor in `data-to`."""

    sections: list[Section]
    # Maps each index term to its anchors, the defining one first.
    index: dict[str, list[str]] = field(default_factory=dict)


def _overwrite_element(target: HtmlElement, source: HtmlElement) -> None:
    """Give `target` the tag, attributes and content of `source`, keeping its position and tail."""
    target.tag = source.tag
    replace_attributes(target, dict(source.attrib))
    target.text = source.text
    target[:] = list(source)


class _DocumentRenderer:
    """Render chapters while allocating unique anchors and collecting index entries."""

    def __init__(
        self, library: Library, resolver: AssetResolver, track_lines: bool = False
    ) -> None:
        self.library = library
        self._track_lines = track_lines
        self.resolver = resolver
        self.outline = build_outline(library.chapters)
        self.index: dict[str, list[str]] = defaultdict(list)
        self._record_renderer = RecordRenderer(library, resolver, self._allocate_record_anchor)
        self._anchor_counts = Counter[str]()
        self._attachments = self._group_attachments_by_anchor()

    def render_chapter(self, chapter: Chapter, tokens: list[Token]) -> list[HtmlElement]:
        """Render the `tokens` of `chapter` as top-level blocks."""

        def render_slot(token: Token) -> HtmlElement:
            if token.type == "citation":
                return self._render_citation(chapter, token.content)
            location = SourceLocation(chapter.file, get_line_number(token))
            if embed := self.library.embeds.get(location):
                if embed.generator:
                    element = render_embedded_results(self.library, embed, self.resolver)
                else:
                    element = self._record_renderer.render_embed(embed)
                if self._track_lines:
                    element.set("data-file", location.file)
                    element.set("data-line", str(location.line))
                return element
            return create_element("pre", token.content)

        root, slots = build_sanitized_tree(
            chapter,
            tokens,
            render_slot,
            highlight_dice=not self.library.is_manuscript,
            keep_page_breaks=self.library.get_setting("page_breaks") == "keep",
            track_lines=self._track_lines,
        )
        normalize_elements(root)
        for element in list(root.iter()):
            self._assign_anchor(element)
            if element.tag == "a":
                self._resolve_link(element, chapter)
            elif element.tag == "img":
                self._resolve_image(element, chapter)
            elif element.tag == "slot":
                content = slots.pop(element.get("name", ""), None)
                if content is None:  # the author's own <slot> tag
                    content = create_element("span", *element.itertext())
                _overwrite_element(element, content)
        return list(self._apply_heading_design(flatten_blocks(root), chapter))

    def insert_attachments(self, blocks: list[HtmlElement]) -> Iterator[HtmlElement]:
        """Yield `blocks`, with the records attached to a heading after that heading's text."""
        pending: list[Record] = []
        for block in blocks:
            if block.tag in HEADING_TAGS or has_class(block, "page-break"):
                yield from map(self._record_renderer.render_attachment, pending)
                pending = self._attachments.pop(block.get("id", ""), [])
            yield block
        yield from map(self._record_renderer.render_attachment, pending)

    def finalize_blocks(self, blocks: list[HtmlElement]) -> None:
        """Resolve internal links, normalize tables and select heading fonts in all `blocks`."""
        elements = list(iter_elements(blocks))
        anchors = {element.get("id") for element in elements}
        display_font = load_font_metrics(self.library.theme.fonts["display"].bold)
        for element in elements:
            target = element.get("data-to")
            if is_data_table(element):
                normalize_table(element)
            elif target is not None and target in anchors:
                element.set("href", self.resolver.get_href(target))
            elif target is not None:
                del element.attrib["data-to"]
                element.tag = "span"
            if element.tag in HEADING_TAGS or has_class(element, "title"):
                letters = "".join(filter(str.isalpha, get_text(element)))
                if not display_font.has_glyphs(letters + letters.upper()):
                    element.set("data-face", "text")  # per-glyph fallback would mix fonts

    def _group_attachments_by_anchor(self) -> dict[str, list[Record]]:
        attachments = defaultdict(list)
        for kind in self.library.kinds.values():
            if "attach" not in kind.layout:
                continue
            for record in self.library.records(kind.id):
                heading = str(record.get(kind.layout["attach"]))
                if anchor := self.outline.anchors.get(heading):
                    attachments[anchor].append(record)
        return attachments

    def _allocate_anchor(self, base: str) -> str:
        self._anchor_counts[base] += 1
        count = self._anchor_counts[base]
        return base if count == 1 else f"{base}--{count}"

    def _allocate_record_anchor(self, record: Record) -> str:
        base = format_record_anchor(record.kind, record.id)
        anchor = self._allocate_anchor(base)
        if self._is_indexed(record.kind):
            anchors = self.index[record.name]
            anchors.insert(0 if anchor == base else len(anchors), anchor)
        return anchor

    def _is_indexed(self, kind_id: str) -> bool:
        kind = self.library.kinds.get(kind_id)
        return kind is not None and bool(kind.layout.get("index"))

    def _render_citation(self, chapter: Chapter, source_text: str) -> HtmlElement:
        citation = CITATION_PATTERN.match(source_text)
        assert citation, "citation tokens match CITATION_PATTERN"
        try:
            text, anchor = resolve_citation(self.library, citation, include_marks=not chapter.mark)
        except CitationError:
            return create_element("span", source_text)
        kind_id, target = citation["kind"].lower(), citation["target"]
        if kind_id == "term":
            anchor = self._allocate_anchor(f"term--{slugify(target)}")
            self.index[target[:1].upper() + target[1:]].append(anchor)
            return create_element("b", text, id=anchor)
        if not anchor:
            return create_element("span", text)
        link = create_element("a", text, class_name="cited", **{"data-to": anchor})
        if self._is_indexed(kind_id):
            link_anchor = self._allocate_anchor(f"cited--{anchor}")
            link.set("id", link_anchor)
            self.index[self.library.find_record(kind_id, target).name].append(link_anchor)
        return link

    def _assign_anchor(self, element: HtmlElement) -> None:
        """Set the id of `element`, prefixing an id from raw HTML so that it cannot collide."""
        name = element.attrib.pop("id", "")
        if not name and element.tag == "a":
            name = element.attrib.pop("name", "")
        if name.startswith((HEADING_ID_PREFIX, FOOTNOTE_PREFIX)):
            element.set("id", name.removeprefix(HEADING_ID_PREFIX))
        elif name or element.tag in HEADING_TAGS:
            element.set("id", self._allocate_anchor(f"own--{slugify(name or get_text(element))}"))

    def _resolve_link(self, link: HtmlElement, chapter: Chapter) -> None:
        href = link.attrib.pop("href", "")
        anchor = self.outline.resolve_link(href, chapter) if href else None
        if anchor:
            link.set("data-to", anchor)
        elif href.lower().startswith(("http://", "https://", "mailto:")):
            link.set("href", href)
        else:
            link.tag = "span"

    def _resolve_image(self, image: HtmlElement, chapter: Chapter) -> None:
        attributes = dict(image.attrib)
        rendered = self._render_image(chapter, image.get("src", ""), image.get("alt", ""))
        _overwrite_element(image, rendered)
        copy_image_attributes(attributes, image)

    def _render_heading_art(self, heading: HtmlElement, chapter: Chapter) -> HtmlElement | None:
        """Return a paragraph with the image of `heading`, or of `chapter` if that is its title."""
        description = heading.attrib.pop("data-alt", "") or get_text(heading)
        if source := heading.attrib.pop("data-image", ""):
            image = self._render_image(chapter, source, description)
        elif chapter.image:
            image = self.resolver.render_image(chapter.image, description)
        else:
            return None
        names = ("data-focus", "data-file", "data-line")
        copy_image_attributes({k: v for k, v in heading.items() if k in names}, image)
        return create_element("p", image, class_name=OPENING_ART_CLASS)

    def _apply_heading_design(
        self, blocks: Iterable[HtmlElement], chapter: Chapter
    ) -> Iterator[HtmlElement]:
        """Yield `blocks` and their headings' art. The first heading gets the chapter's classes."""
        for block in blocks:
            yield block
            if block.tag in HEADING_TAGS:
                if (art := self._render_heading_art(block, chapter)) is not None:
                    yield art
                if chapter.classes or chapter.image:
                    block.classes.update(chapter.classes)
                    chapter = replace(chapter, classes=(), image=None)

    def _render_image(self, chapter: Chapter, source: str, description: str) -> HtmlElement:
        try:
            if buffer := decode_data_uri(source):
                return self.resolver.render_inline_image(buffer, description)
            path = find_image(chapter, source, SourceReader())
            return self.resolver.render_image(path, description)
        except ImageError:
            file_name = source.rpartition("/")[2][:60]
            text = " · ".join(filter(None, (description, file_name)))
            return create_element("span", text, class_name="missing-image")


def render_document(
    library: Library, resolver: AssetResolver, *, track_lines: bool = False
) -> RenderedDocument:
    """Render all chapters of `library`; `track_lines` gives blocks their source locations."""
    renderer = _DocumentRenderer(library, resolver, track_lines)
    rendered_chapters = []
    all_blocks = []
    for chapter, tokens in renderer.outline.documents:
        blocks = attach_captions(renderer.render_chapter(chapter, tokens))
        mark_keep_with_next(blocks)
        blocks = list(renderer.insert_attachments(blocks))
        rendered_chapters.append((chapter, blocks))
        all_blocks += blocks
    renderer.finalize_blocks(all_blocks)
    sections = split_into_sections(rendered_chapters, resolver, library)
    return RenderedDocument(sections, dict(renderer.index))


def render_markdown(library: Library, text: str, resolver: AssetResolver) -> Markup:
    """Render the Markdown `text` of a setting, such as `blurb`, with headings as paragraphs."""
    directory = library.packs[-1].directory
    chapter = Chapter(str(directory / "pack.yaml"), text, directory)
    renderer = _DocumentRenderer(replace(library, chapters=(chapter,), embeds={}), resolver)
    blocks = renderer.render_chapter(*renderer.outline.documents[0])
    for element in iter_elements(blocks):
        if element.tag in HEADING_TAGS:
            element.tag = "p"
            replace_attributes(element, {"class": "summary-line"})
    renderer.finalize_blocks(blocks)
    return Markup(to_html(blocks))


def render_notices(
    library: Library, resolver: AssetResolver, *, embeds_fonts: bool = True
) -> list[Markup]:
    """Render the `credits` setting of every pack, then each `rights`, then each `licence`."""
    notices = []
    for key in ("credits", "rights", "licence"):
        for pack in library.packs:
            if text := pack.settings.get(key):
                notices.append(render_markdown(library, text, resolver))
    if embeds_fonts and (emoji_credit := get_emoji_credit(library)):
        notices.append(Markup("<p>{}</p>").format(emoji_credit))
    return notices
