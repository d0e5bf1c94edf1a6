"""Write the bundled packs' SVG art from the drawing scripts in this directory."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import yaml
from painter import PALETTE, Painter, Script, dilate_mask, select_pixels
from PIL import Image, ImageChops

SCRIPT_DIRECTORY = Path(__file__).parent
CONTENT_DIRECTORY = SCRIPT_DIRECTORY.parents[1] / "content"
HEADER_PATTERN = re.compile(r"^\[(\S+) (\d+)x(\d+)\]", re.MULTILINE)
CSS_PIXELS_PER_PIXEL = 6

type Point = tuple[int, int]


def read_scripts() -> dict[str, Script]:
    """Return every drawing script by name."""
    text = "".join(path.read_text("utf-8") for path in sorted(SCRIPT_DIRECTORY.glob("*.txt")))
    fields = iter(HEADER_PATTERN.split(re.sub("#.*", "", text))[1:])
    scripts = {}
    for name, width, height, body in zip(fields, fields, fields, fields, strict=True):
        commands = [command.split() for command in re.split("[;\n]", body) if command.strip()]
        scripts[name] = Script((int(width), int(height)), commands)
    return scripts


def find_boundary_edges(mask: Image.Image) -> dict[Point, list[Point]]:
    """Map each vertex on the boundary of `mask` to the directions that leave it clockwise."""
    pixels = {divmod(index, mask.width) for index, value in enumerate(mask.tobytes()) if value}
    edges = defaultdict(list)
    for y, x in sorted(pixels):
        if (y - 1, x) not in pixels:
            edges[x, y].append((1, 0))
        if (y, x + 1) not in pixels:
            edges[x + 1, y].append((0, 1))
        if (y + 1, x) not in pixels:
            edges[x + 1, y + 1].append((-1, 0))
        if (y, x - 1) not in pixels:
            edges[x, y + 1].append((0, -1))
    return edges


def trace_contours(mask: Image.Image) -> Iterator[str]:
    """Yield the SVG path data of each contour of `mask`."""
    edges = find_boundary_edges(mask)
    for start in list(edges):
        point, steps = start, []
        while edges[point]:
            steps.append(edges[point].pop())
            point = point[0] + steps[-1][0], point[1] + steps[-1][1]
        runs = [(step, len(list(group))) for step, group in groupby(steps)]
        segments = [f"h{x * length}" if x else f"v{y * length}" for (x, y), length in runs]
        if segments:
            yield f"M{start[0]} {start[1]}{''.join(segments[:-1])}z"


def format_svg(image: Image.Image) -> str:
    """Return `image` as an SVG document with one path for each color."""
    width, height = image.size
    size = f'width="{width * CSS_PIXELS_PER_PIXEL}" height="{height * CSS_PIXELS_PER_PIXEL}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">']
    colors = "".join(PALETTE)
    for index, color in enumerate(colors):
        # Each layer extends under the later ones, so that antialiasing leaves no seams.
        extended = dilate_mask(dilate_mask(select_pixels(image, color)))
        mask = ImageChops.darker(extended, select_pixels(image, colors[index:]))
        if path_data := "".join(trace_contours(mask)):
            lines.append(f'<path fill="{PALETTE[color]}" d="{path_data}"/>')
    return "\n".join([*lines, "</svg>\n"])


def read_sprites() -> dict[str, str]:
    """Return the sprite grid of each class and enemy by id."""
    # Loading the pack would fail while its art is missing.
    paths = CONTENT_DIRECTORY.glob("*/records/*/sprites.yaml")
    entries = (entry for path in paths for entry in yaml.safe_load(path.read_bytes()))
    return {entry["fill"]: entry["sprite"] for entry in entries}


def write_art() -> None:
    """Write each script named PACK/NAME to content/PACK/art/NAME.svg."""
    scripts, sprites = read_scripts(), read_sprites()
    for name in scripts:
        pack, _, stem = name.rpartition("/")
        if pack:
            path = CONTENT_DIRECTORY / pack / "art" / f"{stem}.svg"
            path.parent.mkdir(exist_ok=True)
            path.write_text(format_svg(Painter(name, scripts, sprites).image), "utf-8")


if __name__ == "__main__":
    write_art()
