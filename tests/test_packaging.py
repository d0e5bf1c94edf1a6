"""Verify the contents of the built distributions."""

import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PACKAGES = ("compiler", "generators", "schemas", "content")


def build_distribution(target, source, output_directory):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", output_directory]
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    return next(output_directory.iterdir())


def test_a_wheel_built_from_the_sdist_holds_every_module_template_and_pack(tmp_path):
    with tarfile.open(build_distribution("sdist", ROOT, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "source", filter="data")
    wheel = build_distribution("wheel", next((tmp_path / "source").iterdir()), tmp_path / "wheel")
    files = (file for name in PACKAGES for file in (ROOT / name).rglob("*") if file.is_file())
    expected = {
        f"glitchpress/{f.relative_to(ROOT).as_posix()}" for f in files if f.suffix != ".pyc"
    }
    assert expected - set(ZipFile(wheel).namelist()) == set()


def test_each_lower_bound_is_the_pinned_release():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = {canonicalize_name(pin.name): pin.specifier for pin in map(Requirement, lines)}
    for requirement in map(Requirement, project["dependencies"]):
        (pin,) = pins[canonicalize_name(requirement.name)]
        assert f">={pin.version}" in map(str, requirement.specifier), requirement
