"""Remove comments and hidden elements before parsing, since they can span any blocks.

This module does not import markdown-it, so record text can use it without that cost.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from glitchpress.compiler.markdown.html_tags import TAG_PATTERN, parse_tag

_HINT_PATTERN = re.compile(r"<[!A-Za-z]|%%|\{[%:/>]|\]: ")
_SCAN_PATTERN = re.compile(
    r"(?:^|(?=[\\`<%{]))"  # rejects most offsets without trying each alternative
    r"(?:^[ \t>]*+(?:[-*+] |\d+[.)] )?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?P<info>.*)"
    r"|\\[\\`%<{]|(?P<code>`++)|(?P<html><!--)|(?P<percent>%%)"
    r"|(?P<liquid>\{%-?\s*comment\s*-?%\})|(?P<kramdown>\{::comment\})"
    r"|(?P<liquid_line>\{%-?\s*#)|(?P<mdx>\{/\*)|(?P<critic>\{>>)"
    r"|^[ \t]*+(?P<definition>\[(?://|comment)\]: (?:#|<>)(?=\s))"
    rf"|(?P<tag>{TAG_PATTERN.pattern}))",
    re.MULTILINE,
)
_CLOSING_PATTERNS = {
    "html": re.compile(r"--!?>"),
    "percent": re.compile("%%"),
    "liquid": re.compile(r"\{%-?\s*endcomment\s*-?%\}"),
    "liquid_line": re.compile(r"%\}"),
    "mdx": re.compile(r"\*/\}"),
    "critic": re.compile(r"<<\}"),
    "definition": re.compile("$", re.MULTILINE),
    "kramdown": re.compile(r"\{:/(?:comment)?\}"),
}
_HTML_COMMENT_PATTERN = re.compile("<!--")
_BLANK_LINE_PATTERN = re.compile(r"\n[ \t>]*+(?=\n)|\Z")
# A code span ends with its block, so it cannot reach into the next list item, row or heading.
_BLOCK_BOUNDARY_PATTERN = re.compile(r"\n[ \t>]*+(?=[\n|#<]|%%|[-*+] |\d+[.)] )|\Z")
_MARKUP_FENCE_PATTERN = re.compile(r"\s*(?:ad-|\{=html\}|statblock)")
_NON_TEXT_TAGS = ("script", "style", "template", "head")


class PublicText(NamedTuple):
    """Hold a text without its private parts."""

    text: str
    source_lines: list[int]  # the 0-based source line of each line; empty if none was removed
    warnings: list[tuple[int, str]]  # 0-based source line, message


class _Scanner:
    """Find the private ranges of a text in one pass that skips code."""

    def __init__(self, text: str, *, is_vault: bool) -> None:
        self.text = text
        self.is_vault = is_vault
        self.warnings: list[tuple[int, str]] = []  # offset, message
        self._matches: dict[re.Pattern[str], list[re.Match[str]]] = {}
        self._closing_fences: set[int] = set()

    def _find_next(self, pattern: re.Pattern[str], offset: int) -> re.Match[str] | None:
        """Search through an index, so that many unclosed openers take linear time."""
        if pattern not in self._matches:
            self._matches[pattern] = list(pattern.finditer(self.text))
        matches = self._matches[pattern]
        index = bisect_left(matches, offset, key=re.Match.start)
        return matches[index] if index < len(matches) else None

    def _find_offset(self, pattern: re.Pattern[str], offset: int) -> int:
        match = self._find_next(pattern, offset)
        return match.start() if match else len(self.text)

    @cached_property
    def _element_ends(self) -> dict[int, int]:
        """Map the offset of each start tag to the offset after its end tag."""
        ends = {}
        open_tags = defaultdict[str, list[int]](list)
        for tag in TAG_PATTERN.finditer(self.text):
            stack = open_tags[tag["name"].lower()]
            if not tag["slash"]:
                stack.append(tag.start())
            elif stack:
                ends[stack.pop()] = tag.end()
        return ends

    def _skip_fence(self, opening: re.Match[str]) -> int:
        if opening.start() in self._closing_fences:
            return opening.end()
        marker = opening["fence"]
        pattern = re.compile(rf"^[ \t>]*+{marker[0]}{{{len(marker)},}}+[ \t]*$", re.MULTILINE)
        closing = self._find_next(pattern, opening.end())
        if closing and not _MARKUP_FENCE_PATTERN.match(opening["info"]):
            return closing.end()
        if closing:
            self._closing_fences.add(closing.start())
        return opening.end("fence")

    def _skip_code_span(self, opening: re.Match[str]) -> int:
        closing = self._find_next(re.compile(f"(?<!`)`{{{len(opening[0])}}}(?!`)"), opening.end())
        if closing and closing.start() < self._find_offset(_BLOCK_BOUNDARY_PATTERN, opening.end()):
            return closing.end()
        return opening.end()

    def _get_context(self, match: re.Match[str]) -> str:
        """Return `match` with two characters on each side."""
        before = self.text[max(0, match.start() - 2) : match.start()].rjust(2, "\n")
        return before + self.text[match.start() : match.end() + 2].ljust(4, "\n")

    def _is_percent_text(self, opening: re.Match[str], closing: re.Match[str] | None) -> bool:
        """Return whether `opening` is a sign in the text, as in `50 %% 7` or `5%% or 6%%`."""
        first = self._get_context(opening)
        follows_number = bool(re.match(r"(?:\d |.\d)%%[\s.,;)]", first, re.DOTALL))
        if not follows_number and not re.match(r"\S %% \S", first):
            return False
        if not closing:
            return True
        if self.is_vault:
            return False
        second = self._get_context(closing)
        if closing.start() > self._find_offset(_BLANK_LINE_PATTERN, opening.end()):
            return follows_number or second[4] != "\n"
        return follows_number and bool(re.match(r"\d %% \S|.\d%%|.\s%%\w", second, re.DOTALL))

    def _is_closed_by_later_comment(self, opening: re.Match[str], closing: re.Match[str]) -> bool:
        """Return whether `closing` belongs to an HTML comment in a later paragraph."""
        if self.text.startswith("\n", opening.end()):
            return False
        next_opening = self._find_offset(_HTML_COMMENT_PATTERN, opening.end())
        paragraph_end = self._find_offset(_BLANK_LINE_PATTERN, opening.end())
        return paragraph_end < next_opening < closing.start()

    def _find_comment_end(self, opening: re.Match[str], kind: str) -> int | None:
        closing = self._find_next(_CLOSING_PATTERNS[kind], opening.end())
        if kind == "percent" and self._is_percent_text(opening, closing):
            return None
        if closing and not (kind == "html" and self._is_closed_by_later_comment(opening, closing)):
            return closing.end()
        message = f"the comment that starts with '{opening[0]}' is never closed, so it is printed."
        self.warnings.append((opening.start(), message))
        return None

    def _find_hidden_element_end(self, opening: re.Match[str]) -> int | None:
        tag = parse_tag(opening[0])
        if not tag or tag.is_end:
            return None
        end = self._element_ends.get(opening.start())
        if not tag.is_hidden:
            return end if tag.name in _NON_TEXT_TAGS else None
        if tag.is_void:
            return opening.end()
        if end is None:
            message = f"the hidden <{tag.name}> is never closed. It ends with its paragraph."
            self.warnings.append((opening.start(), message))
        return end or self._find_offset(_BLANK_LINE_PATTERN, opening.end())

    def find_private_ranges(self) -> list[tuple[int, int]]:
        """Return the start and end offset of each comment and hidden element."""
        ranges, offset = [], 0
        while match := _SCAN_PATTERN.search(self.text, offset):
            offset, end = match.end(), None
            if match["fence"]:
                offset = self._skip_fence(match)
            elif match["code"]:
                offset = self._skip_code_span(match)
            elif match["tag"]:
                end = self._find_hidden_element_end(match)
            elif match.lastgroup:
                end = self._find_comment_end(match, match.lastgroup)
            if end is not None:
                ranges.append((match.start(), end))
                offset = end
        return ranges


def _remove_ranges(text: str, ranges: list[tuple[int, int]]) -> tuple[str, list[int]]:
    """Remove `ranges` and the lines that they leave empty, so that no table or list is split."""
    lines: list[list[str]] = [[]]  # the remaining fragments of each line
    source_lines = [0]
    offset = source_line = 0
    for start, end in [*ranges, (len(text), len(text))]:
        first, *others = text[offset:start].split("\n")
        lines[-1].append(first)
        lines += [[line] for line in others]
        source_lines += range(source_line + 1, source_line + 1 + len(others))
        source_line += len(others) + text.count("\n", start, end)
        offset = end
    kept_lines, kept_numbers = [], []
    for fragments, number in zip(lines, source_lines, strict=True):
        line = "".join(fragments)
        if len(fragments) == 1 or line.strip(" \t>") not in ("", "-", "*"):
            kept_lines.append(line)
            kept_numbers.append(number)
    return "\n".join(kept_lines), [*kept_numbers, source_line + 1]


def extract_public_text(text: str) -> PublicText:
    """Return `text` without comments and hidden elements, with a warning for each unclosed one."""
    if not may_have_private_text(text):
        return PublicText(text, [], [])
    scanner = _Scanner(text, is_vault=False)
    ranges = scanner.find_private_ranges()
    newlines = [match.start() for match in re.finditer("\n", text)] if scanner.warnings else []
    warnings = [(bisect_left(newlines, offset), message) for offset, message in scanner.warnings]
    public_text, source_lines = _remove_ranges(text, ranges) if ranges else (text, [])
    return PublicText(public_text, source_lines, warnings)


def may_have_private_text(text: str) -> bool:
    """Return False if `text` certainly has no comment or hidden element."""
    return bool(_HINT_PATTERN.search(text))


def remove_private_text(text: str) -> str:
    """Return `text` without comments and hidden elements."""
    return extract_public_text(text).text


def mask_private_text(text: str, *, is_vault: bool = False) -> str:
    """Replace each private range with an empty <template> of as many lines, which never prints.

    In an Obsidian vault (`is_vault`), every pair of `%%` is a comment.
    """
    if not may_have_private_text(text):
        return text
    pieces: list[str] = []
    offset = 0
    for start, end in _Scanner(text, is_vault=is_vault).find_private_ranges():
        pieces += (
            text[offset:start],
            "<template>",
            "\n" * text.count("\n", start, end),
            "</template>",
        )
        offset = end
    return "".join([*pieces, text[offset:]])
