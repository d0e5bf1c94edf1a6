"""Parse chapters, normalize their heading levels, and assign the anchors that links use."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

from glitchpress.compiler.loading.images import ABSOLUTE_URL_PATTERN
from glitchpress.compiler.loading.token_cache import parse_cached_markdown
from glitchpress.compiler.markdown.dialects.notes import index_linked_notes, resolve_link_tokens
from glitchpress.compiler.markdown.parser import (
    extract_plain_text,
    iterate_markup_tokens,
    parse_markdown,
)
from glitchpress.schemas.library import Chapter
from glitchpress.schemas.text import slugify

HEADING_NUMBER_PATTERN = re.compile(r"(\d{1,3})[.):]\s+(?=\S)")
# Generated anchors contain two hyphens, so an author's id cannot collide with one.
_USABLE_ID_PATTERN = re.compile(r"[^\W\d_]\w*(?:-\w+)*")


@dataclass
class Outline:
    """Hold the chapters' tokens, in which each heading has an `id` and levels start at h1."""

    documents: list[tuple[Chapter, list[Token]]] = field(default_factory=list)
    anchors: dict[str, str] = field(default_factory=dict)  # alias → anchor
    first_anchor_by_file: dict[Path, str] = field(default_factory=dict)
    file_anchors: dict[tuple[Path, str], str] = field(default_factory=dict)  # by file and alias
    headings: dict[str, str] = field(default_factory=dict)  # anchor → text

    def resolve_link(self, href: str, chapter: Chapter) -> str | None:
        """Return the anchor for `href`: "" if the link is external, None if it is broken."""
        if ABSOLUTE_URL_PATTERN.match(href):
            return ""
        url, file = urlsplit(href), Path(chapter.file)
        if url.path:
            stem = Path(unquote(url.path)).stem
            matching_files = [path for path in self.first_anchor_by_file if path.stem == stem]
            if not matching_files:
                return None if url.path.endswith(".md") else ""
            file = matching_files[0]
        if not (alias := slugify(unquote(url.fragment))):
            return self.first_anchor_by_file.get(file, "") if url.path else ""
        return (
            self.file_anchors.get((file, alias))
            or self.anchors.get(alias)
            or self.file_anchors.get((file, _remove_hyphens(alias)))
        )


def strip_heading_number(text: str) -> str:
    """Remove a leading number such as `3. ` from a heading."""
    number = HEADING_NUMBER_PATTERN.match(text)
    return text[number.end() :] if number else text


def _normalize_heading_levels(tokens: Sequence[Token]) -> None:
    """Renumber the heading tags in place, so that the levels in use are h1, h2 and so on."""
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    top_tag = min((token.tag for token in headings if not token.level), default="h1")
    split_index = next((index for index, token in enumerate(headings) if token.tag == top_tag), 0)
    groups = [headings]
    if 2 * split_index > len(headings):
        # Most headings precede the first top-level one, so they are ranked separately.
        groups = [headings[:split_index], headings[split_index:]]
    for group in groups:
        tags = sorted({token.tag for token in group if not token.level})
        for token in group:
            rank = bisect_left(tags, token.tag) + 1
            # A heading inside a quote or list belongs to a sidebar, and starts no chapter.
            token.tag = f"h{max(rank, 3) if token.level else rank}"


def _remove_hyphens(alias: str) -> str:
    # Site generators differ in where they put hyphens in an anchor.
    return alias.replace("-", "")


def _parse_chapter(chapter: Chapter, note_files: Mapping[str, str]) -> list[Token]:
    title_tokens = parse_markdown(f"# {chapter.title}", chapter.file) if chapter.title else []
    tokens = title_tokens + parse_cached_markdown(chapter.markdown, chapter.file)
    resolve_link_tokens(tokens, note_files)
    return tokens


def _allocate_anchor(base_anchor: str, used_anchors: Counter[str]) -> str:
    """Return the first unused of `rules`, `rules-1`, `rules-2`…, as GitHub numbers anchors."""
    anchor = base_anchor
    while used_anchors[anchor]:
        anchor = f"{base_anchor}-{used_anchors[base_anchor]}"
        if used_anchors[anchor]:
            used_anchors[base_anchor] += 1
    used_anchors[anchor] += 1
    return anchor


def _assign_anchor(
    outline: Outline, token: Token, text: str, file: Path, used_anchors: Counter[str]
) -> str:
    """Give `token` its typed id, or else one derived from `text`, and index its aliases."""
    typed_id = token.meta.get("alias", "")
    text_anchor = slugify(strip_heading_number(text)) or "section"
    base_anchor = typed_id if _USABLE_ID_PATTERN.fullmatch(typed_id) else text_anchor
    anchor = _allocate_anchor(base_anchor, used_anchors)
    token.attrs["id"] = outline.anchors[anchor] = anchor
    for alias in filter(None, (text_anchor, slugify(text), slugify(typed_id))):
        outline.anchors.setdefault(alias, anchor)
        outline.file_anchors.setdefault((file, alias), anchor)
        outline.file_anchors.setdefault((file, _remove_hyphens(alias)), anchor)
    return anchor


def _index_anchors(
    outline: Outline, tokens: list[Token], file: Path, used_anchors: Counter[str]
) -> None:
    for token, inline in pairwise(tokens):
        if token.type == "heading_open":
            text = extract_plain_text(inline)
            anchor = _assign_anchor(outline, token, text, file, used_anchors)
            outline.first_anchor_by_file.setdefault(file, anchor)
            outline.headings[anchor] = text
    for token, _ in iterate_markup_tokens(tokens):
        if "alias" in token.meta and token.type != "heading_open":
            _assign_anchor(outline, token, token.meta["alias"], file, used_anchors)
        elif token.type == "html_inline" and (tag := token.meta.get("tag")):
            alias = slugify(tag.attributes.get("id") or tag.attributes.get("name", ""))
            if alias:
                outline.anchors.setdefault(alias, f"own--{alias}")


def _label_page_links(outline: Outline, chapter: Chapter, tokens: list[Token]) -> None:
    """Label each link that has no text of its own with its target's heading."""
    for token in tokens:
        if not token.children or "{%" not in token.content:
            continue
        for link, label in pairwise(token.children):
            if link.meta.get("takes_heading_text"):
                anchor = outline.resolve_link(str(link.attrs["href"]), chapter)
                label.content = outline.headings.get(anchor or "", label.content)


def build_outline(chapters: Sequence[Chapter]) -> Outline:
    """Parse `chapters`, and index their anchors. Callers share the result: do not modify it."""
    return _build_cached_outline(tuple(chapters))


@lru_cache(maxsize=1)  # rendering follows loading, and needs the same outline
def _build_cached_outline(chapters: tuple[Chapter, ...]) -> Outline:
    note_files = index_linked_notes(chapters)
    outline = Outline([(chapter, _parse_chapter(chapter, note_files)) for chapter in chapters])
    _normalize_heading_levels([token for _, tokens in outline.documents for token in tokens])
    used_anchors: Counter[str] = Counter()
    for chapter, tokens in outline.documents:
        _index_anchors(outline, tokens, Path(chapter.file), used_anchors)
    for chapter, tokens in outline.documents:
        _label_page_links(outline, chapter, tokens)
    return outline
