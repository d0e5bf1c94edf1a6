"""Build the figure that a kind's `layout.figure` selects: a floor plan or a schematic map."""

from collections.abc import Iterator
from pathlib import Path

from glitchpress.compiler.views.floorplans import build_floor_plan_drawing
from glitchpress.compiler.views.maps import build_map_drawing
from glitchpress.compiler.views.pack_images import find_pack_image
from glitchpress.compiler.views.shapes import Drawing
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.floorplan import FloorPlan
from glitchpress.schemas.library import Library, Record


def build_figure_drawing(library: Library, record: Record) -> Drawing | None:
    """Return the drawing of the figure field of `record`, or None if it has none."""
    kind = library.kinds[record.kind]
    key = kind.layout.get("figure", "")
    if key not in record.fields:
        return None
    # The drawing code relies on the loader having validated the field against the bundled schema.
    field_schema = kind.schema["properties"][key]
    if not isinstance(field_schema, dict) or field_schema.get("$ref") != f"glitchpress:{key}":
        message = (
            f"this {key} cannot be drawn. "
            f'Give {kind.plural} the field `{key}: {{$ref: "glitchpress:{key}"}}`.'
        )
        raise ContentError(Diagnostic(record.source_location, message))
    if key == "plan":
        return build_floor_plan_drawing(FloorPlan.from_data(record[key], record.source_location))
    return build_map_drawing(record[key], library.theme, record.source_location)


def find_figure_image(library: Library, record: Record) -> Path | None:
    """Return the image that replaces the drawing, if `record` names one that exists."""
    for key in ("picture", "replaced_by"):
        if key in record.fields and (path := find_pack_image(library, str(record[key]))):
            return path
    return None


def validate_figures(library: Library) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each figure that cannot be drawn."""
    for kind in library.kinds.values():
        if "figure" not in kind.layout:
            continue
        for record in library.records(kind.id):
            try:
                build_figure_drawing(library, record)
            except ContentError as error:
                yield from error.problems
