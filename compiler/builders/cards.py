"""Build a deck of cards as a PDF, a calibration sheet or a PNG file for each face."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from glitchpress.compiler.builders.base import Artifact, BuildContext, Publication
from glitchpress.compiler.builders.card_options import MINIATURE_LAYOUTS, CardsOptions
from glitchpress.compiler.builders.metadata import MetadataOptions, apply_metadata
from glitchpress.compiler.builders.naming import (
    format_file_name,
    format_variant_suffix,
)
from glitchpress.compiler.cards.sizes import TOKEN_DPI, compute_pixel_size, parse_card_size
from glitchpress.compiler.games.registry import get_mission_generator
from glitchpress.compiler.views.paper import MM
from glitchpress.schemas.diagnostics import get_display_path
from glitchpress.schemas.library import Library
from glitchpress.schemas.text import format_count
lazy from glitchpress.compiler.builders.campaign_sources import open_campaign
lazy from glitchpress.compiler.cards.deck import CardSelection, Deck, build_deck
lazy from glitchpress.compiler.cards.design import DeckDesign, resolve_design
lazy from glitchpress.compiler.cards.miniature_sheets import (
    render_miniature_sheets,
    render_png_tokens,
)
lazy from glitchpress.compiler.cards.png_export import find_exported_faces, render_png_faces
lazy from glitchpress.compiler.cards.printing import (
    PrintOptions,
    render_calibration_sheet,
    render_deck,
)
lazy from glitchpress.compiler.pdf.finishing import prepare_for_printer
lazy from glitchpress.compiler.pdf.printers import get_printer

_DEFAULT_FACTORY = "gamecrafter"
_CARD_PRINTER = "drivethrucards"
_INSTRUCTIONS_BY_LAYOUT = {
    "sheet": "Print on one side at 100% (actual size), and cut along the lines.",
    "duplex": "Print on both sides at 100% (actual size), flipping on the {flip} edge. Cut from the"
    " front.\n  If the backs are off centre, measure the drift with --calibrate.",
    "fold": "Print on one side at 100% (actual size). Cut along the solid lines, fold on the dashed"
    " ones, and glue.",
    "single": "For a card printer: CMYK, 1/8 in of bleed, each card's back and then its front.",
    "standees": "Print on card at 100% (actual size). Cut along the solid lines, fold on the dashed"
    " ones,\n  and overlap the two tabs as a base.",
    "tokens": "Print at 100% (actual size), and cut or punch out the circles. For PNG files, give"
    " -o DIR.",
}
# These options are in the file name already, or suit the printer and leave the cards unchanged.
_UNNAMED_OPTIONS = ("kind", "layout", "mission", "paper", "margin", "flip", "back_offset", "font")


class CardsBuilder:
    """Build a deck for a home printer or a card factory."""

    options_type = CardsOptions

    def build_artifacts(
        self, library: Library, options: CardsOptions, context: BuildContext
    ) -> list[Artifact]:
        """Return PNG faces if a factory or a .png output is given, else one PDF."""
        output_suffix = context.output_path.suffix.lower() if context.output_path else ""
        is_png = bool(options.factory) or output_suffix == ".png"
        layout = options.resolve_layout(is_png=is_png)
        library = apply_metadata(library, MetadataOptions(theme=options.theme, font=options.font))
        if options.campaign:
            names = open_campaign(library, options.campaign, context).list_card_names(options.kind)
            options = replace(options, campaign=None, names=tuple(names))
        deck = _select_deck(library, options)
        design = DeckDesign(options.template, options.font_size, options.back_image)
        design = resolve_design(deck, design)
        is_gallery = deck.is_gallery and not design.back_image
        print_options = PrintOptions(
            layout=layout,
            size=parse_card_size(options.size),
            paper=options.paper,
            margin=options.margin * MM,
            flip=options.flip or "long",
            back_offset_mm=options.back_offset or (0, 0),
            portrait_backs=options.backs == "portrait" if options.backs else is_gallery,
            save_ink=options.save_ink,
            design=design,
        )
        if options.calibrate:
            return [_build_calibration_sheet(deck, print_options, context)]
        if layout == "tokens" and context.output_path and _is_png_target(context.output_path):
            return _build_png_tokens(deck, options.save_ink, context)
        if is_png:
            factory = options.factory or _DEFAULT_FACTORY
            return _build_png_faces(deck, print_options, factory, context)
        stem = _format_stem(deck) + format_variant_suffix(options, ignore=_UNNAMED_OPTIONS)
        if layout != "sheet":
            stem += f"-{layout}"
        path = context.resolve_output_path(f"{stem}.pdf", ".png")
        build_pdf = _build_miniature_pdf if layout in MINIATURE_LAYOUTS else _build_pdf
        return [build_pdf(deck, print_options, path)]

    def publish_artifacts(
        self, library: Library, publication: Publication, context: BuildContext
    ) -> list[Artifact]:
        """Return the fronts of the whole deck that `publication.argument` names."""
        options = CardsOptions(kind=publication.argument, paper=publication.paper)
        return self.build_artifacts(library, options, context)


def _select_deck(library: Library, options: CardsOptions) -> Deck:
    kind = options.kind
    if options.mission:
        generator = get_mission_generator(library)
        return generator.build_deck(library, kind, options.mission, options.copies)
    return build_deck(library, kind, CardSelection(options.names, options.filters, options.copies))


def _format_stem(deck: Deck) -> str:
    stem = f"{deck.id}-cards"
    is_standalone = deck.library.is_manuscript or deck.id == deck.library.packs[-1].id
    return stem if is_standalone else format_file_name(deck.library, stem)


def _build_pdf(deck: Deck, options: PrintOptions, path: Path) -> Artifact:
    rendered_deck = render_deck(deck, options)
    cards_text = format_count(deck.card_count, "card")
    if continuation_count := len(rendered_deck.fronts) - deck.card_count:
        cards_text += f" and {format_count(continuation_count, 'continuation')}"
    summary = f"{cards_text}, {options.size}, on {format_count(rendered_deck.page_count, 'page')}"
    pdf = rendered_deck.pdf
    if options.layout == "single":
        pdf = prepare_for_printer(pdf, get_printer(_CARD_PRINTER))
    else:
        summary += f" of {options.paper.title()}"
    instructions = _INSTRUCTIONS_BY_LAYOUT[options.layout].format(flip=options.flip)
    return Artifact(path, pdf, summary, instructions, source_regions=rendered_deck.source_regions)


def _build_miniature_pdf(deck: Deck, options: PrintOptions, path: Path) -> Artifact:
    pdf, page_count = render_miniature_sheets(deck, options)
    figures_text = format_count(deck.card_count, options.layout.removesuffix("s"))
    summary = f"{figures_text}, on {format_count(page_count, 'page')} of {options.paper.title()}"
    return Artifact(path, pdf, summary, _INSTRUCTIONS_BY_LAYOUT[options.layout])


def _is_png_target(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in ("", ".png")


def _build_calibration_sheet(deck: Deck, options: PrintOptions, context: BuildContext) -> Artifact:
    return Artifact(
        context.resolve_output_path("card-calibration.pdf"),
        render_calibration_sheet(deck.library.theme, options),
        "2 pages",
        f"Print on both sides at 100%, flipping on the {options.flip} edge, and read the back.",
    )


def _resolve_face_location(default_name: str, context: BuildContext) -> tuple[Path, str]:
    """Return the directory and file name prefix: `-o deck.png` gives the prefix `deck-`."""
    output_path = context.output_path
    if output_path and output_path.suffix and not output_path.is_dir():
        path = context.resolve_output_path("face.png")
        return path.parent, f"{path.stem}-"
    return output_path or context.output_directory / default_name, ""


def _build_png_faces(
    deck: Deck, options: PrintOptions, factory: str, context: BuildContext
) -> list[Artifact]:
    back_count = deck.card_count if options.portrait_backs else 1
    images = context.track_progress(
        render_png_faces(deck, options, factory), deck.card_count + back_count, "Drawing"
    )
    width, height = compute_pixel_size(options.size, factory)
    return _create_png_artifacts(
        images,
        _resolve_face_location(f"{_format_stem(deck)}-{factory}", context),
        f"each {width} × {height} pixels",
        f"For {factory}: RGB at 300 dpi, bleed included.",
    )


def _build_png_tokens(deck: Deck, save_ink: bool, context: BuildContext) -> list[Artifact]:
    return _create_png_artifacts(
        context.track_progress(render_png_tokens(deck, save_ink), deck.card_count, "Drawing"),
        _resolve_face_location(f"{_format_stem(deck)}-tokens", context),
        f"at {TOKEN_DPI} pixels for each map square",
        "For a virtual tabletop: each token is transparent outside its circle.",
    )


def _create_png_artifacts(
    images: Iterable[tuple[str, bytes]],
    location: tuple[Path, str],
    size_text: str,
    instructions: str,
) -> list[Artifact]:
    """Return an artifact for each image. The first reports them all and removes earlier ones."""
    directory, prefix = location
    faces = [
        Artifact(directory / f"{prefix}{name}", data, is_reported=False) for name, data in images
    ]
    stale_paths = set(find_exported_faces(directory, prefix)) - {face.path for face in faces}
    if stale_paths:
        instructions += f" Removed {format_count(len(stale_paths), 'face')} of an earlier deck."
    faces[0] = replace(
        faces[0],
        summary=f"and {len(faces) - 1:,} more in {get_display_path(directory)}, {size_text}",
        instructions=instructions,
        is_reported=True,
        stale_paths=tuple(stale_paths),
    )
    return faces
