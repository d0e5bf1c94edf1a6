"""Test the coverage and completeness of the bundled mission records."""

import pytest
import yaml

from glitchpress.compiler.loading.bundled import find_bundled_packs

MIN_LOCATION_COUNT = 8


def read_records(kind):
    directory = find_bundled_packs()["glitch-haven-plus"] / "records" / kind
    paths = sorted(directory.glob("*.yaml"))
    return [record for path in paths for record in yaml.safe_load(path.read_text("utf-8"))]


@pytest.fixture(scope="module")
def locations():
    return read_records("location")


@pytest.mark.parametrize("scenario", ["siege", "chase", "escort", "investigation"])
def test_scenario_has_eight_locations_and_no_repeated_foe(scenario):
    situations = [record for record in read_records("situation") if record["scenario"] == scenario]
    foe_ids = [situation["foe"] for situation in situations]
    assert len({situation["location"] for situation in situations}) >= MIN_LOCATION_COUNT
    assert len(foe_ids) == len(set(foe_ids))


def test_every_exploration_has_a_summary_a_failure_and_a_second_step(locations):
    situations = [item for location in locations for item in location.get("situations", [])]
    incomplete_titles = [
        situation["title"]
        for situation in situations
        if not (
            {"summary", "failure"} <= situation.keys() and {"then", "choice"} & situation.keys()
        )
    ]
    assert situations
    assert incomplete_titles == []


def test_every_location_has_a_feud(locations):
    assert [location["name"] for location in locations if "feud" not in location] == []
