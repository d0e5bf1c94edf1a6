"""Validate the placeholders and rolls in a generator's templates and layout."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from glitchpress.compiler.loading.generators.shapes import (
    TEXT_SHAPE,
    UNKNOWN_SHAPE,
    Shape,
    describe_table,
    describe_texts,
    merge_shapes,
)
from glitchpress.generators.dice import DiceError
from glitchpress.generators.dice_expressions import compute_bounds
from glitchpress.generators.templates.placeholders import (
    FILTERS,
    PLACEHOLDER_PATTERN,
    TOKEN_PATTERN,
    split_path,
)
from glitchpress.generators.templates.rolls import (
    TABLE_CALL_PREFIX,
    parse_signed_dice,
    resolve_table_call,
)
from glitchpress.generators.templates.values import find_key
from glitchpress.schemas.diagnostics import Diagnostic, DiagnosticCode, RequestError, SourceLocation
from glitchpress.schemas.generator import FieldSpec, Generator
from glitchpress.schemas.library import Library
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

_MAX_REPORTED_VALUES = 5  # of one placeholder in an id


@dataclass(frozen=True, slots=True)
class Context:
    """Hold what a template at `location` can read."""

    location: SourceLocation
    scope: Mapping[str, Shape]
    siblings: Mapping[str, FieldSpec]  # the fields of the generator, including later ones
    is_conditional: bool = False  # inside a `match`, which may rule out some values


class TemplateValidator:
    """Validate templates against the shapes of the fields that they can read."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.diagnostics: list[Diagnostic] = []

    def add_error(self, context: Context, message: str, subject: str = "") -> None:
        """Record `message`. `subject` is the kind of thing that an unknown reference names."""
        code = DiagnosticCode.UNKNOWN_REFERENCE if subject else DiagnosticCode.INVALID_CONTENT
        message = message[0].lower() + message[1:]
        self.diagnostics.append(Diagnostic(context.location, message, code=code, subject=subject))

    def resolve_path(self, path: str, context: Context) -> Shape:
        """Return the shape at `path`, and report a field or column that does not exist."""
        name, *steps = split_path(path)
        if (key := find_key(context.scope, name)) is None:
            message = f"There is no field '{name}'.{format_suggestion(name, context.scope)}"
            if find_key(context.siblings, name):
                message = f"The field '{name}' has no value yet. A field reads only those above it."
            self.add_error(context, message)
            return UNKNOWN_SHAPE
        shape = context.scope[key]
        for step in steps:
            parts = shape.parts
            if parts is None or (step.isdecimal() and not shape.is_list):
                return UNKNOWN_SHAPE
            if step.isdecimal():
                shape = replace(shape, is_list=False)
            elif (key := find_key(parts, step)) is not None:
                shape = replace(parts[key], is_list=shape.is_list or parts[key].is_list)
            else:
                hint = format_suggestion(step, map(slugify, parts))
                self.add_error(context, f"'{name}' has no column or field '{step}'.{hint}")
                return UNKNOWN_SHAPE
        return shape

    def validate_placeholders(self, template: str, context: Context) -> list[Shape]:
        """Validate each placeholder in `template`, and return their shapes."""
        shapes = []
        for match in PLACEHOLDER_PATTERN.finditer(template):
            shape = self.resolve_path(match["path"], context)
            shapes.append(TEXT_SHAPE if match["filters"] else shape)
            for name in match["filters"].split(":")[1:]:
                if name not in FILTERS:
                    hint = format_suggestion(name, FILTERS)
                    self.add_error(context, f"There is no filter '{name}'.{hint}")
        return shapes

    def resolve_reference(
        self, template: str, context: Context, describe: Callable[[str], Shape], subject: str
    ) -> Shape:
        """Call `describe` with each id or path that `template` can become, and report failures."""
        shapes = self.validate_placeholders(template, context)
        names: Iterable[str] = [""]
        if shapes:
            is_enumerable = (
                len(shapes) == 1 and not shapes[0].is_list and not context.is_conditional
            )
            names = sorted(shapes[0].names or ()) if is_enumerable else ()
        results, messages = [], []
        for name in names:
            try:
                results.append(describe(PLACEHOLDER_PATTERN.sub(slugify(name), template)))
            except RequestError as error:
                messages.append(f"{error} ('{template}' with '{name}')" if shapes else str(error))
        for message in messages[:_MAX_REPORTED_VALUES]:
            self.add_error(context, message, subject)
        return merge_shapes(results)

    def validate_dice(self, template: str, context: Context) -> tuple[int, int] | None:
        """Validate a dice expression, and return its bounds unless it has placeholders."""
        has_placeholders = bool(self.validate_placeholders(template, context))
        if has_placeholders:
            return None
        try:
            return compute_bounds(parse_signed_dice(template).root)
        except DiceError as error:
            self.add_error(context, f"{error}.")
            return None

    def validate_text(self, template: str, context: Context) -> Shape:
        """Validate the placeholders, rolls and inline choices of a text, and return its shape."""
        shapes = self.validate_placeholders(template, context)
        if PLACEHOLDER_PATTERN.fullmatch(template):
            return shapes[0]
        tokens = list(TOKEN_PATTERN.finditer(template))
        for token in tokens:
            if token["options"]:
                for option in token["options"].split("|"):
                    self.validate_text(option, context)
            elif token["roll"] and token["roll"].startswith(TABLE_CALL_PREFIX):
                shapes = [
                    self.resolve_reference(token["roll"], context, self._describe_call, "table")
                ]
                if token[0] == template:
                    return Shape(shapes[0].names, {})
            elif token["roll"]:
                self.validate_dice(token["roll"], context)
        return TEXT_SHAPE if tokens else describe_texts([template])

    def _describe_call(self, call: str) -> Shape:
        table, column = resolve_table_call(self.library, call)
        columns = list((describe_table(table).parts or {}).values())
        return columns[column or 0] if column is not None or len(columns) == 1 else TEXT_SHAPE

    def validate_layout(self, generator: Generator, context: Context) -> None:
        """Report the unknown fields in the layout of `generator`."""
        for path, location in generator.layout_locations.items():
            element = generator.layout[str(path[0])][path[1]] if path[1:] else generator.layout
            key, local = str(path[-1]), replace(context, location=location)
            if key in ("each", "field", "track"):
                self.resolve_path(element[key], local)
            elif key == "figure":
                fields = generator.fields.items()
                maps = [name for name, spec in fields if spec.source == "floorplan"]
                if element[key] not in maps:
                    hint = format_suggestion(element[key], maps)
                    self.add_error(local, f"'{element[key]}' is no floorplan field.{hint}")
            elif isinstance(element[key], str):
                each = element.get("each", "") if key != "heading" else ""
                self._validate_layout_text(element[key], each, local)

    def _validate_layout_text(self, template: str, each: str, context: Context) -> None:
        if any(not token["path"] for token in TOKEN_PATTERN.finditer(template)):
            self.add_error(context, "A layout rolls nothing. Move this roll into a field.")
        if each:
            # An unknown list is reported at its own key, so these diagnostics are discarded.
            item = TemplateValidator(self.library).resolve_path(each, context)
            if item.parts is None:
                return
            scope = {**context.scope, "item": item, "number": TEXT_SHAPE, **item.parts}
            context = replace(context, scope=scope)
        self.validate_placeholders(template, context)
