"""Read Markdown and `::Heading::` zine text as chapters, keeping line numbers."""

import json
import re
from pathlib import Path

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.markdown.patterns import FRONT_MATTER_FENCE_INFO, ZINE_HEADING_PATTERN
from glitchpress.compiler.markdown.private import mask_private_text, remove_private_text
from glitchpress.schemas.library import Chapter

_FRONT_MATTER_PATTERN = re.compile(
    # After a blank line or a comment, only a lowercase key tells it from a rule and a heading.
    r"\A\s*---[ \t]*\n(?=[\w\"'#-][^\n]*:|(?:(?:#[^\n]*)?\n)++[a-z_]+:\s)"
    r"(.*?\n)(?:---|\.\.\.)[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
_TOML_FRONT_MATTER_PATTERN = re.compile(r"\A\+\+\+\n(.*?\n)\+\+\+$", re.DOTALL | re.MULTILINE)
_TITLE_BLOCK_PATTERN = re.compile(r"% (.+)\n(?:%(?!%)(.*)\n)?(?:%(?!%)(.*)\n)?(?=\n)")
# A Homebrewery export starts with its metadata and then its stylesheet.
_METADATA_FENCE_PATTERN = re.compile(
    r"\A```metadata\n(.*?\n)```[ \t]*$(?:\s*```css\n.*?^```[ \t]*$)?", re.DOTALL | re.MULTILINE
)
_STAT_BLOCK_SETTING_PATTERN = re.compile(r"""^statblock: *["']?true\b""", re.MULTILINE)
_WRAPPED_LINE_LENGTHS = range(56, 125)


def _escape_markdown(text: str) -> str:
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text.strip())


def _convert_zine_text(text: str) -> str:
    """Convert text in which only `::Heading::` is markup and line breaks are significant."""
    lines = []
    for line in text.split("\n"):
        if heading := ZINE_HEADING_PATTERN.match(line):
            lines.append(f"# {_escape_markdown(heading[1])}")
        elif len(line.strip()) in _WRAPPED_LINE_LENGTHS and line.rstrip()[-1] not in ".!?:)":
            lines.append(_escape_markdown(line))  # an editor wrapped it in mid-sentence
        else:
            lines.append(_escape_markdown(line) + "  ")  # a hard line break
    return "\n".join(lines)


def _format_title_block(block: re.Match[str]) -> str:
    """Convert Pandoc's `% Title`, `% Author; Author` and `% Date` to front matter."""
    title, authors, date = (line.strip() for line in block.groups(""))
    names = [name.strip() for name in authors.split(";") if name.strip()]
    return json.dumps({"title": title, "authors": names, "subtitle": date}, ensure_ascii=False)


def _convert_toml(toml: str) -> str:
    """Convert the top-level keys of Hugo's or Zola's front matter to YAML, keeping line numbers."""
    top_level_text = re.split(r"(?m)^\[", toml)[0]
    return "\n" + re.sub(r"(?m)^([\w-]+) *= *", r"\1: ", top_level_text)


def split_front_matter(text: str) -> tuple[str, str]:
    """Return the front matter and the body, each padded to keep its line numbers."""
    if match := _FRONT_MATTER_PATTERN.match(text) or _METADATA_FENCE_PATTERN.match(text):
        front_matter = "\n" * text.count("\n", 0, match.start(1)) + match[1]
    elif match := _TOML_FRONT_MATTER_PATTERN.match(text):
        front_matter = _convert_toml(match[1])
    elif match := _TITLE_BLOCK_PATTERN.match(text):
        front_matter = _format_title_block(match)
    else:
        return "", text
    return front_matter, "\n" * match[0].count("\n") + text[match.end() :]


def _is_zine_text(path: Path, body: str) -> bool:
    markdown_heading_count = len(re.findall(r"^#{1,6}[^\S\n]", body, re.MULTILINE))
    zine_heading_count = len(ZINE_HEADING_PATTERN.findall(body))
    if path.suffix.lower() == ".txt":
        return not markdown_heading_count or zine_heading_count > markdown_heading_count
    # One `::Heading::` is only a heading: it does not change how the other lines are read.
    return zine_heading_count > max(1, markdown_heading_count)


def _insert_front_matter_stat_block(text: str, body: str) -> str:
    """Replace the padding of front matter that has `statblock: true` with a fence."""
    match = _FRONT_MATTER_PATTERN.match(text)
    if not match or not _STAT_BLOCK_SETTING_PATTERN.search(match[1]):
        return body
    fence = f"~~~~~~{FRONT_MATTER_FENCE_INFO}\n{match[1]}~~~~~~"
    return fence + body[fence.count("\n") :]


def convert_to_chapter(
    path: Path, text: str, body: str, root: Path, reader: SourceReader
) -> Chapter:
    """Convert `body`, which is `text` without its front matter, to a Markdown chapter."""
    vault_markers = (parent / ".obsidian" for parent in path.parents)
    is_vault = "%%" in body and any(map(reader.is_directory, vault_markers))
    body = mask_private_text(body, is_vault=is_vault)
    if _is_zine_text(path, body):
        markdown = _convert_zine_text(remove_private_text(body))
        return Chapter(str(path), markdown, root, is_zine_text=True)
    return Chapter(str(path), _insert_front_matter_stat_block(text, body), root)
