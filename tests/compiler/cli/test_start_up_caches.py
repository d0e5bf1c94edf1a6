"""Verify that the start-up optimizations take effect, and that they change no output."""

import os
import subprocess
import sys

import pikepdf
from PIL import Image

RUN_AND_LIST_MODULES = """
import atexit, sys
from glitchpress.compiler.cli.main import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def run_python(directory, script, *arguments):
    environment = os.environ | {"XDG_CACHE_HOME": str(directory / "cache")}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(
        command, cwd=directory, env=environment, check=True, capture_output=True, text=True
    )


def test_mission_is_identical_with_an_empty_and_a_filled_cache(tmp_path):
    for name in ("first.pdf", "second.pdf"):
        result = run_python(tmp_path, RUN_AND_LIST_MODULES, "mission", "--seed", "a", "-o", name)
    assert (tmp_path / "first.pdf").read_bytes() == (tmp_path / "second.pdf").read_bytes()
    module_names = set(result.stderr.split())
    assert "faker.providers.person.en_GB" in module_names
    assert "faker.factory" not in module_names


def test_card_art_is_cached_until_its_file_changes(tmp_path):
    def build_cards(name):
        run_python(tmp_path, RUN_AND_LIST_MODULES, "cards", "cards.csv", "-o", name)
        return tmp_path / name

    def list_colors(path):
        with pikepdf.open(path) as pdf:
            streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
            images = (pikepdf.PdfImage(item) for item in streams if item.get("/Width"))
            return [image.as_pil_image().getpixel((0, 0)) for image in images]

    (tmp_path / "cards.csv").write_text("Name,Image\nOx,ox.png\n")
    Image.new("RGB", (40, 30), "red").save(tmp_path / "ox.png")
    first, second = build_cards("first.pdf"), build_cards("second.pdf")
    Image.new("RGB", (40, 30), "blue").save(tmp_path / "ox.png")

    assert first.read_bytes() == second.read_bytes()
    assert list_colors(second) == [(255, 0, 0)]
    assert list_colors(build_cards("third.pdf")) == [(0, 0, 255)]
