import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from browsing import launch_chromium
from glitchpress.compiler.cli.main import cli
from glitchpress.compiler.games.registry import load_library

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def isolate_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def haven(isolate_cache):
    return load_library("glitch-haven-plus")


@pytest.fixture(scope="session")
def sequence(isolate_cache):
    return load_library("glitch-sequence")


@pytest.fixture
def run_cli(tmp_path, monkeypatch):
    """Run glitchpress in an empty directory and assert its exit code. A traceback fails."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, exit_code=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result

    return invoke


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as launched:
        yield launched
