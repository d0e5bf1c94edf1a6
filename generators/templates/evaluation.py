"""Evaluate the fields of a generator, each with a seed of its own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from glitchpress.generators.dice import DiceError, is_dice, parse_dice
from glitchpress.generators.dice_expressions import compute_bounds
from glitchpress.generators.seeds import Seed
from glitchpress.generators.templates.catalog import Catalog, find_generator
from glitchpress.generators.templates.frames import BatchPosition, Frame
from glitchpress.generators.templates.placeholders import (
    PLACEHOLDER_PATTERN,
    Scope,
    create_item_scope,
    find_value,
    resolve_placeholder,
)
from glitchpress.generators.templates.pools import POOL_SOURCES, fill_pattern, select_candidates
from glitchpress.generators.templates.rolls import ExhaustedError, Roller
from glitchpress.generators.templates.values import (
    Value,
    create_group,
    create_list,
    matches_pattern,
)
from glitchpress.schemas.diagnostics import ContentError, Diagnostic, RequestError
from glitchpress.schemas.generator import (
    ALL_ITEMS,
    MAX_DEPTH,
    MAX_ITEM_COUNT,
    MAX_RECURSION,
    MAX_VALUE_SIZE,
    FieldSpec,
    Generator,
)
from glitchpress.schemas.library import Record
lazy from glitchpress.generators.floorplan import generate_plan_from_names
lazy from glitchpress.generators.templates.locale_names import generate_name
lazy from glitchpress.schemas.floorplan import FloorPlan, PlanStyle

_MAX_UNIQUE_ATTEMPTS = 200


class RecursionLimitError(ContentError):
    """Signal a call past MAX_RECURSION or MAX_DEPTH, which an enclosing choice can avoid."""


@lru_cache(maxsize=8)  # each attempt of a re-roll evaluates the whole result
def _generate_cached_plan(names: tuple[str, ...], seed: Seed, style: PlanStyle) -> FloorPlan:
    return generate_plan_from_names(names, seed, style)


def _get_minimum_count(spec: FieldSpec, count: int) -> int:
    """Return the fewest items that the list may have: the lowest total of its dice."""
    return compute_bounds(parse_dice(spec.count).root)[0] if is_dice(spec.count) else count


class Evaluator:
    """Evaluate one result."""

    def __init__(self, catalog: Catalog, position: BatchPosition) -> None:
        self.catalog = catalog
        self.position = position
        self.library = catalog.library
        self.roller = Roller(catalog.library)

    def evaluate_generator(self, generator: Generator, frame: Frame, overrides: Scope) -> Value:
        """Return the fields of `generator`, taking those in `overrides` as they are."""
        if generator.id:
            frame = replace(frame, scope={}, active_ids=(*frame.active_ids, generator.id))
            self.roller.marks.add(generator.mark)
        scope, parts = dict(frame.scope), {}
        for name, spec in generator.fields.items():
            value = overrides.get(name) or self.evaluate_field(spec, frame.enter_part(name, scope))
            scope[name] = parts[name] = value
        return create_group(parts, generator)

    def evaluate_field(self, spec: FieldSpec, frame: Frame) -> Value:
        """Return the value of `spec`, or raise ContentError at its line."""
        try:
            earlier_values = (find_value(self.library, frame.scope, path) for path in spec.exclude)
            excluded = {item.key for value in earlier_values for item in value.list_items()}
            evaluate = self._evaluate_list if spec.is_list else self._draw_distinct
            value = evaluate(spec, frame, excluded)
            if value.size <= MAX_VALUE_SIZE:
                return value
            message = f"this field exceeds {MAX_VALUE_SIZE:,} characters."
        except ExhaustedError:
            message = "there are too few different values for this count, `unique` or `exclude`."
        except DiceError as error:
            message = f"{error}."
        except RequestError as error:
            message = str(error)[0].lower() + str(error)[1:]
        raise ContentError(Diagnostic(spec.location, message))

    def _list_item_frames(self, spec: FieldSpec, frame: Frame) -> list[Frame]:
        if spec.each:
            items = find_value(self.library, frame.scope, spec.each).list_items()
            scopes = [create_item_scope(frame.scope, item, i) for i, item in enumerate(items)]
        else:
            count = self.roller.roll_expression(spec.count, frame.scope, frame.seed / "count")
            if count > MAX_ITEM_COUNT:
                raise RequestError(f"The count is {count:,}, and the limit is {MAX_ITEM_COUNT}.")
            scopes = [{**frame.scope, "number": Value(str(i + 1))} for i in range(count)]
        return [frame.enter_part(str(index), scope) for index, scope in enumerate(scopes)]

    def _evaluate_all(self, spec: FieldSpec, frame: Frame, excluded: set[str]) -> Value:
        values = []
        if spec.source == "choice":
            for name, child in spec.children.items():
                values.append(self.evaluate_field(child, frame.enter_part(name, frame.scope)))
        else:
            for index, value in enumerate(
                select_candidates(self.catalog, self.roller, spec, frame)
            ):
                seed = frame.enter_part(str(index), frame.scope).seed
                values.append(self._finish_value(spec, value, seed))
        self.roller.count_steps(len(values))
        return create_list(value for value in values if value.key not in excluded)

    def _evaluate_list(self, spec: FieldSpec, frame: Frame, excluded: set[str]) -> Value:
        if spec.count == ALL_ITEMS:
            return self._evaluate_all(spec, frame, excluded)
        items: list[Value] = []

        def draw_item(item_frame: Frame, others: Sequence[Value]) -> Value:
            used_keys = {item.key for item in others} if spec.is_unique else set()
            return self._draw_distinct(spec, item_frame, excluded | used_keys)

        # Re-rolled items replace those of the original list, so that the others stay as they are.
        frames = self._list_item_frames(spec, replace(frame, salts={}))
        try:
            for item_frame in frames:
                items.append(draw_item(item_frame, items))
        except ExhaustedError, RecursionLimitError:
            if len(items) < _get_minimum_count(spec, len(frames)):
                raise
        if frame.salts:
            for index, salted_frame in enumerate(self._list_item_frames(spec, frame)[: len(items)]):
                if salted_frame.salts:
                    items[index] = draw_item(salted_frame, items[:index] + items[index + 1 :])
        return create_list(items)

    def _draw_distinct(self, spec: FieldSpec, frame: Frame, excluded: set[str]) -> Value:
        for attempt in range(_MAX_UNIQUE_ATTEMPTS):
            self.roller.count_steps()
            attempt_frame = (
                replace(frame, seed=frame.seed / "retry" / attempt) if attempt else frame
            )
            value = self._draw_value(spec, attempt_frame, excluded)
            if value.key not in excluded:
                return self._finish_value(spec, value, frame.seed)
        raise ExhaustedError

    def _finish_value(self, spec: FieldSpec, value: Value, seed: Seed) -> Value:
        """Collect the marks of a chosen record, and make the rolls inside a chosen item."""
        if spec.source == "list":
            value = self.roller.expand_inline_rolls(value, seed)
        if isinstance(value.origin, Record):
            self.roller.marks.update(value.origin.marks.values())
        return self.roller.roll_leading_dice(value, seed / "dice") if spec.rolls_dice else value

    def _draw_value(self, spec: FieldSpec, frame: Frame, excluded: set[str]) -> Value:
        if spec.group:
            return self.evaluate_generator(spec.group, frame, {})
        if spec.source in POOL_SOURCES:
            pool = select_candidates(self.catalog, self.roller, spec, frame)
            if excluded:
                pool = [item for item in pool if item.key not in excluded]
            if not pool:
                raise ExhaustedError
            return pool[frame.seed.draw_integer(0, len(pool) - 1)]
        match spec.source:
            case "table":
                return self._roll_table(spec, frame, excluded)
            case "tables":
                return self._roll_tables(spec, frame)
            case "choice":
                return self._choose_item(spec, frame, excluded)
            case "match":
                return self._select_case(spec, frame)
            case "generator":
                return self._call_generator(spec, frame)
            case "floorplan":
                return self._generate_plan(spec, frame)
            case "name":
                language = self.library.get_setting("language", "en")
                return Value(generate_name(language, spec.argument, frame.seed))
        if placeholder := PLACEHOLDER_PATTERN.fullmatch(spec.argument):  # it keeps its parts
            return resolve_placeholder(self.library, frame.scope, placeholder)
        return Value(self.roller.fill_text(spec.argument, frame.scope, frame.seed).strip())

    def _roll_table(self, spec: FieldSpec, frame: Frame, excluded: set[str]) -> Value:
        table = self.library.find_table(self.roller.fill_identifier(spec.argument, frame.scope))
        modifier = 0
        if spec.modifier:
            seed = frame.seed / "modifier"
            modifier = self.roller.roll_expression(spec.modifier, frame.scope, seed)
        return self.roller.roll_row(table, frame.seed, spec.per_column, modifier, excluded)

    def _roll_tables(self, spec: FieldSpec, frame: Frame) -> Value:
        tables = self.catalog.list_tables(self.roller.fill_identifier(spec.argument, frame.scope))
        self.roller.count_steps(len(tables))
        rows: dict[str, Value] = {}
        for label, table in tables.items():
            seed = frame.enter_part(label, frame.scope).seed
            rows[label] = self.roller.roll_row(table, seed, spec.per_column)
        return create_group(rows)

    def _choose_item(self, spec: FieldSpec, frame: Frame, excluded: set[str]) -> Value:
        items = [
            item
            for item in spec.children.values()
            if item.source != "text" or item.argument not in excluded
        ]
        rng = (frame.seed / "choice").create_random()
        while items:
            if spec.is_dealt:
                index = self.position.deal_index(frame.seed, len(items))
            else:
                (index,) = rng.choices(range(len(items)), [item.weight for item in items])
            item = items.pop(index)
            try:
                value = self.evaluate_field(item, replace(frame, seed=frame.seed / "item"))
            except RecursionLimitError:
                if items:
                    continue
                raise
            # With `unique`, an item with a roll in it counts as used whatever it rolled.
            has_roll = item.source == "text" and "[[" in item.argument and len(spec.children) > 1
            return replace(value, identity=item.argument) if has_roll else value
        raise ExhaustedError

    def _select_case(self, spec: FieldSpec, frame: Frame) -> Value:
        texts = fill_pattern(self.roller, spec.argument, frame) or [""]
        for pattern, case in spec.children.items():
            if any(matches_pattern(text, pattern) for text in texts):
                return self.evaluate_field(case, frame)
        return self.evaluate_field(spec.default, frame) if spec.default else Value()

    def _call_generator(self, spec: FieldSpec, frame: Frame) -> Value:
        query = self.roller.fill_identifier(spec.argument, frame.scope)
        generator = find_generator(self.library, query)
        active_ids = frame.active_ids
        if active_ids.count(generator.id) >= MAX_RECURSION or len(active_ids) >= MAX_DEPTH:
            message = (
                f"a generator may be nested in itself {MAX_RECURSION} deep, and in others "
                f"{MAX_DEPTH} deep: {' → '.join((*active_ids, generator.id))}."
            )
            raise RecursionLimitError(Diagnostic(spec.location, message))
        overrides = {
            name: self.evaluate_field(child, frame.enter_part(name, frame.scope))
            for name, child in spec.children.items()
        }
        return self.evaluate_generator(generator, frame, overrides)

    def _generate_plan(self, spec: FieldSpec, frame: Frame) -> Value:
        rooms = find_value(self.library, frame.scope, spec.argument).list_items()
        names = tuple(room.name for room in rooms)
        try:
            plan = _generate_cached_plan(names, frame.seed, spec.style)
        except ValueError as error:
            raise RequestError(str(error)) from None
        return Value(", ".join(names), origin=plan, identity=frame.seed.key)
