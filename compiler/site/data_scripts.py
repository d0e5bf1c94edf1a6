"""Export data to the site's scripts."""

import json
from collections.abc import Hashable

from glitchpress.compiler.site.assets import SiteAssets


class ValuePool[T: Hashable]:
    """Store each distinct value once, so that exported data can refer to it by index."""

    def __init__(self) -> None:
        self._indexes: dict[T, int] = {}

    def add_value(self, value: T) -> int:
        """Return the index of `value`, adding it if it is new."""
        return self._indexes.setdefault(value, len(self._indexes))

    def list_values(self) -> list[T]:
        """Return the values in index order."""
        return list(self._indexes)


def add_data_script(data: object, stem: str, assets: SiteAssets) -> str:
    """Add `data` as a file that `loadData` in common.js reads, and return its URL."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    # A page opened from a file: URL can load a script but cannot fetch JSON.
    return assets.add_file(f"document.currentScript.exportedData={text}".encode(), "js", stem)
