"""Define patterns that loading shares with the parser, without importing markdown-it."""

import re

CITATION_PATTERN = re.compile(
    r"\[\[(?P<kind>[\w-]+):(?P<target>[^\[\]|\n]{1,200}?)(?:\\?\|(?P<words>[^\[\]\n]{1,200}))?\]\]"
)
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".tif", ".tiff", ".bmp")
WIKI_LINK_PATTERN = re.compile(
    r"\[\[(?P<note>[^\[\]|#:\\\n]{0,200}+)(?:#(?P<heading>[^\[\]|\\\n]{1,200}+))?"
    r"(?:\\?\|(?P<words>[^\[\]\n]{1,200}+))?\]\]"
)
ZINE_HEADING_PATTERN = re.compile(
    r"^[ \t]*::[ \t]*+([^\s:][^\n]{0,300}?)(?<!:)::[ \t]*$", re.MULTILINE
)
# The language of the fence that stands for front matter with `statblock: true`.
FRONT_MATTER_FENCE_INFO = "statblock front-matter"
