"""Validate the embeds, citations, links and images in chapters."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from markdown_it.token import Token

from glitchpress.compiler.loading.images import ImageError, decode_data_uri, find_image
from glitchpress.compiler.loading.outline import Outline
from glitchpress.compiler.loading.packs.citations import CitationError, resolve_citation
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.loading.validation.unknown_references import diagnose_unknown_reference
from glitchpress.compiler.markdown.parser import iterate_markup_tokens
from glitchpress.compiler.markdown.patterns import CITATION_PATTERN
from glitchpress.schemas.diagnostics import Diagnostic, Severity, SourceLocation
from glitchpress.schemas.library import Embed, Library
from glitchpress.schemas.text import format_count, slugify
lazy from glitchpress.compiler.loading.packs.embeds import create_embed_validator, parse_embed

_MAX_LISTED_LINKS = 10
_MAX_SUGGESTIONS = 50  # each suggestion scans every anchor


def is_embed(token: Token) -> bool:
    """Return whether `token` is a fenced `embed` block."""
    return token.type == "fence" and token.info.strip().lower() == "embed"


def _get_image_source(token: Token) -> str | None:
    if token.type == "html_inline" and (tag := token.meta.get("tag")) and tag.name == "img":
        return str(tag.attributes.get("src", ""))
    source = token.attrs.get("src" if token.type == "image" else "data-image")
    return None if source is None else str(source)


def _diagnose_broken_links(
    links: list[tuple[SourceLocation, str]], outline: Outline, severity: Severity
) -> Iterator[Diagnostic]:
    # A manuscript exported from a website may have hundreds, which would hide other warnings.
    is_truncated = severity == "warning" and len(links) > 2 * _MAX_LISTED_LINKS
    listed_links = links[:_MAX_LISTED_LINKS] if is_truncated else links
    for index, (location, href) in enumerate(listed_links):
        candidates = outline.anchors if index < _MAX_SUGGESTIONS else {}
        query = slugify(href.rpartition("#")[2])
        yield diagnose_unknown_reference(
            location, "heading", href, candidates, query=query, severity=severity
        )
    if omitted := links[len(listed_links) :]:
        message = f"{len(omitted)} more links, from here on, lead to no heading. Their text prints."
        yield Diagnostic(omitted[0][0], message, severity)


def validate_references(
    library: Library, outline: Outline, reader: SourceReader, diagnostics: list[Diagnostic]
) -> Library:
    """Return `library` with its embeds resolved. A manuscript's diagnostics are all warnings."""
    severity: Severity = "warning" if library.is_manuscript else "error"
    validator = None if library.is_manuscript else create_embed_validator(library)
    embeds: dict[SourceLocation, Embed] = {}
    broken_links: list[tuple[SourceLocation, str]] = []
    for chapter, tokens in outline.documents:
        for token, line in iterate_markup_tokens(tokens):
            location = SourceLocation(chapter.file, line)
            if validator and is_embed(token):
                embeds[location] = parse_embed(
                    library, validator, token.content, location, diagnostics
                )
            elif token.type == "citation" and (citation := CITATION_PATTERN.match(token.content)):
                try:
                    resolve_citation(library, citation)
                except CitationError as error:
                    diagnostics.append(error.to_diagnostic(location, severity))
            elif token.type == "link_open":
                href = str(token.attrs["href"])
                if outline.resolve_link(href, chapter) is None:
                    broken_links.append((location, unquote(href)))
            elif token.type == "warning":
                diagnostics.append(Diagnostic(location, token.meta["message"], "warning"))
            elif extra_cell_count := token.meta.get("extra"):
                message = (
                    f"this row has {format_count(extra_cell_count, 'more cell')} than the header; "
                    "all are printed. A | inside a cell is written \\|."
                )
                diagnostics.append(Diagnostic(location, message, "warning"))
            if (source := _get_image_source(token)) is not None:
                try:
                    if not decode_data_uri(source):
                        find_image(chapter, source, reader)
                except ImageError as error:
                    message = f"the image '{source[:80]}' {error}. A placeholder is printed."
                    diagnostics.append(Diagnostic(location, message, "warning"))
    diagnostics += _diagnose_broken_links(broken_links, outline, severity)
    return replace(library, embeds=embeds)
