"""Generate a batch of results, and re-roll single fields of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from glitchpress.generators.seeds import Seed
from glitchpress.generators.templates.catalog import Catalog
from glitchpress.generators.templates.evaluation import Evaluator
from glitchpress.generators.templates.frames import BatchPosition, Frame, Salts
from glitchpress.generators.templates.placeholders import find_value, split_path
from glitchpress.generators.templates.values import Value, find_key
from glitchpress.schemas.diagnostics import RequestError
from glitchpress.schemas.generator import Generator
from glitchpress.schemas.library import Library, Table
from glitchpress.schemas.suggestions import format_suggestion
from glitchpress.schemas.text import slugify

_MAX_REROLL_ATTEMPTS = 40


@dataclass(frozen=True, slots=True)
class Result:
    """Hold one result of a generator."""

    generator: Generator
    value: Value  # its parts are the fields
    tables: tuple[Table, ...]  # every table that was rolled
    marks: str  # the signs (†) of the generators and rows that it uses
    failed_rerolls: tuple[str, ...] = ()  # the paths that no attempt changed

    @property
    def credits(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(table.credit for table in self.tables if table.credit))


def _evaluate_result(
    catalog: Catalog, generator: Generator, position: BatchPosition, salts: Salts
) -> Result:
    evaluator = Evaluator(catalog, position)
    value = evaluator.evaluate_generator(generator, Frame(position.seed, salts=salts), {})
    roller = evaluator.roller
    return Result(
        generator, value, tuple(roller.used_tables.values()), "".join(sorted(roller.marks))
    )


def _normalize_reroll_path(result: Result, path: str) -> tuple[str, ...]:
    """Return the slugs of `path`, or raise RequestError if it names nothing that is rolled."""
    value, steps = result.value, split_path(path)
    for step in steps:
        parts = {} if isinstance(value.origin, Table) else value.parts
        if value.items is not None:
            parts = {str(index): item for index, item in enumerate(value.items)}
        if (key := find_key(parts, step)) is None or step.startswith("-"):
            hint = format_suggestion(step, parts)
            if value.items is not None:
                hint = f" That list has {len(parts)} items, from #1."
            raise RequestError(f"'{result.generator.id}' has no field '{path}' to re-roll.{hint}")
        value = parts[key]
    return tuple(map(slugify, steps))


def _generate_result(
    catalog: Catalog, generator: Generator, position: BatchPosition, rerolls: Sequence[str]
) -> Result:
    salts: dict[tuple[str, ...], int] = {}
    result = _evaluate_result(catalog, generator, position, salts)
    failed_rerolls = []
    for path in rerolls:
        steps = _normalize_reroll_path(result, path)
        old_value = find_value(catalog.library, result.value.parts, path)
        for _ in range(_MAX_REROLL_ATTEMPTS):  # a re-roll that repeats the value is of no use
            salts[steps] = salts.get(steps, 0) + 1
            result = _evaluate_result(catalog, generator, position, salts)
            if find_value(catalog.library, result.value.parts, path) != old_value:
                break
        else:
            failed_rerolls.append(path)
    return replace(result, failed_rerolls=tuple(failed_rerolls))


def generate_results(
    library: Library, generator: Generator, seed: str, count: int = 1, rerolls: Sequence[str] = ()
) -> Iterator[Result]:
    """Yield `count` results. A longer batch starts with the results of a shorter one."""
    catalog = Catalog(library)
    for index in range(count):
        position = BatchPosition(Seed(seed) / generator.id, index)
        yield _generate_result(catalog, generator, position, rerolls)
