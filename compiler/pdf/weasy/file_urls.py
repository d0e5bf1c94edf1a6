"""Resolve the file URLs that a page may read."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit
lazy from urllib.request import url2pathname


def parse_file_url(url: str, readable_paths: Sequence[Path]) -> Path | None:
    """Return the path in `url`, or None unless it is local or on a server of `readable_paths`."""
    url_parts = urlsplit(url)
    # Accessing a path on another server would connect to it.
    known_servers = {"", *(urlsplit(path.as_uri()).netloc.lower() for path in readable_paths)}
    is_known_server = url_parts.netloc.lower() in known_servers and url_parts.path[:2] != "//"
    if url_parts.scheme == "file" and is_known_server:
        return Path(url2pathname(url, require_scheme=True))
    return None


def resolve_file_url(url: str, readable_paths: Sequence[Path]) -> Path:
    """Return the file that `url` names under `readable_paths`, or raise ValueError."""
    if path := parse_file_url(url, readable_paths):
        path = path.resolve()
        if any(map(path.is_relative_to, readable_paths)) and path.is_file():
            return path
    raise ValueError(f"{url[:200]} is not a file inside the work's own directory.")
