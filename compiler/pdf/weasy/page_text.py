"""Read the text of a laid-out WeasyPrint page from its private box tree."""

from typing import Any

from glitchpress.compiler.pdf.weasy.loader import allow_deep_recursion


def _join_lines(box: Any) -> str:
    parts = []
    for descendant in box.descendants():
        if type(descendant).__name__ == "LineBox":
            parts.append(" ")
        elif hasattr(descendant, "text") and "::" not in descendant.element_tag:
            parts.append(descendant.text)
    return "".join(parts)


@allow_deep_recursion()
def extract_page_text(page: Any) -> str:
    """Return the text in the page area of `page`, without generated content."""
    return _join_lines(page._page_box.children[0])


@allow_deep_recursion()
def extract_element_texts(page: Any, attribute: str) -> dict[str, str]:
    """Map each value of `attribute` on `page` to the part of its element's text that is there."""
    texts: dict[str, str] = {}
    for box in page._page_box.children[0].descendants():
        value = None if box.element is None else box.element.get(attribute)
        if value is not None and value not in texts:
            texts[value] = _join_lines(box)
    return texts
