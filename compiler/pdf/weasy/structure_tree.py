"""Correct and simplify the structure tree that WeasyPrint builds for a tagged PDF."""

from typing import Any

_TEXT_CONTAINER_TAGS = frozenset(
    f"/{tag}".encode()
    for tag in ("P", "Span", "TD", "TH", "Lbl", "LBody", "H1", "H2", "H3", "H4", "H5", "H6")
)
_TEXT_RUN_KEYS = {"Type", "S", "K", "Pg", "P"}  # an HTML element also has a Placement


def _set_header_scope(cell: Any) -> None:
    """Give a header cell a scope. WeasyPrint's header lists are wrong for merged cells."""
    cell["A"].pop("Headers", None)
    if cell["S"] == b"/TH":
        cell["A"]["Scope"] = "/Column"


def _inline_text_runs(parent: Any, elements: dict[bytes, Any], parents: dict[bytes, bytes]) -> None:
    """Replace each Span that only wraps a line of text with its marked-content id.

    These are a third of a book's objects. `parents` receives the new owner of each id.
    """
    for index, reference in enumerate(parent["K"]):
        child = elements.get(reference)
        if child and child.keys() == _TEXT_RUN_KEYS and child["S"] == b"/Span":
            [parent["K"][index]] = child["K"]
            parents[reference] = parent.reference
            child.clear()  # pydyf cannot delete an object; later steps drop it


def finish_structure_tree(document: Any, pdf: Any) -> None:
    """Rewrite the structure tree of the pydyf object `pdf`. This is a WeasyPrint finisher."""
    dictionaries: list[Any] = [item for item in pdf.objects if isinstance(item, dict)]
    elements = {item.reference: item for item in dictionaries if item.get("Type") == "/StructElem"}
    parents: dict[bytes, bytes] = {}
    for element in filter(None, elements.values()):
        if element["S"] in (b"/TH", b"/TD"):
            _set_header_scope(element)
        if element["S"] in _TEXT_CONTAINER_TAGS:
            _inline_text_runs(element, elements, parents)
    for parent_tree in (item["Nums"] for item in dictionaries if "Nums" in item):
        for owners in parent_tree[1::2]:
            if isinstance(owners, list):  # of a page's ids; an annotation has one reference
                owners[:] = [parents.get(owner, owner) for owner in owners]
