"""Report the unknown tables, columns, files and fields that generators name."""

from dataclasses import replace
from functools import partial

from glitchpress.compiler.loading.generators.shapes import (
    TEXT_SHAPE,
    UNKNOWN_SHAPE,
    Shape,
    describe_kind,
    describe_table,
    describe_values,
    merge_shapes,
)
from glitchpress.compiler.loading.generators.templates import Context, TemplateValidator
from glitchpress.generators.dice import format_modified_die
from glitchpress.generators.templates.catalog import Catalog, find_generator
from glitchpress.generators.templates.pools import filter_candidates, list_candidates
from glitchpress.generators.templates.values import find_key
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.generator import ALL_ITEMS, MAX_DEPTH, MAX_ITEM_COUNT, FieldSpec, Generator
from glitchpress.schemas.library import Library, Table
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify
lazy from glitchpress.generators.floorplan import MAX_ROOM_COUNT
lazy from glitchpress.generators.templates.locale_names import load_provider

_SUBJECTS = {"table": "table", "generator": "generator", "list": "heading", "section": "heading"}


def _describe_roll(spec: FieldSpec, table: Table) -> tuple[Shape, int]:
    """Return the shape of a roll on `table`, and the most distinct values that it can give."""
    if table.modifier_name and not spec.modifier:
        raise RequestError(
            f"'{table.id}' is rolled with {format_modified_die(table.die, table.modifier_name)}. "
            "Give that value as 'modifier', which may be 0."
        )
    is_per_column = table.is_per_column if spec.per_column is None else spec.per_column
    return describe_table(table), MAX_ITEM_COUNT if is_per_column else len(table.rows)


class GeneratorValidator:
    """Derive the shape of every field, and collect diagnostics on the way."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.catalog = Catalog(library)
        self.templates = TemplateValidator(library)
        self._shapes: dict[str, Shape] = {}
        self._depth = 0

    def validate_generator(self, generator: Generator) -> Shape:
        """Validate `generator` once, and return its shape."""
        if generator.id not in self._shapes and self._depth < MAX_DEPTH:
            self._shapes[generator.id] = UNKNOWN_SHAPE  # as seen by its recursive calls
            self._depth += 1
            context = Context(generator.location, {}, {})
            self._shapes[generator.id] = self._validate_fields(generator, context)
            self._depth -= 1
        return self._shapes.get(generator.id, UNKNOWN_SHAPE)

    def _validate_fields(self, generator: Generator, outer: Context) -> Shape:
        scope, parts = dict(outer.scope), {}
        context = replace(outer, scope=scope, siblings={**outer.siblings, **generator.fields})
        for name, spec in generator.fields.items():
            is_parameter = spec.source == "text" and not spec.argument  # `with` gives its value
            shape = UNKNOWN_SHAPE if is_parameter else self._validate_field(spec, context)
            scope[name] = parts[name] = shape
        self.templates.validate_layout(generator, Context(generator.location, parts, {}))
        return Shape(parts=parts)

    def _describe_call(self, spec: FieldSpec, generator: Generator) -> Shape:
        for name in spec.children:
            if name not in generator.fields:
                hint = format_suggestion(name, generator.fields)
                raise RequestError(f"The generator '{generator.id}' has no field '{name}'.{hint}")
        parts = self.validate_generator(generator).parts
        overrides = dict.fromkeys(spec.children, UNKNOWN_SHAPE)
        return UNKNOWN_SHAPE if parts is None else Shape(parts={**parts, **overrides})

    def _describe_source(self, spec: FieldSpec, minimum_count: int, reference: str) -> Shape:
        """Return the shape of one value of `spec`, or raise RequestError."""
        if spec.source == "tables":
            tables = self.catalog.list_tables(reference)
            return Shape(parts={label: describe_table(table) for label, table in tables.items()})
        if spec.source == "generator":
            return self._describe_call(spec, find_generator(self.library, reference))
        if spec.source == "table":
            shape, size = _describe_roll(spec, self.library.find_table(reference))
        else:
            shape, size = self._describe_pool(spec, reference)
        if spec.is_unique and size < minimum_count:
            raise RequestError(
                f"'{reference}' has {size} values, so {minimum_count} cannot be unique."
            )
        return replace(shape, names=None) if spec.rolls_dice else shape

    def _describe_pool(self, spec: FieldSpec, reference: str) -> tuple[Shape, int]:
        candidates = list_candidates(self.catalog, spec.source, reference)
        shape = describe_values(candidates)
        if spec.source == "record":
            shape = describe_kind(self.library.find_kind(reference), ())
        for key in spec.where:
            if shape.parts is not None and find_key(shape.parts, key) is None:
                hint = format_suggestion(key, shape.parts)
                raise RequestError(f"'{reference}' has no field '{key}'.{hint}")
        where = {key: texts for key, texts in spec.where.items() if "{" not in "".join(texts)}
        candidates = filter_candidates(self.library, candidates, where)
        if not candidates and spec.count != ALL_ITEMS:
            raise RequestError(
                f"'{reference}' has nothing {'that matches ' * bool(where)}to choose."
            )
        names = frozenset(item.text for item in candidates) if where == spec.where else None
        return replace(shape, names=names), len(candidates)

    def _validate_room_count(self, spec: FieldSpec, context: Context) -> None:
        rooms = context.siblings.get(spec.argument)
        if rooms and rooms.count not in ("", ALL_ITEMS):
            rooms_context = replace(context, location=rooms.location)
            low, high = self.templates.validate_dice(rooms.count, rooms_context) or (1, 1)
            if low < 1 or high > MAX_ROOM_COUNT:
                message = f"A floor plan takes 1 to {MAX_ROOM_COUNT} rooms, not {rooms.count}."
                self.templates.add_error(context, message)

    def _validate_field(self, spec: FieldSpec, outer: Context) -> Shape:
        context = replace(outer, location=spec.location)
        for path in spec.exclude:
            self.templates.resolve_path(path, context)
        low = high = 1
        if spec.each:
            item = replace(self.templates.resolve_path(spec.each, context), is_list=False)
            context = replace(context, scope={**context.scope, "item": item, "number": TEXT_SHAPE})
        elif spec.count not in ("", ALL_ITEMS):
            low, high = self.templates.validate_dice(spec.count, context) or (0, 0)
            context = replace(context, scope={**context.scope, "number": TEXT_SHAPE})
        if high > MAX_ITEM_COUNT or high < 0:
            self.templates.add_error(
                context, f"A count is 0 to {MAX_ITEM_COUNT}, but this may be {high:,}."
            )
        if spec.modifier:
            self.templates.validate_dice(spec.modifier, context)
        for patterns in spec.where.values():
            self.templates.validate_placeholders(" ".join(patterns), context)
        shape = self._validate_source(spec, context, low)
        return replace(shape, is_list=True) if spec.is_list else shape

    def _validate_source(self, spec: FieldSpec, context: Context, minimum_count: int) -> Shape:
        if spec.group:
            return self._validate_fields(spec.group, context)
        inner = replace(context, is_conditional=context.is_conditional or spec.source == "match")
        children = filter(None, [*spec.children.values(), spec.default])
        child_shapes = [self._validate_field(child, inner) for child in children]
        match spec.source:
            case "text":
                return self.templates.validate_text(spec.argument, context)
            case "choice" | "match" | "invalid":
                self.templates.validate_text(spec.argument, context)
                return merge_shapes(child_shapes)
            case "from":
                return replace(
                    self.templates.resolve_path(spec.argument, context), names=None, is_list=False
                )
            case "floorplan":
                self.templates.resolve_path(spec.argument, context)
                self._validate_room_count(spec, context)
                return TEXT_SHAPE
            case "name":
                try:
                    load_provider(self.library.get_setting("language", "en"))
                except RequestError as error:
                    self.templates.add_error(context, str(error))
                return TEXT_SHAPE
        describe = partial(self._describe_source, spec, minimum_count)
        subject = _SUBJECTS.get(spec.source, slugify(spec.argument))
        return self.templates.resolve_reference(spec.argument, context, describe, subject)
