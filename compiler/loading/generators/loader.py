"""Validate the merged generator entries of packs, and add them to their library."""

from collections.abc import Mapping
from dataclasses import replace

from glitchpress.compiler.loading.generators.building import build_generator
from glitchpress.compiler.loading.generators.cycles import validate_cycles
from glitchpress.compiler.loading.generators.validation import GeneratorValidator
from glitchpress.compiler.loading.readers.located import LocatedDict
from glitchpress.compiler.loading.validation.schema_validation import SchemaValidator, load_schema
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.generator import Section
from glitchpress.schemas.library import Library

MAX_GENERATORS = 1_000


def add_generators(
    library: Library,
    entries: Mapping[str, LocatedDict],
    sections: tuple[Section, ...],
    marks_by_file: Mapping[str, str],
    diagnostics: list[Diagnostic],
    incomplete_kinds: set[str],
) -> Library:
    """Return `library` with its valid generators. An invalid one joins `incomplete_kinds`."""
    schema_validator = SchemaValidator(load_schema("generator"))
    generators = {}
    for index, (generator_id, entry) in enumerate(entries.items()):
        if index == MAX_GENERATORS:
            message = f"a pack may have at most {MAX_GENERATORS:,} generators."
            diagnostics.append(Diagnostic(entry.location, message))
            incomplete_kinds.add("generator")
            break
        if errors := schema_validator.validate(entry, entry.location):
            diagnostics += errors
            incomplete_kinds.add("generator")
        else:
            mark = marks_by_file.get(entry.location.file, "")
            generators[generator_id] = build_generator(generator_id, entry, mark, diagnostics)
    library = replace(library, generators=generators, sections=sections)
    validator = GeneratorValidator(library)
    for generator in generators.values():
        validator.validate_generator(generator)
    diagnostics += [*validator.templates.diagnostics, *validate_cycles(generators)]
    return library
