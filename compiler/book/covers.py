"""Render front and back covers, as separate pages or as one wraparound sheet."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from glitchpress.compiler.book.page_geometry import PageGeometry
from glitchpress.compiler.book.parts import TEMPLATE_DIRECTORY, Part
from glitchpress.compiler.book.titles import Title, fit_title
from glitchpress.compiler.html.asset_resolver import AssetResolver, to_data_url
from glitchpress.compiler.html.renderer import render_markdown
from glitchpress.compiler.html.templating import render_template
from glitchpress.compiler.views.images.sizes import read_image_size
from glitchpress.compiler.views.ornament import Edge, build_ornament
from glitchpress.compiler.views.paper import HOME_MARGIN, INCH, MM
from glitchpress.compiler.views.sprites import (
    COVER_SPRITES_PER_ROW,
    build_sprite_drawing,
    derive_cover_theme,
    select_cover_records,
)
from glitchpress.schemas.library import Cover, Library
from glitchpress.schemas.theme import Theme
lazy from glitchpress.compiler.book.barcode import render_barcode_url

type CoverSide = Literal["front", "back"]
type _Box = tuple[float, float, float, float]  # left, top, width, height

_FULL_SIZE_BLURB_LENGTH = 650  # characters; a longer blurb gets a smaller font
_BARCODE_BOX = (2 * INCH, 1.2 * INCH)
_BARCODE_MARGIN = 0.52 * INCH  # from the trim and the spine


class _Art(NamedTuple):
    """Hold an author's image, or the theme's ornament if `position` is empty."""

    url: str
    box: _Box  # in points from the top left of the trimmed sheet
    position: str = ""  # a CSS `object-position`


class _Panel(NamedTuple):
    """Hold the text of one side of a cover; lengths are in points."""

    side: CoverSide
    text_left: float
    text_width: float
    title: Title
    is_over_image: bool
    sprite_urls: list[str]


def _render_sprite_urls(library: Library, theme: Theme, side: CoverSide) -> list[str]:
    records = select_cover_records(library)
    row = records[:COVER_SPRITES_PER_ROW] if side == "front" else records[-COVER_SPRITES_PER_ROW:]
    cover_theme = derive_cover_theme(theme)
    drawings = [build_sprite_drawing(record["sprite"], cover_theme) for record in row]
    return [to_data_url(drawing, cover_theme) for drawing in drawings]


class _CoverRenderer(NamedTuple):
    library: Library
    geometry: PageGeometry

    @property
    def cover(self) -> Cover:
        cover = self.library.cover or Cover()
        return (
            cover if cover.front or cover.wrap else replace(cover, front=self.geometry.theme.cover)
        )

    @property
    def has_own_art(self) -> bool:
        return any((self.cover.front, self.cover.back, self.cover.wrap))

    def get_image(self, side: CoverSide) -> Path | None:
        """Return the image that is for `side` alone."""
        return self.cover.front if side == "front" else self.cover.back

    def is_banner(self, side: CoverSide) -> bool:
        """Return whether the image of `side` is a landscape one that the title goes under."""
        image = self.get_image(side)
        if not (image and side == "front" and self.cover.has_text):
            return False
        width, height = read_image_size(image)
        return width >= height

    def compute_box(self, left: float, right: float, height_fraction: float = 1) -> _Box:
        """Return the box from `left` to `right`, bleed included, at the top of the page."""
        geometry = self.geometry
        inset = -geometry.bleed if geometry.is_full_bleed else HOME_MARGIN + 4 * MM
        bottom = (
            geometry.height * height_fraction if height_fraction < 1 else geometry.height - inset
        )
        side_inset = max(inset, 0)
        return left + side_inset, inset, right - left - 2 * side_inset, bottom - inset

    def create_art(self, side: CoverSide, left: float, right: float) -> list[_Art]:
        """Return the art of `side` alone: its own image, the ornament or nothing."""
        if image := self.get_image(side):
            box = self.compute_box(left, right, 0.62 if self.is_banner(side) else 1)
            return [_Art(image.as_uri(), box, self.cover.focus)]
        if self.has_own_art:
            return []
        box = self.compute_box(left, right, 0.56 if side == "front" else 0.2)
        theme, key = self.geometry.theme, f"{self.library.title}/{side}"
        edge: Edge = "top-right" if side == "front" else "top"
        ornament = build_ornament(theme, key, *box[2:], self.geometry.width / 52, edge, "on_field")
        return [_Art(to_data_url(ornament, theme), box)]

    def create_panels(self, side: CoverSide, trim_left: float) -> list[_Panel]:
        """Return the text of `side`, or nothing if its image has its own."""
        geometry, has_image = self.geometry, bool(self.get_image(side) or self.cover.wrap)
        if has_image and not self.cover.has_text:
            return []
        text_width = geometry.width * 0.77
        scale, max_lines = (0.105, 2) if has_image else (0.155, 3)
        font_size = round(geometry.width * (scale if side == "front" else 0.06))
        sprite_urls = []
        if not self.has_own_art:
            sprite_urls = _render_sprite_urls(self.library, geometry.theme, side)
        panel = _Panel(
            side,
            text_left=trim_left + (geometry.width - text_width) / 2,
            text_width=text_width,
            title=fit_title(self.library.title, geometry.theme, text_width, font_size, max_lines),
            is_over_image=has_image and not self.is_banner(side),
            sprite_urls=sprite_urls,
        )
        return [panel]

    def render_part(self, arts: list[_Art], panels: list[_Panel], **values: object) -> Part:
        """Render cover.html; `values` override its defaults for a single page."""
        blurb = self.library.get_setting("blurb", "")
        blurb_scale = (_FULL_SIZE_BLURB_LENGTH / (len(blurb) + 1)) ** 0.5
        defaults = {"sheet_width": self.geometry.width, "spine_width": 0, "barcode_box": None}
        html = render_template(
            TEMPLATE_DIRECTORY,
            "cover.html",
            library=self.library,
            geometry=self.geometry,
            arts=arts,
            panels=panels,
            blurb=render_markdown(self.library, blurb, AssetResolver(self.geometry.theme)),
            blurb_scale=max(0.6, min(1, blurb_scale)),
            **{**defaults, **values},
        )
        return Part(html, "cover", is_cover=True, has_page_number=False)


def render_cover_page(library: Library, geometry: PageGeometry, side: CoverSide) -> Part:
    """Render one side of the cover as a page."""
    renderer = _CoverRenderer(library, geometry)
    edges = -geometry.bleed, geometry.width + geometry.bleed
    arts = renderer.create_art(side, *edges)
    if renderer.cover.wrap and not arts:
        x = "100%" if (side == "front") != geometry.is_rtl else "0%"
        position = f"{x} {renderer.cover.focus.split()[-1]}"
        arts = [_Art(renderer.cover.wrap.as_uri(), renderer.compute_box(*edges), position)]
    return renderer.render_part(arts, renderer.create_panels(side, 0))


def render_wraparound_cover(
    library: Library,
    geometry: PageGeometry,
    spine_width: float,
    *,
    has_spine_text: bool,
    barcode_size: tuple[float, float] | None = None,
) -> Part:
    """Render the back cover, spine and front cover as one page.

    The back has a white box of `barcode_size`, if the printer requires one or there is an ISBN.
    """
    renderer = _CoverRenderer(library, geometry)
    cover, width, bleed = renderer.cover, geometry.width, geometry.bleed
    sheet_width = 2 * width + spine_width
    sides: tuple[CoverSide, CoverSide] = ("front", "back") if geometry.is_rtl else ("back", "front")
    arts = []
    if cover.wrap:
        box = renderer.compute_box(-bleed, sheet_width + bleed)
        arts.append(_Art(cover.wrap.as_uri(), box, cover.focus))
    arts += renderer.create_art(sides[0], -bleed, width)
    arts += renderer.create_art(sides[1], width + spine_width, sheet_width + bleed)
    panels = renderer.create_panels(sides[0], 0)
    panels += renderer.create_panels(sides[1], width + spine_width)

    isbn = library.get_setting("isbn")
    barcode_url = render_barcode_url(isbn) if isbn else ""
    barcode_box = None
    if size := barcode_size or (barcode_url and _BARCODE_BOX):
        right = (sheet_width if geometry.is_rtl else width) - _BARCODE_MARGIN
        barcode_box = (right - size[0], geometry.height - _BARCODE_MARGIN - size[1], *size)
    has_spine_text = has_spine_text and (cover.has_text or not cover.wrap)
    return renderer.render_part(
        arts,
        panels,
        sheet_width=sheet_width,
        spine_width=spine_width if has_spine_text else 0,
        has_wrap_image=bool(cover.wrap),
        barcode_box=barcode_box,
        barcode_url=barcode_url,
    )
