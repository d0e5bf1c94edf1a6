"""Define dicts and lists that keep the source location of every key and value."""

from collections.abc import Iterable
from typing import Any

from glitchpress.schemas.diagnostics import SourceLocation


class LocatedDict(dict[str, Any]):
    """Hold a mapping with its own location and those of its keys and values."""

    def __init__(self, location: SourceLocation) -> None:
        super().__init__()
        self.location = location
        self.key_locations: dict[str, SourceLocation] = {}
        self.value_locations: dict[str, SourceLocation] = {}

    def set_item(
        self,
        key: str,
        value: Any,
        location: SourceLocation,
        key_location: SourceLocation | None = None,
    ) -> None:
        """Set `key` to `value`. `key_location` defaults to the value's `location`."""
        self[key] = value
        self.value_locations[key] = location
        self.key_locations[key] = key_location or location

    def copy_item(self, key: str, source: LocatedDict, new_key: str | None = None) -> None:
        """Copy `source[key]` and its locations to `new_key`, which defaults to `key`."""
        locations = source.value_locations[key], source.key_locations[key]
        self.set_item(new_key or key, source[key], *locations)

    def rename_key(self, key: str, new_key: str) -> None:
        """Move the value at `key` and its locations to `new_key`."""
        self.copy_item(key, self, new_key)
        del self[key]


class LocatedList(list[Any]):
    """Hold a list with its own location and those of its items."""

    def __init__(self, location: SourceLocation) -> None:
        super().__init__()
        self.location = location
        self.value_locations: list[SourceLocation] = []

    def append_item(self, value: Any, location: SourceLocation) -> None:
        """Append `value` and its `location`."""
        self.append(value)
        self.value_locations.append(location)


def zip_locations(items: LocatedList | None) -> Iterable[tuple[Any, SourceLocation]]:
    """Pair each item with its location. None counts as an empty list."""
    return zip(items, items.value_locations, strict=True) if items else ()


def find_location(tree: Any, path: Iterable[Any], default: SourceLocation) -> SourceLocation:
    """Return the location of the value at `path`, or else of its closest ancestor."""
    location = getattr(tree, "location", default)
    for key in path:
        has_child = isinstance(tree, LocatedList) or (isinstance(tree, LocatedDict) and key in tree)
        if not has_child:
            break
        tree, location = tree[key], tree.value_locations[key]
    return location


def copy_tree(tree: Any) -> Any:
    """Return a deep copy of `tree` with the same locations."""
    if isinstance(tree, LocatedList):
        items = LocatedList(tree.location)
        for item, location in zip_locations(tree):
            items.append_item(copy_tree(item), location)
        return items
    if isinstance(tree, LocatedDict):
        mapping = LocatedDict(tree.location)
        for key, item in tree.items():
            locations = tree.value_locations[key], tree.key_locations[key]
            mapping.set_item(key, copy_tree(item), *locations)
        return mapping
    return tree


def remove_nulls(tree: Any) -> None:
    """Delete every null value and list item from `tree`, in place."""
    if isinstance(tree, LocatedDict | LocatedList):
        keys: list[Any] = list(tree if isinstance(tree, LocatedDict) else range(len(tree)))
        for key in reversed(keys):
            if tree[key] is None:
                del tree[key], tree.value_locations[key]
            else:
                remove_nulls(tree[key])


def strip_locations(tree: Any) -> Any:
    """Return a deep copy of `tree` made of built-in dicts and lists."""
    if isinstance(tree, dict):
        return {key: strip_locations(value) for key, value in tree.items()}
    return [strip_locations(item) for item in tree] if isinstance(tree, list) else tree
