"""Reorder the runs of a line for display, by the Unicode bidirectional algorithm."""

from collections.abc import Sequence
from itertools import groupby
from unicodedata import bidirectional

from bidi import algorithm, get_display

from glitchpress.compiler.canvas.decorated_font import DecoratedFont, decorate_font
from glitchpress.compiler.canvas.fonts import Font, TextRun
from glitchpress.compiler.views.font_metrics import FontMetrics

type _LeveledRun = tuple[int, TextRun]


def _resolve_levels(text: str, is_right_to_left: bool) -> list[int]:
    """Return the embedding level of each character. Odd levels run from right to left."""
    # Explicit formatting characters are already removed, apart from the joiners (BN).
    indexes = [index for index, character in enumerate(text) if bidirectional(character) != "BN"]
    storage = algorithm.get_empty_storage()
    storage["base_level"] = int(is_right_to_left)
    storage["base_dir"] = "R" if is_right_to_left else "L"
    algorithm.get_embedding_levels("".join(text[index] for index in indexes), storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    characters_by_index = dict(zip(indexes, storage["chars"], strict=True))
    levels, level = [], int(is_right_to_left)
    for index in range(len(text)):
        if index in characters_by_index:
            level = characters_by_index[index]["level"]
        levels.append(level)
    return levels


def _reverse_run(run: TextRun) -> TextRun:
    font, size, text = run
    if isinstance(font, DecoratedFont):
        base_font, text = _reverse_text(font.base_font, text)
        return decorate_font(base_font, font.tags), size, text
    font, text = _reverse_text(font, text)
    return font, size, text


def _reverse_text(font: Font, text: str) -> tuple[Font, str]:
    if isinstance(font, FontMetrics):  # spaces and punctuation, of which brackets are mirrored
        return font, str(get_display(text, base_dir="R"))
    return font.right_to_left, text


def _reverse_sequences(runs: list[_LeveledRun], min_level: int) -> list[_LeveledRun]:
    """Reverse each sequence of `runs` whose levels are at least `min_level`."""
    reordered: list[_LeveledRun] = []
    for is_reversed, group in groupby(runs, lambda item: item[0] >= min_level):
        sequence = list(group)
        reordered += reversed(sequence) if is_reversed else sequence
    return reordered


def reorder_runs(runs: Sequence[TextRun], is_right_to_left: bool) -> list[TextRun]:
    """Return `runs` from left to right, in a paragraph of the given direction."""
    levels = iter(_resolve_levels("".join(text for _, _, text in runs), is_right_to_left))
    leveled_runs: list[_LeveledRun] = []
    for font, size, text in runs:
        for level, characters in groupby(text, lambda _: next(levels)):
            run = font, size, "".join(characters)
            leveled_runs.append((level, _reverse_run(run) if level % 2 else run))
    for min_level in range(max((level for level, _ in leveled_runs), default=0), 0, -1):
        leveled_runs = _reverse_sequences(leveled_runs, min_level)
    return [run for _, run in leveled_runs]
