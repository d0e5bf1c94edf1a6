"""List a book's layout faults with their source locations."""

from typing import NamedTuple

from glitchpress.compiler.book.findings import IssueKind
from glitchpress.compiler.book.layout import BookLayout
from glitchpress.schemas.diagnostics import SourceLocation


class LayoutIssue(NamedTuple):
    """Describe a thin page, a split table, a low-resolution image or shrunk type."""

    kind: IssueKind
    page_number: int
    location: SourceLocation | None
    message: str

    def __str__(self) -> str:
        prefix = f"{self.location}: " if self.location else ""
        return f"{prefix}{self.kind} on page {self.page_number}: {self.message}."


def _list_final_pages(layout: BookLayout) -> set[int]:
    """Return the numbers of the last text page of each part, and of the book."""
    final_pages, last_text_page = set(), 0
    for page_number, part in enumerate(layout.page_parts, 1):
        if part.role == "chapter":
            last_text_page = page_number
        elif part.role == "part":
            final_pages.add(last_text_page)
    return final_pages | {last_text_page}


def list_layout_issues(layout: BookLayout) -> list[LayoutIssue]:
    """Return the faults of `layout` in page order. The last page of a part may be thin."""
    final_pages = _list_final_pages(layout)
    issues = []
    first_page_number = 1
    for chunk in layout.chunks:
        for finding in chunk.findings:
            page_number = first_page_number + finding.page_index
            if finding.kind == "thin-page" and page_number in final_pages:
                continue
            locations = layout.page_parts[page_number - 1].locations
            location = None if finding.source_index is None else locations[finding.source_index]
            issues.append(LayoutIssue(finding.kind, page_number, location, finding.message))
        first_page_number += chunk.page_count
    return sorted(dict.fromkeys(issues), key=lambda issue: issue.page_number)
