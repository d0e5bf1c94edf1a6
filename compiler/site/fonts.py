"""Convert the fonts that a site uses to web fonts, subset where their licenses permit it."""

from collections.abc import Collection
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import fontTools
from fontTools.ttLib import TTFont
lazy from fontTools.subset import Options, Subsetter

from glitchpress.compiler.loading.cache import read_cache_entry, write_cache_entry
from glitchpress.compiler.site.assets import ASSET_URL_PREFIX, SiteAssets
from glitchpress.compiler.views.font_metrics import load_font_metrics
from glitchpress.schemas.text import slugify
from glitchpress.schemas.theme import Theme

# Characters that a search query, the stylesheet or the script may add to a page.
_BASE_CHARACTERS = {*map(chr, range(0x20, 0x100)), *"–—‘’“”•…"}
_LAYOUT_FEATURES = ["kern", "mark", "mkmk", "ccmp", "locl", "tnum"]
_FONT_PACKAGE_PREFIX = "fontpkg_"


def drop_unused_fonts(theme: Theme, characters: Collection[str]) -> Theme:
    """Return `theme` with only the fallbacks that `characters` need, and only body text italics."""
    text_family = theme.fonts["text"]
    missing_characters = set(filter(str.isprintable, characters))
    fallback_fonts = []
    for family in (text_family, *theme.fallback_fonts):
        if not missing_characters:
            break
        metrics = load_font_metrics(family.regular)
        if covered_characters := set(filter(metrics.has_glyphs, missing_characters)):
            fallback_fonts.append(family)
            missing_characters -= covered_characters
    fonts = dict(theme.fonts)
    for role, family in theme.fonts.items():
        if family != text_family:
            fonts[role] = family._replace(italic=family.regular, bold_italic=family.bold)
    return replace(theme, fonts=fonts, fallback_fonts=tuple(fallback_fonts))


def _read_license(package_directory: Path) -> bytes:
    """Return a bundled font's license, or no bytes for a pack's font, whose terms are unknown."""
    license_path = package_directory / "LICENSE"
    if package_directory.name.startswith(_FONT_PACKAGE_PREFIX) and license_path.is_file():
        return license_path.read_bytes()
    return b""


def _permits_subsetting(license_text: bytes) -> bool:
    # Under the Open Font License, a modified font may not keep a Reserved Font Name.
    copyright_notice = license_text.partition(b"This Font Software")[0]
    return bool(license_text) and b"Reserved Font Name" not in copyright_notice


def _convert_to_web_font(file: Path, subset_text: str | None) -> bytes:
    font = TTFont(file, lazy=True, recalcTimestamp=False)  # a new timestamp is not reproducible
    if subset_text:
        options = Options(layout_features=_LAYOUT_FEATURES, hinting=False, name_IDs=["*"])
        subsetter = Subsetter(options)
        subsetter.populate(text=subset_text)
        subsetter.subset(font)
    font.flavor = "woff2" if subset_text else "woff"  # WOFF 1 modifies no table
    buffer = BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def add_web_font(file: Path, characters: Collection[str], assets: SiteAssets) -> str:
    """Add the font `file` and its license to `assets`, and return its URL from the stylesheet."""
    package_directory = file.parent.parent
    license_text = _read_license(package_directory)
    is_subset = _permits_subsetting(license_text)
    uppercase_characters = "".join(characters).upper()  # for `text-transform`
    subset_text = "".join(sorted({*characters, *uppercase_characters, *_BASE_CHARACTERS}))
    cache_key = f"webfont {file} {subset_text.encode(errors='replace')!r}"
    cache_version = f"{fontTools.version} {file.stat().st_mtime_ns}".encode()
    data = read_cache_entry(cache_key, cache_version)
    if not data:
        data = _convert_to_web_font(file, subset_text if is_subset else None)
        write_cache_entry(cache_key, cache_version, data)
    if license_text:
        family_name = package_directory.name.removeprefix(_FONT_PACKAGE_PREFIX)
        assets.files[f"{ASSET_URL_PREFIX}licence-{slugify(family_name)}.txt"] = license_text
    stem = slugify(file.stem.encode("ascii", "ignore").decode())
    url = assets.add_file(data, "woff2" if is_subset else "woff", stem)
    return url.removeprefix(ASSET_URL_PREFIX)
