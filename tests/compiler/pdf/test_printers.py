from pathlib import Path

import jsonschema
import pytest
import yaml

from glitchpress import content
from glitchpress.compiler.loading.validation.schema_validation import load_schema
from glitchpress.compiler.pdf.printers import get_printer
from glitchpress.schemas.diagnostics import RequestError


def test_printer_data_matches_schema():
    data = yaml.safe_load(Path(content.__file__).with_name("printers.yaml").read_bytes())
    assert set(data) == {"lulu", "drivethru", "mixam", "drivethrucards"}
    for entry in data.values():
        jsonschema.validate(entry, load_schema("printer"))


@pytest.mark.parametrize(
    ("page_count", "inches"),
    [(60, 0.5), (61, 0.625), (150, 0.625), (151, 1), (401, 1.125), (601, 1.25)],
)
def test_lulu_inside_margin_grows_with_page_count(page_count, inches):
    assert get_printer("lulu").get_inside_margin(page_count) == inches * 72


@pytest.mark.parametrize(
    ("name", "page_count", "expected"),
    [("lulu", 5, 32), ("lulu", 33, 34), ("drivethru", 5, 20), ("drivethru", 47, 48),
     ("drivethru", 48, 52), ("drivethru", 62, 64),
     ("mixam", 41, 44), ("drivethrucards", 66, 66)],
)  # fmt: skip
def test_page_count_is_padded(name, page_count, expected):
    assert get_printer(name).pad_page_count(page_count) == expected


@pytest.mark.parametrize(
    ("name", "page_count", "expected"),
    [("lulu", 3, 4), ("lulu", 26, 28), ("lulu", 29, 32), ("lulu", 33, 34), ("mixam", 3, 32)],
)
def test_binding_needs_the_fewest_blank_pages(name, page_count, expected):
    binding = get_printer(name).select_binding(page_count)
    assert binding.pad_page_count(page_count) == expected
    assert f"Added {expected - page_count} blank page" in binding.describe_padding(page_count)


def test_drivethru_has_spine_bleed_only_on_covers():
    printer = get_printer("drivethru")
    assert (printer.get_bleeds(1), printer.get_bleeds(2)) == ((0, 9, 9, 9), (9, 9, 0, 9))
    assert printer.get_bleeds(1, is_cover=True) == (9, 9, 9, 9)


def test_spine_width_depends_on_page_count_and_binding():
    assert get_printer("lulu").compute_spine_width(444) == pytest.approx(1.06 * 72)
    assert get_printer("lulu").stapled.compute_spine_width(40) == 0


def test_unknown_printer_suggests_closest_name():
    with pytest.raises(RequestError, match="Did you mean 'mixam'"):
        get_printer("mixem")
