"""Render the service worker that keeps a copy of the site for offline use."""

import json
from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path

from glitchpress.compiler.site.downloads import DOWNLOAD_URL_PREFIX

SERVICE_WORKER_NAME = "service-worker.js"


def render_service_worker(template: Path, files: Mapping[str, bytes]) -> bytes:
    """Return the worker for `files`. Browsers reinstall it when any of them changes its version."""
    digest = blake2b(digest_size=8)
    for name, data in sorted(files.items()):
        digest.update(name.encode() + data)
    downloads = sorted(name for name in files if name.startswith(DOWNLOAD_URL_PREFIX))
    manifest = {
        "version": digest.hexdigest(),
        "precached": sorted(files.keys() - downloads),
        "downloads": downloads,
    }
    return f"const MANIFEST = {json.dumps(manifest)};\n".encode() + template.read_bytes()
