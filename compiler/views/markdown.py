"""Serialize text and styled spans as Markdown."""

from glitchpress.compiler.markdown.escaping import escape_text
from glitchpress.compiler.views.spans import Spans

# Keyed by (bold, italic).
_DELIMITERS = {(False, False): "", (False, True): "*", (True, False): "**", (True, True): "***"}


def escape_markdown(text: str) -> str:
    """Collapse the whitespace in `text` and escape its Markdown metacharacters."""
    return escape_text(" ".join(text.split()))


def format_spans_as_markdown(spans: Spans) -> str:
    """Serialize `spans` as inline Markdown."""
    markdown = ""
    for span in spans:
        if span.mono:
            delimiter, content = "`", span.text.strip()
        else:
            delimiter, content = _DELIMITERS[span.bold, span.italic], escape_markdown(span.text)
        # Whitespace inside a delimiter would cancel it.
        if span.text[:1].isspace():
            markdown += " "
        if content:
            content = delimiter + content + delimiter
            for tag in span.decorations:
                content = f"<{tag}>{content}</{tag}>"
            markdown += content
            if span.text[-1].isspace():
                markdown += " "
    return markdown
