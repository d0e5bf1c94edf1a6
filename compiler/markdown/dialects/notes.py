"""Resolve the links between the notes of an Obsidian vault or a Notion export."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

lazy from markdown_it.token import Token

from glitchpress.compiler.markdown.patterns import WIKI_LINK_PATTERN
from glitchpress.schemas.library import Chapter


def get_note_name(file: Path) -> str:
    """Return the file's stem without the id that Notion appends."""
    return re.sub(r" [0-9a-f]{32}$", "", file.stem)


def _normalize_note(note: str) -> str:
    return note.rpartition("/")[2].removesuffix(".md").strip().casefold()


def index_linked_notes(chapters: Sequence[Chapter]) -> dict[str, str]:
    """Map each note's name to its file name, or return nothing if no note links to another."""
    paths = [Path(chapter.file) for chapter in chapters]
    file_names = {path.stem.casefold(): path.name for path in paths}
    links = (link for chapter in chapters for link in WIKI_LINK_PATTERN.finditer(chapter.markdown))
    return file_names if any(_normalize_note(link["note"]) in file_names for link in links) else {}


def resolve_wiki_links(chapters: Sequence[Chapter]) -> list[Chapter]:
    """Title each chapter by its file name, if the chapters have `[[Note]]` links to each other."""
    if not index_linked_notes(chapters):
        return list(chapters)
    return [
        chapter.apply_default_title(chapter.title or Path(chapter.file).stem)
        for chapter in chapters
    ]


def _convert_link(link: Token, file_names: Mapping[str, str]) -> Iterator[Token]:
    note, fragment = link.meta["note"], link.meta["heading"]
    heading = "" if fragment.startswith("^") else fragment.rpartition("#")[2]
    label = link.meta["words"] or heading or note or fragment.removeprefix("^")
    file_name = file_names.get(_normalize_note(note), "")
    if file_name or (heading and not note):
        yield Token("link_open", "a", 1, attrs={"href": f"{quote(file_name)}#{quote(heading)}"})
        yield Token("text", "", 0, content=label)
        yield Token("link_close", "a", -1)
    else:
        is_link = label and (file_names or (fragment and not note))
        yield Token("text", "", 0, content=label if is_link else link.content)


def resolve_link_tokens(tokens: Sequence[Token], file_names: Mapping[str, str]) -> None:
    """Convert each `wiki_link` among the children of `tokens` to a link or to text."""
    for token in tokens:
        if not token.children or "[[" not in token.content:
            continue
        children: list[Token] = []
        for child in token.children:
            children += _convert_link(child, file_names) if child.type == "wiki_link" else [child]
        token.children = children
