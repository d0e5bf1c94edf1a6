"""Find generators that always call themselves."""

from collections.abc import Collection, Iterator, Mapping

from glitchpress.generators.dice import DiceError, parse_dice
from glitchpress.generators.dice_expressions import compute_bounds
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.generator import ALL_ITEMS, FieldSpec, Generator
from glitchpress.schemas.text import slugify


def _may_be_empty(spec: FieldSpec) -> bool:
    try:
        return compute_bounds(parse_dice(spec.count).root)[0] <= 0
    except DiceError:  # it depends on other fields
        return spec.is_list and spec.count != ALL_ITEMS


def _find_forced_call(spec: FieldSpec, pending_ids: Collection[str]) -> FieldSpec | None:
    """Return a call of one of `pending_ids` that evaluating `spec` cannot avoid."""
    if _may_be_empty(spec) or (spec.source == "match" and not spec.default):
        return None
    if spec.source == "generator" and slugify(spec.argument) in pending_ids:
        return None if "{" in spec.argument else spec
    children = [*(spec.group.fields if spec.group else spec.children).values(), spec.default]
    calls = [_find_forced_call(child, pending_ids) for child in children if child]
    if spec.source in ("choice", "match") and spec.count != ALL_ITEMS and not all(calls):
        return None
    return next(filter(None, calls), None)


def validate_cycles(generators: Mapping[str, Generator]) -> Iterator[Diagnostic]:
    """Report each cycle of calls that no choice, case or count can end."""
    pending_ids: Collection[str] = generators.keys()
    while True:
        calls = {}
        for generator_id in pending_ids:
            specs = generators[generator_id].fields.values()
            forced_calls = (_find_forced_call(spec, pending_ids) for spec in specs)
            if call := next(filter(None, forced_calls), None):
                calls[generator_id] = call
        if len(calls) == len(pending_ids):
            break
        pending_ids = calls.keys()
    visited_ids: set[str] = set()
    for generator_id in calls:
        path, current_id = [], generator_id
        while current_id not in visited_ids:
            visited_ids.add(current_id)
            path.append(current_id)
            current_id = slugify(calls[current_id].argument)
        if current_id in path:
            cycle = " → ".join([*path[path.index(current_id) :], current_id])
            message = f"this call makes a cycle that never ends: {cycle}. Put it in a choice."
            yield Diagnostic(calls[path[-1]].location, message)
