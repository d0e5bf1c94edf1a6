"""Generate the retail edition's appendix, which lists the marked content that the book prints."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from glitchpress.compiler.html.i18n import select_translation
from glitchpress.compiler.loading.outline import Outline, build_outline, strip_heading_number
from glitchpress.compiler.markdown.escaping import escape_text
from glitchpress.compiler.markdown.parser import get_line_number
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder, format_field_title
from glitchpress.schemas.diagnostics import SourceLocation
from glitchpress.schemas.fields import PLACEHOLDER_PATTERN
from glitchpress.schemas.library import Chapter, Embed, FieldPath, Library, Record

_TITLES = {
    "en": "Added in This Edition", "ar": "إضافات هذه الطبعة", "cs": "Doplňky tohoto vydání",
    "de": "Ergänzungen dieser Ausgabe", "el": "Προσθήκες αυτής της έκδοσης",
    "es": "Añadidos de esta edición", "fr": "Ajouts de cette édition", "he": "תוספות במהדורה זו",
    "it": "Aggiunte di questa edizione", "ja": "この版での追加", "nl": "Toegevoegd in deze editie",
    "pl": "Dodane w tym wydaniu", "pt": "Acréscimos desta edição", "ru": "Дополнения этого издания",
    "sv": "Tillägg i denna utgåva", "uk": "Доповнення цього видання",
}  # fmt: skip


def _iter_chapter_links(outline: Outline) -> Iterator[str]:
    for chapter, tokens in outline.documents:
        for token in tokens:
            if chapter.mark and token.type == "heading_open" and token.tag == "h1":
                anchor = str(token.attrs["id"])
                title = strip_heading_number(outline.headings[anchor])
                yield f"[{escape_text(title)}](#{anchor})"


def _iter_embeds(library: Library, outline: Outline) -> Iterator[Embed]:
    """Yield the embeds of unmarked chapters; a marked chapter is listed as a whole."""
    for chapter, tokens in outline.documents:
        for token in tokens:
            if token.map and not chapter.mark:
                location = SourceLocation(chapter.file, get_line_number(token))
                if embed := library.embeds.get(location):
                    yield embed


def _iter_attached_records(library: Library, outline: Outline) -> Iterator[Record]:
    for kind in library.kinds.values():
        if key := kind.layout.get("attach"):
            records = library.records(kind.id)
            yield from (record for record in records if record.get(key) in outline.anchors)


def _iter_templates(library: Library, embed: Embed) -> Iterator[tuple[FieldPath, str]]:
    """Yield each template that `embed` prints, after the list field that it is relative to."""
    if embed.form == "list" or embed.columns:
        yield from (((), template) for template in embed.columns.values() or [embed.text])
        return
    layout = StatBlockBuilder(library).get_layout(embed.kind)
    yield from (((), layout.get(key, "")) for key in ("label", "summary"))
    for item in (*layout.get("stats", ()), *layout.get("sections", ())):
        if not item.get("cards_only"):
            prefix = (item["each"],) if "each" in item else ()
            yield from ((prefix, item.get(key, "")) for key in ("name", "note", "text"))


def _list_printed_paths(library: Library, embed: Embed) -> set[FieldPath]:
    return {
        (*prefix, *placeholder.removesuffix(":+").split("."))
        for prefix, template in _iter_templates(library, embed)
        for placeholder in PLACEHOLDER_PATTERN.findall(template)
    }


def _iter_marked_fields(record: Record, printed_paths: set[FieldPath]) -> Iterator[str]:
    """Yield the field of each marked value that contains, or is part of, a printed value."""
    for path in filter(None, record.marks):
        keys = tuple(step for step in path if isinstance(step, str))
        if any(keys[: len(printed)] == printed[: len(keys)] for printed in printed_paths):
            yield keys[0]


def _group_additions(library: Library, outline: Outline) -> dict[str, list[str]]:
    """Map a label, such as `Enemies` or `Enemies (Damage)`, to the names that it applies to."""
    groups: dict[str, list[str]] = defaultdict(list)
    for record in _iter_attached_records(library, outline):
        if record.get_mark():
            groups[library.kinds[record.kind].plural].append(record.name)
    for embed in _iter_embeds(library, outline):
        if embed.table:
            table = library.tables[embed.table]
            if marked_rows := [row.range_label for row in table.rows if table.mark or row.mark]:
                groups[table.name] += [table.die] if table.mark else marked_rows
            continue
        kind, printed_paths = library.kinds[embed.kind], _list_printed_paths(library, embed)
        for record in (library.record(kind.id, record_id) for record_id in embed.ids):
            if record.get_mark():
                groups[kind.plural].append(record.name)
            for key in _iter_marked_fields(record, printed_paths):
                title = format_field_title(key, kind.schema["properties"].get(key))
                groups[f"{kind.plural} ({title})"].append(record.name)
    return groups


def _format_names(names: Iterable[str]) -> str:
    return "; ".join(map(escape_text, dict.fromkeys(names)))


def create_additions_chapter(library: Library) -> Chapter | None:
    """Return the appendix, or None if the book prints nothing that has a mark."""
    outline = build_outline(library.chapters)
    links = [f"- {link}" for link in _iter_chapter_links(outline)]
    groups = _group_additions(library, outline)
    if not links and not groups:
        return None
    blocks = [
        f"# {select_translation(library, _TITLES)} {{.reference}}",
        *map(escape_text, library.mark_notes.values()),
        "\n".join(links),
        *(f"## {escape_text(label)}\n\n{_format_names(names)}" for label, names in groups.items()),
    ]
    directory = library.packs[-1].directory
    return Chapter(str(directory / "pack.yaml"), "\n\n".join(blocks), directory)
