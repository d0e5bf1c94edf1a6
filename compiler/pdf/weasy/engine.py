"""Run WeasyPrint with restricted file access, and report what it could not render."""

import logging
import re
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any
from urllib.parse import unquote

from glitchpress.compiler.loading.file_signatures import FileSignature, read_file_signature
from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.pdf.linking.fragments import Fragment
from glitchpress.compiler.pdf.weasy.data_urls import shorten_data_urls
from glitchpress.compiler.pdf.weasy.deferred_fonts import DeferringFontRegistry
from glitchpress.compiler.pdf.weasy.file_urls import parse_file_url, resolve_file_url
from glitchpress.compiler.pdf.weasy.fragments import create_fragment
from glitchpress.compiler.pdf.weasy.startup import create_offline_context
from glitchpress.compiler.pdf.weasy.structure_tree import finish_structure_tree
from glitchpress.compiler.pdf.weasy.text_cache import clear_text_cache
from glitchpress.schemas.diagnostics import ContentError, MissingGlyphError, SourceLocation
from glitchpress.schemas.library import Cover, Library
lazy from glitchpress.compiler.pdf.weasy.html_parser import parse_html
lazy from glitchpress.compiler.pdf.weasy.loader import allow_deep_recursion, load_weasyprint

_MISSING_GLYPH_PATTERN = re.compile(r"\.notdef glyph.*\(U\+(\w+)\)$", re.DOTALL)
_CSS_POSITION_PATTERN = re.compile(r" at (\d+):(\d+)")
_CSS_QUOTATION_PATTERN = re.compile(r"/([^/\s]+) is not a file|'(.+)'", re.DOTALL)
_SOURCE_COMMENT_PATTERN = re.compile(r"/\*# source=(\S+) \*/")  # from html/theme_css.py
_MAX_WARNING_LENGTH = 300
_FONT_SUFFIXES = (".ttf", ".otf")


def list_readable_paths(library: Library) -> tuple[Path, ...]:
    """Return the directories and files that the pages of `library` may reference."""
    theme = library.theme
    paths = [chapter.root_directory for chapter in library.chapters]
    if not library.is_manuscript:
        paths += [pack.directory for pack in library.packs]
    for family in (*theme.fonts.values(), *theme.fallback_fonts):
        paths += [family.regular, family.italic, family.bold, family.bold_italic]
    paths += [stylesheet.parent for stylesheet in theme.stylesheets]
    cover = library.cover or Cover()
    paths += filter(None, (theme.cover, cover.front, cover.back, cover.wrap))
    return tuple(dict.fromkeys(path.resolve() for path in paths))


def _create_url_fetcher(
    readable_paths: Sequence[Path],
    record_file: Callable[[Path], None],
    urls_by_alias: Mapping[str, str],
) -> Any:
    """Return a fetcher that accepts only data URLs and files under `readable_paths`."""

    # The base class is not available until WeasyPrint is loaded.
    class RestrictedFetcher(load_weasyprint().URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(urls_by_alias.get(url, url), headers)
            if requested_path := parse_file_url(url, readable_paths):
                record_file(requested_path)  # even a missing file, which may be created later
            path = resolve_file_url(url, readable_paths)
            return super().fetch(path.as_uri(), headers)

    return RestrictedFetcher(
        allowed_protocols=("file", "data"), ssl_context=create_offline_context()
    )


def _create_font_config() -> Any:
    """Return a FontConfiguration whose copies of the fonts are deleted at exit, at the latest."""
    font_config = load_weasyprint().text.fonts.FontConfiguration()
    # WeasyPrint deletes its own directory in `__del__`, which does not run at exit.
    font_config._folder = Path(mkdtemp(prefix="glitchpress-fonts-"))
    weakref.finalize(font_config, rmtree, font_config._folder, ignore_errors=True)
    return font_config


def _locate_stylesheet_warning(message: str, path: Path, css: str) -> str:
    """Prefix WeasyPrint's `message` about the stylesheet `css` with its file and line."""
    if position := _CSS_POSITION_PATTERN.search(message):
        location = SourceLocation(str(path), int(position[1]), int(position[2]))
        return f"{location}: {message.replace(position[0], '')}"
    # Messages about selectors and URLs have no position, but quote the source text.
    quoted = _CSS_QUOTATION_PATTERN.search(message)
    offset = css.find(quoted[quoted.lastindex or 0].strip()) if quoted else 0
    line = css.count("\n", 0, max(offset, 0)) + 1
    return f"{SourceLocation(str(path), line)}: {message}"


def _locate_theme_warning(message: str, css: str) -> str:
    """Prefix `message` with its file and line in a theme; `css` has a comment before each file."""
    if not (position := _CSS_POSITION_PATTERN.search(message)):
        return message
    preceding_lines = css.split("\n")[: int(position[1])]
    for line, text in enumerate(reversed(preceding_lines)):
        if source := _SOURCE_COMMENT_PATTERN.fullmatch(text):
            location = SourceLocation(unquote(source[1]), line, int(position[2]))
            return f"{location}: {message.replace(position[0], '')}"
    return message


def _create_pdf_options(tagged: bool, compressed: bool) -> dict[str, Any]:
    # In the default version, bold and italic get tags that only PDF 2.0 has.
    return {"pdf_tags": tagged, "pdf_version": "1.7", "uncompressed_pdf": not compressed}


class _LogCollector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


class LayoutEngine:
    """Lay out HTML with the stylesheet `css`, followed by `user_stylesheets`."""

    def __init__(
        self, css: str, user_stylesheets: Sequence[Path], readable_paths: Sequence[Path]
    ) -> None:
        self.warnings: list[str] = []
        # Of the files that the stylesheets, and the documents since `reset`, have requested.
        self.file_signatures: dict[str, FileSignature] = {}
        self._readable_paths = readable_paths
        self._weasyprint = load_weasyprint()
        self._urls_by_alias: dict[str, str] = {}
        self._url_fetcher = _create_url_fetcher(
            readable_paths, self._record_file, self._urls_by_alias
        )
        self._font_config = _create_font_config()
        self._image_cache: dict[str, Any] = {}
        self._stylesheets = [self._parse_stylesheet(css, base_url=None)]
        self.warnings = [_locate_theme_warning(message, css) for message in self.warnings]
        for path in user_stylesheets:
            self._record_file(path)
            user_css = SourceReader().read_text(path)
            warning_count = len(self.warnings)
            self._stylesheets.append(self._parse_stylesheet(user_css, path.as_uri()))
            self.warnings[warning_count:] = [
                _locate_stylesheet_warning(message, path, user_css)
                for message in self.warnings[warning_count:]
            ]
        self._stylesheet_warning_count = len(self.warnings)
        self.stylesheet_signatures = dict(self.file_signatures)

    def reset(self) -> None:
        """Discard the warnings and cached images of earlier documents, which frees their pages."""
        self._image_cache = {}
        clear_text_cache(self._font_config)
        self._urls_by_alias.clear()
        self.file_signatures = dict(self.stylesheet_signatures)
        del self.warnings[self._stylesheet_warning_count :]

    def lay_out_html(self, html: str) -> Any:
        """Return a WeasyPrint Document. Successive calls reuse the fonts and stylesheets."""
        html = shorten_data_urls(html, self._urls_by_alias)
        with self._capture_diagnostics():
            source = parse_html(self._weasyprint, html, self._url_fetcher)
            return source.render(
                self._font_config, stylesheets=self._stylesheets, cache=self._image_cache
            )

    def write_pdf(self, document: Any, *, tagged: bool = False, compressed: bool = True) -> bytes:
        """Return the PDF of a document from `lay_out_html`."""
        with self._capture_diagnostics():
            pdf: bytes = document.write_pdf(
                finisher=finish_structure_tree, **_create_pdf_options(tagged, compressed)
            )
        return pdf

    def write_fragment(self, document: Any, *, tagged: bool) -> Fragment:
        """Return a document from `lay_out_html` in the form that the linker takes."""
        registry = document.fonts = DeferringFontRegistry(self._font_paths_by_content)
        options = self._weasyprint.DEFAULT_OPTIONS | _create_pdf_options(tagged, compressed=False)
        with self._capture_diagnostics():
            pdf = self._weasyprint.pdf.generate_pdf(document, zoom=1, **options)
            finish_structure_tree(document, pdf)
            return create_fragment(pdf, registry.deferred_fonts)

    @cached_property
    def _font_paths_by_content(self) -> dict[bytes, Path]:
        paths_by_content = {}
        for path in map(Path, self.stylesheet_signatures):
            if path.suffix.lower() in _FONT_SUFFIXES:
                with suppress(ValueError):  # WeasyPrint has already reported the file
                    file = resolve_file_url(path.as_uri(), self._readable_paths)
                    paths_by_content[file.read_bytes()] = file
        return paths_by_content

    def _record_file(self, path: Path) -> None:
        self.file_signatures.setdefault(str(path), read_file_signature(path))

    def _parse_stylesheet(self, css: str, base_url: str | None) -> Any:
        with self._capture_diagnostics():
            return self._weasyprint.CSS(
                string=css,
                base_url=base_url,
                font_config=self._font_config,
                url_fetcher=self._url_fetcher,
            )

    @contextmanager
    def _capture_diagnostics(self) -> Iterator[None]:
        """Convert what a WeasyPrint call only logs into exceptions and `warnings`."""
        logger, collector = logging.getLogger("weasyprint"), _LogCollector()
        with allow_deep_recursion():
            logger.addHandler(collector)
            try:
                yield
            except self._weasyprint.urls.URLFetchingError as error:  # raised for color profiles
                raise ContentError(str(error).removeprefix("ValueError: ")) from None
            finally:
                logger.removeHandler(collector)
        for message in collector.messages:
            if match := _MISSING_GLYPH_PATTERN.match(message):
                raise MissingGlyphError(chr(int(match[1], 16)))
        # Without HarfBuzz's subsetter, font subsetting is slower but equivalent.
        self.warnings += [
            message[:_MAX_WARNING_LENGTH]
            for message in collector.messages
            if "HarfBuzz-Subset" not in message
        ]
