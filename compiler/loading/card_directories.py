"""Load a directory of documents as one kind, with a record for each creature or file."""

from collections import Counter
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.card_documents import CardContent, extract_cards
from glitchpress.compiler.loading.chapter_files import (
    ChapterFile,
    check_chapter_count,
    format_path_title,
    read_chapter_file,
)
from glitchpress.compiler.loading.document_discovery import list_authored_documents
from glitchpress.compiler.loading.images import ImageError, find_image
from glitchpress.compiler.loading.manuscript_structure import INDEX_STEMS
from glitchpress.compiler.loading.readers.located import LocatedDict, strip_locations
from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.compiler.loading.svg_links import diagnose_svg_links
from glitchpress.compiler.loading.themes import build_theme
from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.compiler.markdown.dialects.notes import resolve_wiki_links
from glitchpress.compiler.markdown.private import remove_private_text
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    SourceLocation,
    sort_diagnostics,
)
from glitchpress.schemas.library import Chapter, Kind, Library, Pack, Record
from glitchpress.schemas.limits import MAX_COLUMNS
from glitchpress.schemas.text import allocate_unique_id, slugify

_RECORD_KEYS = ("tags", "quantity")


class _KindBuilder:
    """Convert cards to the records and layout of one kind."""

    def __init__(self, directory: Path, reader: SourceReader) -> None:
        self.directory = directory
        self.kind_id = slugify(directory.name) or "cards"
        self.reader = reader
        self.records: dict[str, Record] = {}
        self.stat_keys: dict[str, str] = {}  # by label
        self._stat_order: list[str] = []
        self._used_ids: Counter[str] = Counter()
        self._used_keys = Counter([*load_schema("record")["properties"], "subtitle", "entries"])
        self._validator = SchemaValidator(load_schema("record"))

    def _convert_stats(self, card: CardContent) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        position = 0
        for label, text in card.stats.items():
            if label not in self.stat_keys and len(self.stat_keys) >= MAX_COLUMNS:
                card.add_entry(label, text)
                continue
            if label not in self.stat_keys:  # it follows the stat that precedes it on this card
                key = allocate_unique_id(slugify(label) or "stat", self._used_keys)
                self.stat_keys[label] = key
                self._stat_order.insert(position, label)
            position = self._stat_order.index(label) + 1
            fields[self.stat_keys[label]] = text
        return fields

    def _select_record_fields(self, name: str, front_matter: LocatedDict) -> dict[str, Any]:
        """Return `name` with the valid `tags` and `quantity` in `front_matter`."""
        fields = LocatedDict(front_matter.location)
        fields.set_item("name", name, fields.location)
        for key in _RECORD_KEYS:
            if key in front_matter:
                fields.copy_item(key, front_matter)
        if len(fields) > 1 and (errors := self._validator.validate(fields, fields.location)):
            raise ContentError(*errors)
        return dict(strip_locations(fields))

    def add_card(self, card: CardContent, chapter: Chapter, front_matter: LocatedDict) -> None:
        """Add the record for `card`, which is from `chapter`."""
        location = SourceLocation(chapter.file)
        name = remove_private_text(card.name).strip() or "?"
        record_id = allocate_unique_id(slugify(name) or "card", self._used_ids)
        fields = self._select_record_fields(name, front_matter) | self._convert_stats(card)
        fields |= {"id": record_id, "subtitle": card.subtitle, "entries": card.entries}
        if card.image.startswith("data:"):
            message = "a card cannot show an embedded image. Save it as a file, and link to that."
            self.reader.warnings.append(Diagnostic(location, message, "warning"))
        elif card.image:
            try:
                path = find_image(chapter, card.image, self.reader)
                fields["picture"] = str(path.relative_to(self.directory))
            except ImageError as error:
                message = f"the image '{card.image[:80]}' {error}."
                self.reader.warnings.append(Diagnostic(location, message, "warning"))
        self.records[record_id] = Record(self.kind_id, record_id, fields, location)

    def build_kind(self) -> Kind:
        """Return a kind whose layout shows every stat and paragraph of the records."""
        stats = [
            {"name": label, "text": f"{{{self.stat_keys[label]}}}"} for label in self._stat_order
        ]
        sections = [{"each": "entries", "name": "{name}", "text": "{text}"}]
        layout = {"summary": "{subtitle}", "stats": stats, "sections": sections}
        keys = ("id", "name", "subtitle", *_RECORD_KEYS, *self.stat_keys.values())
        name = format_path_title(self.directory.name)
        return Kind(self.kind_id, name, name, layout, {"properties": {key: {} for key in keys}})


def load_card_directory(directory: Path, reader: SourceReader) -> Library:
    """Load the documents under `directory` as records. An index page with no stats is skipped."""
    diagnostics = reader.warnings
    files = [ChapterFile(path, directory) for path in list_authored_documents(directory, reader)]
    check_chapter_count(files)
    contents = list(filter(None, (read_chapter_file(file, reader, diagnostics) for file in files)))
    chapters = resolve_wiki_links([file_chapters[0] for file_chapters, _ in contents])
    builder = _KindBuilder(directory, reader)
    for chapter, (_, front_matter) in zip(chapters, contents, strict=True):
        for card in extract_cards(chapter, front_matter):
            if card.stats or Path(chapter.file).stem.lower() not in INDEX_STEMS:
                builder.add_card(card, chapter, front_matter)
            else:
                message = "this index page has no stats, so it gets no card."
                diagnostics.append(Diagnostic(SourceLocation(chapter.file), message, "warning"))
    if not builder.records:
        raise create_file_error(directory, "this directory has no Markdown file to make a card of.")
    kind = builder.build_kind()
    return Library(
        packs=(Pack(kind.id, directory, {"title": kind.name}),),
        theme=build_theme([], reader, diagnostics),
        kinds={kind.id: kind},
        records_by_kind={kind.id: builder.records},
        source_files=reader.source_files,
        warnings=tuple(sort_diagnostics([*diagnostics, *diagnose_svg_links(reader)])),
    )
