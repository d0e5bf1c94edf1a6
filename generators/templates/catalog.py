"""Find the tables, sections and lists that a generator names by file and heading."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache
from pathlib import PurePath

from glitchpress.generators.templates.values import Value
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.generator import Generator, Section
from glitchpress.schemas.library import Library, Table
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

_SUBSECTIONS_SUFFIX = "/*"


def find_generator(library: Library, query: str) -> Generator:
    """Return the generator whose id or name is `query`, or raise RequestError."""
    slug = slugify(query)
    name_matches = (item for item in library.generators.values() if slugify(item.name) == slug)
    if generator := library.generators.get(slug) or next(name_matches, None):
        return generator
    hint = format_suggestion(slug, library.generators)
    if not library.generators:
        hint = " A pack declares its generators in generators/*.yaml."
    raise RequestError(f"There is no generator '{query}'.{hint}")


def _list_path_keys(parts: Iterable[str]) -> list[str]:
    """Return the slugs of the path `parts` and of each shorter path that ends like it."""
    slugs = list(map(slugify, parts))
    return ["/".join(slugs[start:]) for start in range(len(slugs))]


class Catalog:
    """Index one library's files. Each lookup is cached, and raises RequestError if it fails."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.candidate_lists: dict[Hashable, list[Value]] = {}  # by source, reference and filter
        self._sections: dict[str, list[Section]] = defaultdict(list)
        self._tables: dict[str, list[Table]] = defaultdict(list)
        self._files_by_key: dict[str, list[str]] = defaultdict(list)
        self._relative_paths: dict[str, PurePath] = {}
        for section in library.sections:
            self._sections[section.location.file].append(section)
        for table in library.tables.values():
            self._tables[table.source_location.file].append(table)
        self.list_sections = cache(self._list_sections)
        self.list_tables = cache(self._list_tables)
        self.list_items = cache(self._list_items)

    def _index_files(self) -> None:
        for file in dict.fromkeys([*self._sections, *self._tables]):
            path = PurePath(file)
            roots = [pack.directory for pack in self.library.packs]
            root = next(filter(path.is_relative_to, roots), path.parent)
            self._relative_paths[file] = path = path.relative_to(root)
            keys = _list_path_keys(path.parts) + _list_path_keys(path.with_suffix("").parts)
            for directory in path.parents:
                keys += [f"{key}/" for key in _list_path_keys(directory.parts)]
            for key in keys:
                self._files_by_key[key].append(file)

    def _find_files(self, name: str) -> list[str]:
        """Return the one file whose path ends with `name`, or the files in that directory."""
        if not self._files_by_key:
            self._index_files()
        key = "/".join(map(slugify, PurePath(name).parts))
        files = [] if name.endswith("/") else self._files_by_key.get(key, [])
        if len(files) > 1:
            paths = {file: self._relative_paths[file] for file in files}
            depth = len(PurePath(name).parts)
            files = [file for file in files if len(paths[file].parts) == depth][-1:]
            if not files:
                choices = " or ".join(path.as_posix() for path in paths.values())
                raise RequestError(f"'{name}' may be {choices}. Give its directory too.")
        if files := files or self._files_by_key.get(f"{key}/", []):
            return files
        hint = format_suggestion(name, (path.as_posix() for path in self._relative_paths.values()))
        raise RequestError(f"There is no chapter or table file '{name}'.{hint}")

    def _list_sections(self, reference: str) -> list[Section]:
        """Return the sections of `FILE#HEADING` or `FILE#HEADING/*`, or each file's first one."""
        name, _, heading = reference.partition("#")
        groups = [self._sections[file] for file in self._find_files(name) if self._sections[file]]
        if not heading and groups:
            return [group[0] for group in groups]
        sections = [section for group in groups for section in group]
        is_parent = heading.endswith(_SUBSECTIONS_SUFFIX)
        headings = [item.parent_heading if is_parent else item.heading for item in sections]
        slug = slugify(heading)
        pairs = zip(sections, headings, strict=True)
        if matches := [section for section, text in pairs if slugify(text) == slug]:
            return matches
        noun = "headings under" if is_parent else "heading"
        heading = heading.removesuffix(_SUBSECTIONS_SUFFIX)
        hint = format_suggestion(heading, filter(None, headings))
        raise RequestError(f"'{name}' has no {noun} '{heading}'.{hint}")

    def _list_items(self, reference: str) -> list[str]:
        """Return the items of the list under `FILE#HEADING`."""
        if items := [item for section in self.list_sections(reference) for item in section.items]:
            return items
        raise RequestError(f"'{reference}' has no bullet list and no list with commas.")

    def _list_tables(self, reference: str) -> dict[str, Table]:
        """Return the tables in `FILE`, or under `FILE#HEADING`, by a distinct label."""
        if "#" in reference:
            tables = [
                table
                for section in self.list_sections(reference)
                for table in self._tables[section.location.file]
                if section.location.line <= table.source_location.line <= section.end_line
            ]
        else:
            tables = [table for file in self._find_files(reference) for table in self._tables[file]]
        if not tables:
            raise RequestError(f"'{reference}' has no roll table.")
        tables_by_label: dict[str, Table] = {}
        for table in tables:
            label = self._get_table_heading(table)
            label = table.name if label in tables_by_label else label
            label = table.id if label in tables_by_label else label
            tables_by_label[label] = table
        return tables_by_label

    def _get_table_heading(self, table: Table) -> str:
        """Return the name of `table` without the parent heading that makes it unique in a pack."""
        parent_heading, _, heading = table.name.partition(": ")
        sections = self._sections[table.source_location.file]
        is_qualified = heading and any(item.heading == parent_heading for item in sections)
        return heading if is_qualified else table.name
