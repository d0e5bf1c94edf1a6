"""Render the art of a zine's covers: the author's images, or else dice."""

from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from glitchpress.compiler.html.asset_resolver import AssetResolver
from glitchpress.compiler.html.i18n import get_direction
from glitchpress.compiler.html.tree import create_element, to_html
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.compiler.zine.dice_art import (
    draw_back_cover_art,
    draw_credits_icon,
    draw_front_cover_art,
)
from glitchpress.compiler.zine.page_geometry import ZineGeometry
from glitchpress.schemas.library import Cover, Library


@dataclass(frozen=True, slots=True)
class CoverArt:
    """Render the elements that zine.html places on the covers."""

    library: Library
    geometry: ZineGeometry
    resolver: AssetResolver

    @property
    def _cover(self) -> Cover:
        return self.library.cover or Cover()

    @property
    def front_image(self) -> Path | None:
        """Return the author's image for the front cover."""
        return self._cover.front or self._cover.wrap or self.library.theme.cover

    @property
    def back_image(self) -> Path | None:
        """Return the author's image for the back cover."""
        return self._cover.back or self._cover.wrap

    @property
    def has_front_text(self) -> bool:
        """Return whether the title is printed, which it is unless the front image includes it."""
        return self._cover.has_text or not self.front_image

    def _render_art(self, art: Drawing | Path, height: float, is_front: bool) -> Markup:
        image = self.resolver.render_art(art, self.library.title)
        cover = self._cover
        if art == cover.wrap:
            is_right_half = is_front == (get_direction(self.library) == "ltr")
            offset = "-100%" if is_right_half else "0"
            crop = f"object-fit:cover;object-position:{cover.focus}"
            image.set("style", f"width:200%;max-width:none;margin-left:{offset};{crop}")
        elif isinstance(art, Path) and cover.focus != Cover().focus:
            image.set("style", f"object-fit:cover;object-position:{cover.focus}")
        class_name = "art stock-art" if isinstance(art, Drawing) else "art own-art"
        box = create_element("div", image, class_name=class_name, style=f"height:{height:.2f}pt")
        return Markup(to_html([box]))

    def render_front(self, height: float) -> Markup:
        """Return the art of the front cover, in a box `height` points high."""
        library, width = self.library, self.geometry.text_width
        art = self.front_image or draw_front_cover_art(library.theme, library.title, width, height)
        return self._render_art(art, height, is_front=True)

    def render_back(self, has_blurb: bool) -> Markup:
        """Return the art of the back cover, or nothing if only the front has the author's own."""
        height = self.geometry.text_height * (0.3 if has_blurb else 0.6)
        if self.back_image:
            return self._render_art(self.back_image, height, is_front=False)
        if self._cover.front:
            return Markup()
        art = draw_back_cover_art(self.library.theme, self.geometry.text_width, height)
        return self._render_art(art, height, is_front=False)

    def render_credits_icon(self) -> Markup:
        """Return the small die beside the credits."""
        return Markup(to_html([self.resolver.render_drawing(draw_credits_icon(), "")]))
