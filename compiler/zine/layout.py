"""Lay out a zine's pages at one font size, and justify them vertically."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from glitchpress.compiler.html.drop_capitals import add_drop_capital
from glitchpress.compiler.html.i18n import get_direction, get_labels, get_language
from glitchpress.compiler.html.renderer import render_document, render_markdown, render_notices
from glitchpress.compiler.html.symbol_fonts import render_symbol_font_faces
from glitchpress.compiler.html.templating import render_stylesheet, render_template
from glitchpress.compiler.html.tree import add_class, get_text, has_class, to_html
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine, list_readable_paths
from glitchpress.compiler.zine.cover import lay_out_cover
from glitchpress.compiler.zine.cover_art import CoverArt
from glitchpress.compiler.zine.page_geometry import MIN_FONT_SIZE, ZineGeometry
from glitchpress.compiler.zine.panel_breaks import (
    SentenceBreaks,
    apply_sentence_breaks,
    assign_paragraph_ids,
    keep_topic_together,
    list_topics,
)
from glitchpress.compiler.zine.renderer import (
    BLOCK_ID_ATTRIBUTE,
    ZineAssetResolver,
    copy_with_fitted_tables,
    flatten_sections,
)
from glitchpress.compiler.zine.vertical_justification import compute_top_margins
from glitchpress.schemas.library import Library

TEMPLATE_DIRECTORY = Path(__file__).parent / "templates"

_CONTENTS_THRESHOLD = 20_000  # characters above which a zine has a table of contents


@dataclass(frozen=True, slots=True)
class Arrangement:
    """Hold every choice that determines a layout, except the font size."""

    has_back_cover: bool = False  # without one, the credits follow the text
    has_masthead: bool = False  # the text starts on the front cover, under a small title
    note_page_count: int = 0  # ruled pages after the text
    whole_topics: frozenset[int] = frozenset()  # indexes into `list_topics`
    leading_topics: frozenset[int] = frozenset()  # each starts a page
    keeps_list_items: bool = False
    sentence_breaks: SentenceBreaks = field(default_factory=dict)
    block_count: int | None = None  # omits the later blocks


@dataclass(frozen=True, slots=True)
class ZineLayout:
    """Hold a zine that is laid out at one font size."""

    document: Any
    font_size: float
    html: str
    arrangement: Arrangement

    @property
    def pages(self) -> list[Any]:
        """Return a new list of the WeasyPrint pages."""
        return list(self.document.pages)

    @property
    def page_count(self) -> int:
        """Return the number of pages, including covers."""
        return len(self.document.pages)

    @property
    def cover_count(self) -> int:
        """Return the number of covers that contain no body text."""
        return (not self.arrangement.has_masthead) + self.arrangement.has_back_cover

    @property
    def last_text_page(self) -> Any:
        """Return the last page before the back cover."""
        return self.document.pages[-2 if self.arrangement.has_back_cover else -1]


class ZineTypesetter:
    """Lay out one library on one page geometry, at any font size."""

    def __init__(self, library: Library, geometry: ZineGeometry) -> None:
        self.geometry = geometry
        self._library = library
        self._resolver = ZineAssetResolver(library.theme)
        self.covers = CoverArt(library, geometry, self._resolver)
        sections = render_document(library, self._resolver, track_lines=True).sections
        self.character_count = sum(section.character_count for section in sections)
        self.blocks = flatten_sections(sections)
        if geometry.is_mini:
            assign_paragraph_ids(self.blocks)

    @cached_property
    def css(self) -> str:
        """Return the base and theme stylesheets."""
        library, geometry = self._library, self.geometry
        css = render_stylesheet(TEMPLATE_DIRECTORY, "zine.css", library.theme, geometry=geometry)
        return css + render_symbol_font_faces(library)

    @cached_property
    def _engine(self) -> LayoutEngine:
        library = self._library
        return LayoutEngine(self.css, library.theme.stylesheets, list_readable_paths(library))

    @property
    def warnings(self) -> tuple[str, ...]:
        """Return the layout engine's distinct warnings so far."""
        return tuple(dict.fromkeys(self._engine.warnings))

    def write_pdf(self, layout: ZineLayout, *, tagged: bool = False) -> bytes:
        """Return the pages of `layout` in reading order."""
        return self._engine.write_pdf(layout.document, tagged=tagged)

    def _render_body(self, font_size: float, arrangement: Arrangement) -> str:
        theme, width = self._library.theme, self.geometry.text_width
        blocks = self.blocks[: arrangement.block_count]
        blocks = copy_with_fitted_tables(blocks, theme, width, font_size)
        for index, topic in enumerate(list_topics(blocks)):
            if index in arrangement.whole_topics:
                keep_topic_together(topic)
            if index in arrangement.leading_topics:
                add_class(topic[0], "after-fold")
        blocks = apply_sentence_breaks(blocks, arrangement.sentence_breaks)
        add_drop_capital(blocks, theme, width / font_size)
        return to_html(blocks)

    def render_html(self, font_size: float, arrangement: Arrangement) -> str:
        """Return the whole zine as one HTML document."""
        library = self._library
        cover = lay_out_cover(library, self.geometry, arrangement.has_masthead)
        body = self._render_body(font_size, arrangement)
        blurb = library.get_setting("blurb", "") if arrangement.has_back_cover else ""
        return render_template(
            TEMPLATE_DIRECTORY,
            "zine.html",
            **self._shared_template_values,
            arrangement=arrangement,
            font_size=font_size,
            body=Markup(body),
            mark_notes=library.find_mark_notes(body),
            cover=cover,
            blurb=render_markdown(library, blurb, self._resolver),
        )

    def lay_out_pages(self, font_size: float, arrangement: Arrangement) -> ZineLayout:
        """Lay out the zine at `font_size`."""
        html = self.render_html(font_size, arrangement)
        return ZineLayout(self._engine.lay_out_html(html), font_size, html, arrangement)

    def justify_vertically(self, layout: ZineLayout) -> ZineLayout:
        """Widen the gaps between blocks to fill each page, unless that changes the page count."""
        top_margins: dict[str, float] = {}
        for page in layout.pages:
            top_margins |= compute_top_margins(page, layout.font_size)
        css = "".join(
            f'[{BLOCK_ID_ATTRIBUTE}="{block_id}"]{{margin-top:{margin:.2f}pt}}'
            for block_id, margin in top_margins.items()
        )
        html = layout.html.replace("</head>", f"<style>{css}</style></head>", 1)
        justified = replace(layout, document=self._engine.lay_out_html(html), html=html)
        return justified if justified.page_count == layout.page_count else layout

    @cached_property
    def _shared_template_values(self) -> dict[str, Any]:
        """Return the template values that do not depend on the font size."""
        library = self._library
        chapters = [
            (get_text(block), block.get("id"), has_class(block, "part"))
            for block in self.blocks
            if block.tag == "h1" and not has_class(block, "unlisted")
        ]
        has_contents = self.character_count > _CONTENTS_THRESHOLD and len(chapters) > 2
        return {
            "library": library,
            "geometry": self.geometry,
            "covers": self.covers,
            "labels": get_labels(library),
            "language": get_language(library),
            "direction": get_direction(library),
            "min_font_size": MIN_FONT_SIZE,
            "contents": chapters if has_contents else [],
            "notices": render_notices(library, self._resolver),
        }
