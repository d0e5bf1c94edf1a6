"""Run `mission` or `character`, or the pack's generator that replaces it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from glitchpress.compiler.builders.delegation import resolve_builder_call
from glitchpress.compiler.builders.registry import get_builder
from glitchpress.compiler.cli.output import open_batch_pool, print_json_report, run_builder
from glitchpress.schemas.library import Library


def run_delegating_builder(
    library: Library, name: str, values: Mapping[str, Any], output_path: Path | None, as_json: bool
) -> None:
    """Print the report of builder `name` if `as_json` is set, or else save its artifacts."""
    call = resolve_builder_call(library, name, values)
    builder = get_builder(call.name)
    options = builder.options_type(**call.values)
    with open_batch_pool(values.get("count", 1)) as pool:
        if as_json:
            print_json_report(builder, call.library, options, pool=pool)
        else:
            run_builder(builder, call.library, options, output_path, pool=pool)
