"""Measure styled text and break it into lines. Text is never clipped or parsed as markup."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import inf
from operator import itemgetter
from typing import Literal, NamedTuple, Self

from glitchpress.compiler.canvas.decorated_font import decorate_font
from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.fonts import FontSet, RunFont, TextRun
from glitchpress.compiler.canvas.scripts import (
    find_unspaced_breaks,
    has_right_to_left,
    has_unspaced_script,
    is_right_to_left,
)
from glitchpress.compiler.views.emoji import split_graphemes
from glitchpress.compiler.views.spans import Span, Spans
from glitchpress.schemas.theme import Color, FontRole
lazy from glitchpress.compiler.canvas.bidi_order import reorder_runs

_INLINE_MONO_SCALE = 0.92  # a monospaced font looks larger than the surrounding text
_MAX_UNBROKEN_MONO_LENGTH = 12  # keeps a check such as INT DR 8 on one line
_WIDTH_TOLERANCE = 0.01
_ALIGN_FRACTIONS = {"left": 0, "center": 0.5, "right": 1}
# Spaces, a word without a hyphen, one up to a hyphen between letters, or the rest of a word.
_TOKEN_PATTERN = re.compile(r" +|[^ -]++ |[^ -]*[^\W\d]-+(?=[^\W\d])|[^ ]+ ?")
_BREAKING_SPACE_PATTERN = re.compile(r"[^\S\n\xa0]")


class TextStyle(NamedTuple):
    """Hold the font, color and paragraph settings of a `Text`."""

    size: float
    font: FontRole = "text"
    bold: bool = False
    italic: bool = False
    color: Color = "ink"
    leading: float = 1.22
    align: Literal["left", "center", "right"] = "left"
    min_mono_size: float = 6  # inline monospaced text is scaled down, but not below this


type Fragment = tuple[RunFont, bool, str, float]  # font, is inline mono, text, width in ems

_get_fragment_style = itemgetter(0, 1)
_get_fragment_text = itemgetter(2)


class Word(NamedTuple):
    """Hold the fragments between two line-break opportunities."""

    fragments: tuple[Fragment, ...]
    trailing_space: tuple[Fragment, ...] = ()  # dropped at the end of a line
    ends_line: bool = False


def _normalize_spaces(text: str) -> str:
    if text.isascii():
        return text.replace("\t", " ")
    return _BREAKING_SPACE_PATTERN.sub(" ", text)


@lru_cache(maxsize=256)
def _measure_space(font: RunFont, is_inline_mono: bool) -> tuple[Fragment]:
    return ((font, is_inline_mono, " ", font.measure_text(" ")),)


@lru_cache(maxsize=16_384)
def _measure_token(font: RunFont, is_inline_mono: bool, token: str) -> Word:
    text = token.rstrip(" ")
    fragments = ((font, is_inline_mono, text, font.measure_text(text)),) if text else ()
    return Word(fragments, _measure_space(font, is_inline_mono) if text != token else ())


def measure_words(fonts: FontSet, content: str | Spans, style: TextStyle) -> list[Word]:
    """Split `content` into words measured in ems, so that the result serves any font size."""
    words: list[Word] = []
    fragments: list[Fragment] = []

    def add_run(font: RunFont, text: str, is_inline_mono: bool) -> None:
        is_unbroken = is_inline_mono and len(text) <= _MAX_UNBROKEN_MONO_LENGTH
        for token in [text] if is_unbroken else _TOKEN_PATTERN.findall(text):
            word = _measure_token(font, is_inline_mono, token)
            if not token.endswith((" ", "-")):
                fragments.extend(word.fragments)
            elif fragments:
                words.append(Word((*fragments, *word.fragments), word.trailing_space))
                fragments.clear()
            elif word.fragments:
                words.append(word)
            elif words and not words[-1].ends_line:  # a space after a hyphen
                words[-1] = words[-1]._replace(trailing_space=word.trailing_space)

    spans = (Span(content),) if isinstance(content, str) else content
    for span in spans:
        role: FontRole = "mono" if span.mono else style.font
        is_inline_mono = span.mono and style.font != "mono"
        bold = span.bold or style.bold
        italic = span.italic != style.italic and not span.mono  # emphasis in italics is upright
        for index, paragraph in enumerate(_normalize_spaces(span.text).split("\n")):
            if index > 0:
                words.append(Word(tuple(fragments), ends_line=True))
                fragments.clear()
            for font, text in fonts.split_by_font(paragraph, role, bold, italic):
                run_font = decorate_font(font, span.decorations) if span.decorations else font
                add_run(run_font, text, is_inline_mono)
    if fragments:
        words.append(Word(tuple(fragments)))
    if any(has_unspaced_script(span.text) for span in spans):
        return [part for word in words for part in _split_unspaced_word(word)]
    return words


def _split_unspaced_word(word: Word) -> Iterator[Word]:
    """Split `word` at the line-break opportunities of Chinese, Japanese and Thai."""
    breaks = find_unspaced_breaks("".join(text for _, _, text, _ in word.fragments))
    fragments: list[Fragment] = []
    offset = 0
    for font, is_inline_mono, text, _ in word.fragments:
        cuts = [index for index in range(1, len(text)) if offset + index in breaks]
        for start, end in pairwise([0, *cuts, len(text)]):
            if offset + start in breaks:
                yield Word(tuple(fragments))
                fragments.clear()
            part = text[start:end]
            fragments.append((font, is_inline_mono, part, font.measure_text(part)))
        offset += len(text)
    yield word._replace(fragments=tuple(fragments))


class Line(NamedTuple):
    """Hold the runs of one line and their total width."""

    runs: list[TextRun]
    width: float
    is_right_to_left: bool = False


def _join_fragments(fragments: list[Fragment], size: float, mono_size: float) -> list[TextRun]:
    """Join consecutive fragments that have one font and size."""
    return [
        (font, mono_size if is_inline_mono else size, "".join(map(_get_fragment_text, group)))
        for (font, is_inline_mono), group in groupby(fragments, _get_fragment_style)
    ]


def _break_lines(words: list[Word], width: float, style: TextStyle) -> Iterator[Line]:
    size = style.size
    mono_size = max(size * _INLINE_MONO_SCALE, min(size, style.min_mono_size))
    max_width = width + _WIDTH_TOLERANCE
    line_fragments: list[Fragment] = []
    line_width = 0.0
    pending_space: tuple[Fragment, ...] = ()

    def try_append(fragments: tuple[Fragment, ...], limit: float) -> bool:
        nonlocal line_width
        new_width = line_width
        for _, is_inline_mono, _, em_width in fragments:
            new_width += em_width * (mono_size if is_inline_mono else size)
        if new_width > limit:
            return False
        line_fragments.extend(fragments)
        line_width = new_width
        return True

    def flush_line() -> Line:
        nonlocal line_width
        line = Line(_join_fragments(line_fragments, size, mono_size), line_width)
        line_fragments.clear()
        line_width = 0
        return line

    def break_word(word: Word) -> Iterator[Line]:
        for character in _split_into_characters(word):
            if not try_append((character,), width if line_fragments else inf):
                yield flush_line()
                try_append((character,), inf)

    for word in words:
        fragments, trailing_space, ends_line = word
        if not (line_fragments and try_append(pending_space + fragments, max_width)):
            if line_fragments:
                yield flush_line()
            if not try_append(fragments, max_width):
                yield from break_word(word)
        pending_space = trailing_space
        if ends_line:
            yield flush_line()
    if line_fragments:
        yield flush_line()


def _split_into_characters(word: Word) -> Iterator[Fragment]:
    for font, is_inline_mono, text, _ in word.fragments:
        for character in split_graphemes(text):
            yield font, is_inline_mono, character, font.measure_text(character)


def _reorder_lines(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """Return `lines` in display order, if they have right-to-left text."""
    text = "".join([run[2] for line in lines for run in line.runs])
    if not has_right_to_left(text):
        return lines
    direction = is_right_to_left(text)
    return tuple(Line(reorder_runs(line.runs, direction), line.width, direction) for line in lines)


class Text(NamedTuple):
    """Hold text that is broken into lines of at most `width`."""

    lines: tuple[Line, ...]
    width: float
    style: TextStyle

    @staticmethod
    @lru_cache(maxsize=1024)  # sheets of one type share most of their text
    def from_content(fonts: FontSet, content: str | Spans, width: float, style: TextStyle) -> Text:
        """Lay out `content`. A string prints literally; use `parse_spans` for markup."""
        return Text.from_words(measure_words(fonts, content, style), width, style)

    @classmethod
    def from_words(cls, words: list[Word], width: float, style: TextStyle) -> Self:
        """Lay out measured `words`, breaking between characters only if one exceeds `width`."""
        return cls(_reorder_lines(tuple(_break_lines(words, width, style))), width, style)

    @staticmethod
    @lru_cache(maxsize=1024)
    def shrink_to_fit(
        fonts: FontSet,
        content: str | Spans,
        width: float,
        style: TextStyle,
        min_size: float,
        max_lines: int = 1,
    ) -> Text:
        """Reduce the font size until whole words fit `max_lines`; at `min_size`, wrap instead."""
        words = measure_words(fonts, content, style)
        size = style.size
        for word in words:
            if word_ems := sum(em_width for _, _, _, em_width in word.fragments):
                size = min(size, width / word_ems)
        size = max(min_size, size)
        while True:
            text = Text.from_words(words, width, style._replace(size=size))
            if len(text.lines) <= max_lines or size <= min_size:
                return text
            size = max(min_size, size * 0.95)

    @property
    def line_height(self) -> float:
        """Return the distance between baselines."""
        return self.style.size * self.style.leading

    @property
    def height(self) -> float:
        """Return the height of all lines."""
        return len(self.lines) * self.line_height

    @property
    def used_width(self) -> float:
        """Return the width of the longest line."""
        return max((line.width for line in self.lines), default=0)

    @property
    def is_right_to_left(self) -> bool:
        """Return whether the lines start at the right edge."""
        return bool(self.lines) and self.lines[0].is_right_to_left

    def align_left(self) -> Self:
        """Return this text at the left edge in either direction, for content that follows it."""
        return self._replace(width=self.used_width) if self.is_right_to_left else self

    def position_lines(self, x: float, top: float) -> Iterator[tuple[float, float, list[TextRun]]]:
        """Yield (left, baseline, runs) for each line."""
        align_fraction = _ALIGN_FRACTIONS[self.style.align]
        if self.is_right_to_left and self.style.align == "left":
            align_fraction = 1
        line_height = self.line_height
        first_baseline = top + line_height / 2 + self.style.size * 0.33
        for index, line in enumerate(self.lines):
            left = x + (self.width - line.width) * align_fraction
            yield left, first_baseline + index * line_height, line.runs

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw all lines."""
        document.draw_text_lines(self.position_lines(x, top), self.style.color)

    def split(self, available_height: float) -> tuple[Text, Text] | None:
        """Split between lines, or return None if either part would be empty."""
        line_count = int(available_height / self.line_height + 1e-6)
        if not 0 < line_count < len(self.lines):
            return None
        head, tail = self.lines[:line_count], self.lines[line_count:]
        return self._replace(lines=head), self._replace(lines=tail)


def measure_unwrapped_width(fonts: FontSet, text: str, style: TextStyle) -> float:
    """Return the width that `text` needs to avoid wrapping."""
    return Text.from_content(fonts, text, inf, style).used_width
