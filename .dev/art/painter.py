"""Rasterize the drawing scripts that README.md in this directory describes."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import batched

from PIL import Image, ImageChops, ImageDraw, ImageOps

# A pixel's value is the character code of its color's letter; 0 is transparent.
PALETTE = {
    "w": "#ffffff", "i": "#c9ecf8", "l": "#fbd0e7", "t": "#7fd1ec", "p": "#f080bc",
    "g": "#a9adc4", "c": "#00a3d9", "m": "#e0007a", "s": "#5d6185", "b": "#0a5f86",
    "r": "#8a0a52", "n": "#27274a", "k": "#16161a",
}  # fmt: skip
_SHADOW_COLORS = dict(zip("wiltpgcmsbrnk", "itpcmsbrnnnkk", strict=True))
_SPRITE_COLORS = str.maketrans("#+~.", "kmc\0")
# Each glyph is five rows of three pixels, and each octal digit is one row.
_GLYPH_ROWS = (
    "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 "
    "65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216 "
    "55711 74616 34757 71222 75757 75716 22202 61202 02720 51245 00000"
)
_GLYPHS = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?+%_", _GLYPH_ROWS.split(), strict=True))


@dataclass(frozen=True)
class Script:
    """Hold the size in pixels and the commands of one drawing."""

    size: tuple[int, int]
    commands: list[list[str]]


def select_pixels(image: Image.Image, colors: str) -> Image.Image:
    """Return the mask of the pixels of `image` that have one of `colors`."""
    return image.point([255 if chr(value) in colors else 0 for value in range(256)])


def _translate_mask(mask: Image.Image, x: int, y: int) -> Image.Image:
    return mask.crop((-x, -y, mask.width - x, mask.height - y))


def dilate_mask(mask: Image.Image) -> Image.Image:
    """Return `mask` extended by one pixel in four directions."""
    result = mask
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        result = ImageChops.lighter(result, _translate_mask(mask, x, y))
    return result


def _select_opaque(image: Image.Image) -> Image.Image:
    return select_pixels(image, "".join(PALETTE))


class Painter:
    """Run one script at `scale` pixels per unit."""

    def __init__(
        self, name: str, scripts: Mapping[str, Script], sprites: Mapping[str, str], scale: float = 1
    ) -> None:
        self.scripts, self.sprites, self.scale = scripts, sprites, scale
        self.random = random.Random(name)
        width, height = scripts[name].size
        self.image = Image.new("L", (round(width * scale), round(height * scale)))
        for command in scripts[name].commands:
            self._run_command(command, 0, 0)

    def _run_command(self, command: Sequence[str], x: float, y: float) -> None:
        match command:
            case ["repeat", count, step_x, step_y, *body]:
                for index in range(int(count)):
                    self._run_command(body, x + index * float(step_x), y + index * float(step_y))
            case ["use", name, center, bottom, *options]:
                self._paste_drawing(name, x + float(center), y + float(bottom), options)
            case ["text", color, left, top, text]:
                self._draw_text(color, x + float(left), y + float(top), text)
            case ["noise", colors, *numbers]:
                self._draw_noise(colors, *map(int, numbers))
            case ["shift", top, height, distance]:
                box = (0, int(top), self.image.width, int(top) + int(height))
                self.image.paste(ImageChops.offset(self.image.crop(box), int(distance), 0), box)
            case ["mirror"]:
                box = (self.image.width // 2, 0, *self.image.size)
                self.image.paste(ImageOps.mirror(self.image).crop(box), box)
            case [shape, color, *numbers]:
                self._fill_mask(self._create_mask(shape, list(map(float, numbers)), x, y), color)

    def _create_mask(self, shape: str, numbers: list[float], x: float, y: float) -> Image.Image:
        def to_pixels(coordinates: Sequence[float]) -> list[tuple[int, int]]:
            pairs = batched(coordinates, 2, strict=True)
            return [(round((x + a) * self.scale), round((y + b) * self.scale)) for a, b in pairs]

        mask = Image.new("L", self.image.size)
        draw = ImageDraw.Draw(mask)
        match shape, numbers:
            case "rect", [left, top, width, height]:
                start, end = to_pixels((left, top, left + width, top + height))
                mask.paste(255, (*start, max(end[0], start[0] + 1), max(end[1], start[1] + 1)))
            case "ellipse" | "ring", [center_x, center_y, radius_x, radius_y]:
                start = center_x - radius_x, center_y - radius_y
                box = to_pixels((*start, center_x + radius_x, center_y + radius_y))
                draw.ellipse(box, fill=255 if shape == "ellipse" else None, outline=255)
            case "polygon", coordinates:
                draw.polygon(to_pixels(coordinates), fill=255)
            case "line", [width, *coordinates]:
                draw.line(to_pixels(coordinates), 255, max(1, round(width * self.scale)), "curve")
            case _:
                raise ValueError(f"Invalid command: {shape} {numbers}")
        return mask

    def _fill_mask(self, mask: Image.Image, color: str) -> None:
        if color.isupper():
            self.image.paste(ord("k"), mask=dilate_mask(mask))
            self.image.paste(ord(_SHADOW_COLORS[color.lower()]), mask=mask)
            left, _, right, _ = mask.getbbox() or (0, 0, 0, 0)
            shadow_width = min(4, 1 + (right - left) // 10)
            mask = ImageChops.darker(mask, _translate_mask(mask, -shadow_width, -1))
        self.image.paste(0 if color == "-" else ord(color.lower()), mask=mask)

    def _draw_text(self, color: str, left: float, top: float, text: str) -> None:
        for index, character in enumerate(text):
            for row, digit in enumerate(_GLYPHS[character]):
                for column in range(3):
                    if int(digit) & (4 >> column):
                        box = [4 * index + column, row, 1, 1]
                        self._fill_mask(self._create_mask("rect", box, left, top), color)

    def _draw_noise(
        self, colors: str, count: int, left: int, top: int, width: int, height: int, length: int
    ) -> None:
        for _ in range(count):
            size = [self.random.randint(1, length), self.random.randint(1, min(2, length))]
            x, y = left + self.random.randrange(width), top + self.random.randrange(height)
            mask = self._create_mask("rect", [0, 0, *size], x, y)
            self._fill_mask(mask, self.random.choice(colors))

    def _draw_sprite(self, name: str, scale: float) -> Image.Image:
        """Return a record's sprite with a white border, which separates it from any background."""
        rows = self.sprites[name].translate(_SPRITE_COLORS).split()
        image = Image.frombytes("L", (len(rows[0]), len(rows)), "".join(rows).encode())
        image = ImageOps.scale(image.crop(image.getbbox()), scale, Image.Resampling.NEAREST)
        image = ImageOps.expand(image, 2)
        bordered = Image.new("L", image.size)
        bordered.paste(ord("w"), mask=dilate_mask(_select_opaque(image)))
        ImageDraw.floodfill(bordered, (0, 0), 1)
        bordered.paste(ord("w"), mask=select_pixels(bordered, "\0"))
        bordered.paste(image, mask=_select_opaque(image))
        return bordered

    def _paste_drawing(self, name: str, center: float, bottom: float, options: list[str]) -> None:
        factors = [float(option[1:]) for option in options if option.startswith("x")]
        scale = self.scale * (factors[0] if factors else 1)
        if name in self.scripts:
            image = Painter(name, self.scripts, self.sprites, scale).image
        else:
            image = self._draw_sprite(name, scale)
        if "flip" in options:
            image = ImageOps.mirror(image)
        mask = _select_opaque(image)
        for old, new in (option.split(">") for option in options if ">" in option):
            table = str.maketrans(old, new) if old else dict.fromkeys(range(256), ord(new))
            image = image.point([table.get(value, value) for value in range(256)])
        left = round(center * self.scale) - image.width // 2
        self.image.paste(image, (left, round(bottom * self.scale) - image.height), mask)
