"""Report how any PDF violates a printer's rules."""

from dataclasses import asdict, dataclass
from pathlib import Path

from glitchpress.compiler.builders.base import Report
from glitchpress.compiler.builders.option_types import (
    Choice,
    normalize_fields,
    parse_flag,
    parse_input_file,
)
from glitchpress.compiler.pdf.printers import get_printer, load_printers
from glitchpress.schemas.diagnostics import RequestError, get_display_path
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.pdf.preflight import read_trim_sizes, run_preflight


@dataclass(frozen=True, slots=True, kw_only=True)
class PreflightOptions:
    """Hold the options of `glitchpress preflight`. None means "infer it from the PDF"."""

    file: Path
    printer: str
    cover: bool | None = None
    stapled: bool | None = None

    def __post_init__(self) -> None:
        normalize_fields(
            self,
            file=parse_input_file,
            printer=Choice(load_printers()),
            cover=parse_flag,
            stapled=parse_flag,
        )
        printer = get_printer(self.printer)
        if self.stapled and not printer.stapled:
            raise RequestError(f"{printer.name} has no rules for stapled booklets.")


def build_preflight_report(options: PreflightOptions) -> Report:
    """Return one item for each finding. Raise ContentError if the PDF cannot be read."""
    printer, pdf = get_printer(options.printer), options.file.read_bytes()
    page_sizes = read_trim_sizes(pdf)
    is_cover, is_stapled = options.cover, options.stapled
    if is_cover is None:
        is_one_wide_page = len(page_sizes) == 1 and page_sizes[0][0] > page_sizes[0][1]
        is_cover = printer.prints == "books" and is_one_wide_page
    if is_stapled is None:
        is_stapled = len(page_sizes) < printer.least_pages
    rules = printer.stapled if is_stapled and printer.stapled else printer
    findings = run_preflight(pdf, rules, is_cover=is_cover)

    if is_cover:
        product = "covers"
    elif rules is printer:
        product = printer.prints
    else:
        product = "stapled booklets"
    path = get_display_path(options.file)
    result = format_count(len(findings), "fault") if findings else "no faults"
    pages = format_count(len(page_sizes), "page")
    lines = [f"{path}: error: {finding}" for finding in findings]
    lines.append(f"{path}: {pages}, {result} by {printer.name}'s rules for {product}.")
    return Report([asdict(finding) for finding in findings], "\n".join(lines))
