"""Load standalone documents, which have no pack.yaml, as a Library."""

from dataclasses import replace
from os.path import commonpath
from pathlib import Path
from typing import Any

from glitchpress.compiler.loading.chapter_files import (
    ChapterFile,
    apply_file_title,
    check_chapter_count,
    read_chapter_file,
)
from glitchpress.compiler.loading.document_discovery import list_authored_documents
from glitchpress.compiler.loading.front_matter import extract_design_settings, extract_metadata
from glitchpress.compiler.loading.manuscript_structure import (
    assign_parts,
    mark_entries,
    move_index_files_first,
    order_by_contents,
    read_quarto_book,
)
from glitchpress.compiler.loading.outline import build_outline
from glitchpress.compiler.loading.packs.reference_validation import validate_references
from glitchpress.compiler.loading.readers.located import LocatedDict, strip_locations
from glitchpress.compiler.loading.settings import apply_cover
from glitchpress.compiler.loading.source_reader import SourceReader, create_file_error
from glitchpress.compiler.loading.svg_links import diagnose_svg_links
from glitchpress.compiler.loading.tables.markdown_tables import extract_roll_tables
from glitchpress.compiler.loading.themes import build_theme
from glitchpress.compiler.loading.title_detection import extract_title
from glitchpress.compiler.markdown.dialects.notes import get_note_name, resolve_wiki_links
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    sort_diagnostics,
)
from glitchpress.schemas.library import Chapter, Library, Pack
from glitchpress.schemas.text import format_title, slugify


def _check_document_type(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        message = (
            "this is data, not prose. Name the pack's directory, the one with pack.yaml. "
            "For a saved mission, use `mission --from`."
        )
    elif suffix in (".doc", ".odt", ".rtf", ".pages", ".pdf"):
        message = "save this document as .docx or as Markdown."
    else:
        return
    raise create_file_error(path, message)


def _list_directory(directory: Path, reader: SourceReader) -> list[Path]:
    if (directory / "kinds").is_dir() and (directory / "records").is_dir():
        message = "this looks like a pack, but has no pack.yaml. Add one, with format and title."
    elif paths := list_authored_documents(directory, reader):
        return move_index_files_first(paths)
    else:
        message = "this directory has no pack.yaml and no .md, .docx or .txt file."
    raise create_file_error(directory, message)


def _list_chapter_files(
    sources: tuple[Path, ...], reader: SourceReader, diagnostics: list[Diagnostic]
) -> list[ChapterFile]:
    files = []
    has_explicit_order = not any(source.is_dir() for source in sources)
    for source in sources:
        if not source.is_dir():
            _check_document_type(source)
            files.append(ChapterFile(source, source.parent))
            continue
        paths = _list_directory(source, reader)
        if listed_files := order_by_contents(source, paths, reader, diagnostics):
            has_explicit_order = True
        files += listed_files or [ChapterFile(path, source) for path in paths]
    check_chapter_count(files)
    return files if has_explicit_order else assign_parts(files)


def _read_chapters(
    files: list[ChapterFile], reader: SourceReader, diagnostics: list[Diagnostic]
) -> tuple[list[Chapter], list[LocatedDict]]:
    """Return the chapters in `files`, and the front matter of each chapter."""
    chapters: list[Chapter] = []
    front_matters = []
    for file in files:
        if content := read_chapter_file(file, reader, diagnostics):
            (first_chapter, *other_chapters), values = content
            if len(files) > 1 and file.path.suffix.lower() == ".docx":
                first_chapter = apply_file_title(first_chapter)
            chapters += [first_chapter, *other_chapters]
            front_matters += [values, *(LocatedDict(values.location) for _ in other_chapters)]
    if not chapters:
        raise ContentError(*diagnostics, "Every file is marked as a draft or as unpublished.")
    if not any(chapter.markdown.strip() for chapter in chapters):
        raise create_file_error(Path(chapters[0].file), "there is no text here to print.")
    return chapters, front_matters


def _merge_metadata(
    chapters: list[Chapter], front_matters: list[LocatedDict], diagnostics: list[Diagnostic]
) -> tuple[list[Chapter], dict[str, Any]]:
    """Return `chapters` with their front matter titles, and the settings of the whole book."""
    metadata = [extract_metadata(values, diagnostics) for values in front_matters]
    settings: dict[str, Any] = {"is_web_page": "layout" in front_matters[0]}
    for values in reversed(metadata):  # the first document takes precedence
        settings |= values
    titled_chapters = [
        chapter for chapter, values in zip(chapters, metadata, strict=True) if "title" in values
    ]
    if len(titled_chapters) > 1 or any(chapter.part for chapter in titled_chapters):
        del settings["title"]  # these are chapter titles
        chapters = [
            chapter.apply_default_title(values.get("title", chapter.title))
            for chapter, values in zip(chapters, metadata, strict=True)
        ]
    return chapters, settings


def load_manuscript(paths: tuple[Path, ...], reader: SourceReader) -> Library:
    """Load the documents at or under `paths` as the chapters of one library."""
    diagnostics: list[Diagnostic] = []
    root = Path(commonpath([path if path.is_dir() else path.parent for path in paths]))
    files = _list_chapter_files(paths, reader, diagnostics)
    chapters, front_matters = _read_chapters(files, reader, diagnostics)
    chapters, settings = _merge_metadata(chapters, front_matters, diagnostics)
    project = read_quarto_book(root, reader, diagnostics) if paths == (root,) else None
    if project:
        settings |= extract_metadata(project, diagnostics)
    chapters = resolve_wiki_links(chapters)
    chapters[0], settings = extract_title(chapters, settings)
    if any(path.is_dir() for path in paths):
        chapters = mark_entries(chapters)
    top_level_values = [
        values
        for chapter, values in zip(chapters, front_matters, strict=True)
        if not chapter.part and not chapter.classes
    ]
    design = extract_design_settings(
        [project] if project else [front_matters[0], *top_level_values], diagnostics
    )
    settings |= strip_locations(design)
    explicit_title = settings.get("title", "")
    source = paths[0] if len(paths) == 1 else root
    source_name = get_note_name(source) if source.is_file() else source.name
    settings.setdefault("title", format_title(source_name))

    theme = build_theme([], reader, diagnostics)
    outline = build_outline(chapters)
    library = Library(
        packs=(Pack(slugify(source.stem) or "book", root, settings),),
        theme=theme,
        tables=extract_roll_tables(outline, (), diagnostics, explicit_title),
        chapters=tuple(chapters),
        is_manuscript=True,
    )
    cover_errors: list[Diagnostic] = []
    library = apply_cover(library, design, root, reader, cover_errors)
    diagnostics += [replace(error, severity="warning") for error in cover_errors]
    library = validate_references(library, outline, reader, diagnostics)
    diagnostics += diagnose_svg_links(reader)
    return replace(
        library,
        source_files=reader.source_files,
        missing_files=reader.missing_files,
        warnings=tuple(sort_diagnostics([*diagnostics, *reader.warnings])),
    )
