"""Share the preview's pages, diagnostics and progress between the rebuilder and the server."""

from collections import Counter
from collections.abc import Iterator, Sequence
from threading import Condition
from typing import Any

from glitchpress.compiler.preview.documents import PreviewDocument, PreviewPage
from glitchpress.compiler.preview.outputs import Output
from glitchpress.schemas.diagnostics import Diagnostic, SourceLocation
from glitchpress.schemas.source_regions import SourceRegion

type JsonObject = dict[str, Any]

_LONG_POLL_TIMEOUT = 20  # seconds
_MAX_DIAGNOSTICS = 200


def _format_location(location: SourceLocation | None) -> str:
    """Return `location` as FILE:LINE, or an empty string if it is None."""
    return str(location).rpartition(":")[0] if location else ""


def serialize_region(page: PreviewPage, region: SourceRegion) -> JsonObject:
    """Return the location of `region`, and its bounds as fractions of the size of `page`."""
    page_width, page_height = page.size
    left, top, width, height = region.bounds or (-page.x_offset, 0, page_width, page_height)
    return {
        "location": _format_location(region.location),
        "left": (left + page.x_offset) / page_width,
        "top": top / page_height,
        "width": width / page_width,
        "height": height / page_height,
    }


def _serialize_pages(pages: Sequence[PreviewPage]) -> Iterator[JsonObject]:
    group_sizes = Counter[str]()
    for page in pages:
        offset = group_sizes[page.group]
        group_sizes[page.group] += 1
        yield {"key": page.key, "group": page.group, "offset": offset, "size": page.size}


def _serialize_document(
    document: PreviewDocument, edited_regions: Sequence[tuple[int, SourceRegion]]
) -> JsonObject:
    pages = document.pages
    return {
        "title": document.title,
        "summary": document.summary,
        "isBound": document.is_bound,
        "isRtl": document.is_rtl,
        "pages": list(_serialize_pages(pages)),
        "bookmarks": [
            {
                "title": item.title,
                "depth": item.depth,
                "index": index,
                "top": item.top / page.size[1],
            }
            for index, page in enumerate(pages)
            for item in page.bookmarks
        ],
        "report": [
            (item.page_number, _format_location(item.location), item.message)
            for item in document.report
        ],
        "edits": [
            {"index": index, **serialize_region(pages[index], region)}
            for index, region in edited_regions
        ],
    }


class PreviewState:
    """Hold the versioned JSON snapshot that viewer.js polls, and the pages that it references."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._snapshot: JsonObject = _serialize_document(PreviewDocument(), ()) | {
            "version": 0,
            "outputs": [],
            "output": "",
            "seed": None,  # if the output has none
            "problems": [],
            "busy": "Reading",  # the progress message, empty when idle
        }
        self._pages: dict[str, PreviewPage] = {}
        self._previous_pages: dict[str, PreviewPage] = {}  # a browser may still request these

    def publish_progress(self, message: str) -> None:
        """Show `message` as the status of the running rebuild."""
        self._update_snapshot(busy=message)

    def publish_diagnostics(self, diagnostics: Sequence[Diagnostic]) -> None:
        """Replace the diagnostics, and mark the rebuild as finished."""
        rows = [
            (str(diagnostic.place or ""), diagnostic.severity, diagnostic.message)
            for diagnostic in diagnostics[:_MAX_DIAGNOSTICS]
        ]
        self._update_snapshot(problems=rows, busy="")

    def publish_outputs(self, outputs: Sequence[Output], selected: Output, seed: str) -> None:
        """Replace the menu of outputs, and remove the pages of any but the `selected` one."""
        changes: JsonObject = {
            "outputs": [(output.entry, output.label) for output in outputs],
            "output": selected.entry,
            "seed": seed if selected.is_seeded else None,
        }
        if selected.entry != self._snapshot["output"]:
            changes |= _serialize_document(PreviewDocument(self._snapshot["title"]), ())
        self._update_snapshot(**changes)

    def publish_document(
        self, document: PreviewDocument, edited_regions: Sequence[tuple[int, SourceRegion]]
    ) -> None:
        """Replace the pages. Each of `edited_regions` follows its index into `document.pages`."""
        self._previous_pages = self._pages
        self._pages = {page.key: page for page in document.pages}
        self._update_snapshot(**_serialize_document(document, edited_regions))

    def wait_for_snapshot(self, seen_version: str) -> JsonObject:
        """Return the snapshot once its version differs from `seen_version`, or after a timeout."""
        with self._changed:
            self._changed.wait_for(
                lambda: str(self._snapshot["version"]) != seen_version, _LONG_POLL_TIMEOUT
            )
            return self._snapshot

    def find_page(self, key: str) -> PreviewPage | None:
        """Return the current or previous page with this `key`, if any."""
        return self._pages.get(key) or self._previous_pages.get(key)

    def _update_snapshot(self, **changes: Any) -> None:
        with self._changed:
            self._snapshot = self._snapshot | changes | {"version": self._snapshot["version"] + 1}
            self._changed.notify_all()
