"""Parse only those chapters of a long Markdown file that changed since it was last parsed."""

import pickle
import re
from dataclasses import fields
from functools import cache, partial
from io import BytesIO
from itertools import pairwise
from operator import attrgetter

from markdown_it.token import Token

from glitchpress.compiler.loading.cache import (
    compute_loader_version,
    read_cache_entry,
    write_cache_entry,
)
from glitchpress.compiler.markdown.parser import ParsedText, parse_markdown, parse_public_text

_MIN_CACHED_LENGTH = 20_000  # characters; a shorter text parses in a few milliseconds
_DEFINITION_HINTS = ("]:", "$[")  # a link, footnote or variable is visible in the whole file
_HEADING_PATTERN = re.compile(r"\n\n(##?) ")
_MIN_PIECE_COUNT = 3
_get_loader_version = cache(compute_loader_version)  # a book may have many long files
_get_token_fields = attrgetter(*(field.name for field in fields(Token)))


def _serialize_piece(piece: ParsedText) -> bytes:
    buffer = BytesIO()
    pickler = pickle.Pickler(buffer)
    # Calling the constructor loads twice as fast as setting each slot.
    pickler.dispatch_table = {Token: lambda token: (Token, _get_token_fields(token))}
    pickler.dump(piece)
    return buffer.getvalue()


def _split_at_headings(text: str) -> list[str]:
    """Split `text` before each `#` heading, or if it has few, before each `##` heading too."""
    if any(hint in text for hint in _DEFINITION_HINTS):
        return [text]
    headings = list(_HEADING_PATTERN.finditer(text))
    top_headings = [heading for heading in headings if heading[1] == "#"]
    if len(top_headings) >= _MIN_PIECE_COUNT:
        headings = top_headings
    offsets = [0, *(heading.start(1) for heading in headings), len(text)]
    return [text[start:end] for start, end in pairwise(offsets)]


class _PieceParser:
    """Parse pieces of text, unless `stored` holds their results."""

    def __init__(self, stored: dict[str, bytes]) -> None:
        self.used: dict[str, bytes] = {}
        self._stored = stored

    def parse_piece(self, text: str) -> ParsedText:
        if payload := self._stored.get(text):
            piece: ParsedText = pickle.loads(payload)
        else:
            piece = parse_public_text(text)
            payload = _serialize_piece(piece)
        self.used[text] = payload
        return piece

    def parse_text(self, text: str) -> ParsedText:
        """Return the same as `parse_public_text`."""
        result, line_offset = ParsedText([], []), 0
        for piece_text in _split_at_headings(text):
            if result.is_unterminated:  # the heading is inside a box or a code block, for example
                return self.parse_piece(text)
            piece = self.parse_piece(piece_text)
            for token in piece.tokens:
                if token.map:
                    token.map = [token.map[0] + line_offset, token.map[1] + line_offset]
            result.tokens.extend(piece.tokens)
            result.warnings.extend(
                (line + line_offset, message) for line, message in piece.warnings
            )
            result = result._replace(is_unterminated=piece.is_unterminated)
            line_offset += piece_text.count("\n")
        return result


def _parse_with_cache(file: str, text: str) -> ParsedText:
    key, version = f"tokens {file}", _get_loader_version()
    payload = read_cache_entry(key, version)
    stored = pickle.loads(payload) if payload else {}
    piece_parser = _PieceParser(stored)
    result = piece_parser.parse_text(text)
    if piece_parser.used != stored:
        write_cache_entry(key, version, pickle.dumps(piece_parser.used))
    return result


def parse_cached_markdown(text: str, file: str) -> list[Token]:
    """Return the same as `parse_markdown`."""
    if len(text) < _MIN_CACHED_LENGTH:
        return parse_markdown(text, file)
    return parse_markdown(text, file, partial(_parse_with_cache, file))
