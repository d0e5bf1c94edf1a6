"""Validate the options of a deck of cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from glitchpress.compiler.builders.option_types import (
    Choice,
    NumberRange,
    Repeated,
    create_option_error,
    is_number,
    normalize_fields,
    parse_count,
    parse_flag,
    parse_input_file,
    parse_paper,
    parse_text,
    refuse_overridden_fields,
)
from glitchpress.compiler.cards.sizes import FACTORY_BLEEDS, MAX_BACK_OFFSET_MM, parse_card_size
from glitchpress.compiler.loading.bundled import list_theme_names
from glitchpress.compiler.views.paper import HOME_MARGIN, MM
from glitchpress.schemas.diagnostics import RequestError
lazy from glitchpress.compiler.cards.printing import CardLayout
lazy from glitchpress.compiler.loading.images import ImageError, validate_image

CARD_LAYOUTS = ("sheet", "duplex", "fold", "single", "standees", "tokens")
MINIATURE_LAYOUTS = ("standees", "tokens")
CARD_TEMPLATES = ("classic", "full-art", "text")
MIN_CARD_FONT_SIZE, MAX_CARD_FONT_SIZE = 6.5, 36
CARD_BACKS = ("portrait", "same")
DUPLEX_FLIPS = ("long", "short")
DEFAULT_CARD_SIZE = "poker"
DEFAULT_MARGIN_MM = HOME_MARGIN / MM
MIN_MARGIN_MM, MAX_MARGIN_MM = 4, 30


def _parse_back_offset(name: str, value: object) -> tuple[float, float]:
    """Return the offset that `"2,-1.5"` or `(2, -1.5)` gives, in millimeters."""
    expected = "millimeters right and down, such as 2,-1.5"
    match value:
        case str():
            right_text, _, down_text = value.replace("mm", "").partition(",")
            try:
                right, down = float(right_text), float(down_text or 0)
            except ValueError:
                raise create_option_error(name, value, expected) from None
        case [first, second] if is_number(first) and is_number(second):
            right, down = first, second
        case _:
            raise create_option_error(name, value, expected)
    if not (abs(right) <= MAX_BACK_OFFSET_MM and abs(down) <= MAX_BACK_OFFSET_MM):
        expected = f"from -{MAX_BACK_OFFSET_MM} to {MAX_BACK_OFFSET_MM} mm on each axis"
        raise create_option_error(name, value, expected)
    return right, down


def _parse_filter(name: str, value: object) -> tuple[str, str]:
    """Return the field and value that `"essence=blue"` or `("essence", "blue")` gives."""
    match value:
        case str() if "=" in value:
            field, _, field_value = value.partition("=")
            return field.strip(), field_value.strip()
        case [str() as key, str() | int() | float() as expected_value]:
            return key, str(expected_value)
    raise create_option_error(name, value, "FIELD=VALUE, such as essence=blue")


def _parse_filters(name: str, value: object) -> tuple[tuple[str, str], ...]:
    items = list(value.items()) if isinstance(value, Mapping) else value
    return Repeated(_parse_filter)(name, items)


def _parse_image(name: str, value: object) -> Path:
    path = parse_input_file(name, value)
    try:
        validate_image(path)
    except ImageError as error:
        raise RequestError(f"The image '{path}' {error}.") from None
    return path


@dataclass(frozen=True, slots=True, kw_only=True)
class CardsOptions:
    """Hold the options of `glitchpress cards`."""

    kind: str
    names: tuple[str, ...] = ()
    ranks: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    where: tuple[tuple[str, str], ...] = ()
    mission: Path | None = None
    campaign: Path | None = None
    copies: int = 1
    size: str = DEFAULT_CARD_SIZE
    layout: str | None = None
    paper: str = "a4"
    margin: float = DEFAULT_MARGIN_MM
    flip: Literal["long", "short"] | None = None
    back_offset: tuple[float, float] | None = None
    calibrate: bool = False
    backs: str | None = None
    save_ink: bool = False
    factory: str | None = None
    font: Path | None = None
    theme: str | None = None
    template: Literal["classic", "full-art", "text"] | None = None
    font_size: float | None = None
    back_image: Path | None = None

    def __post_init__(self) -> None:
        normalize_fields(
            self,
            kind=parse_text,
            names=Repeated(parse_text),
            ranks=Repeated(parse_text),
            tags=Repeated(parse_text),
            where=_parse_filters,
            mission=parse_input_file,
            campaign=parse_input_file,
            copies=parse_count,
            size=parse_text,
            layout=Choice(CARD_LAYOUTS),
            paper=parse_paper,
            margin=NumberRange(MIN_MARGIN_MM, MAX_MARGIN_MM),
            flip=Choice(DUPLEX_FLIPS),
            back_offset=_parse_back_offset,
            calibrate=parse_flag,
            backs=Choice(CARD_BACKS),
            save_ink=parse_flag,
            factory=Choice(FACTORY_BLEEDS),
            font=parse_input_file,
            theme=Choice(list_theme_names()),
            template=Choice(CARD_TEMPLATES),
            font_size=NumberRange(MIN_CARD_FONT_SIZE, MAX_CARD_FONT_SIZE),
            back_image=_parse_image,
        )
        parse_card_size(self.size)
        self.resolve_layout(is_png=bool(self.factory))
        if self.back_image and self.backs == "portrait":
            raise RequestError("--back-image replaces every back. Remove --backs portrait.")
        card_values = self.template, self.font_size, self.back_image, self.backs, self.factory
        has_card_options = any(card_values) or self.size != DEFAULT_CARD_SIZE
        if self.layout in MINIATURE_LAYOUTS and has_card_options:
            raise RequestError(
                "--size, --template, --font-size, --backs, --back-image and --for apply to cards,"
                f" not to --layout {self.layout}."
            )
        refuse_overridden_fields(self, "campaign", ("mission", "names"))
        if self.mission and self.is_subset:
            raise RequestError("--mission chooses the cards itself. To change them, edit its file.")

    @property
    def filters(self) -> list[tuple[str, str]]:
        """Return `where`, `ranks` and `tags` as pairs of field and value."""
        rank_filters = [("rank", rank) for rank in self.ranks]
        tag_filters = [("tags", tag) for tag in self.tags]
        return [*self.where, *rank_filters, *tag_filters]

    @property
    def is_subset(self) -> bool:
        return bool(self.names or self.filters)

    def resolve_layout(self, *, is_png: bool) -> CardLayout:
        """Return the layout. An option that applies to only one layout selects that layout."""
        is_duplex = bool(self.calibrate or self.flip or self.back_offset)
        if is_png and self.layout not in (None, "single", "tokens"):
            raise RequestError(
                f"PNG files hold one face each, so they cannot have --layout {self.layout}."
            )
        if is_duplex and (is_png or self.layout not in (None, "duplex")):
            raise RequestError("--flip, --back-offset and --calibrate are for --layout duplex.")
        if self.layout in MINIATURE_LAYOUTS:
            return "tokens" if self.layout == "tokens" else "standees"
        if is_png or self.layout == "single":
            return "single"
        if is_duplex or self.layout == "duplex":
            return "duplex"
        if self.layout is None and self.back_image:
            return "duplex"
        if self.layout == "sheet" and self.back_image:
            raise RequestError("--layout sheet has no backs. Use --back-image with another layout.")
        return "fold" if self.layout == "fold" else "sheet"
