"""Verify injected validators, and their interaction with the library cache."""

from functools import partial

import pytest

from glitchpress.compiler.loading.sources import load_sources
from glitchpress.schemas.diagnostics import ContentError, Diagnostic
from glitchpress.schemas.validator import FieldError
from support import write_files, write_pack

validated_titles = []


@pytest.fixture
def pack(tmp_path):
    validated_titles.clear()
    files = {"kinds/k.yaml": "", "records/k.yaml": "- name: Ox\n  tags: [a, b]"}
    return write_pack(tmp_path, files)


def reject_second_tag(library):
    yield FieldError(library.record("k", "ox"), ("tags", 1), "invalid tag.")


def record_call(library):
    validated_titles.append(library.title)
    yield Diagnostic(None, "validated.", "warning")


def test_field_error_is_located_even_if_the_pack_was_cached_without_the_validator(pack):
    load_sources(pack)
    load_sources(pack, validators=[record_call])
    with pytest.raises(ContentError, match=r"k\.yaml:2:13: error: invalid tag"):
        load_sources(pack, validators=[reject_second_tag])


def test_cache_hit_skips_validator_and_keeps_its_warnings(pack):
    load_sources(pack, validators=[record_call])
    [warning] = load_sources(pack, validators=[record_call]).warnings
    assert (validated_titles, warning.message) == (["Bog"], "validated.")
    assert not load_sources(pack).warnings


@pytest.mark.parametrize("validator", [lambda library: record_call(library), partial(record_call)])
def test_anonymous_validator_always_runs(pack, validator):
    load_sources(pack, validators=[validator])
    load_sources(pack, validators=[validator])
    assert validated_titles == ["Bog", "Bog"]


def test_validator_does_not_run_on_invalid_pack(pack):
    write_files(pack, {"records/k.yaml": "- {name: Ox, unknown: 1}"})
    with pytest.raises(ContentError):
        load_sources(pack, validators=[record_call])
    assert not validated_titles
