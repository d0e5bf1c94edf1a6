"""Restrict a pack's stylesheet to the resources inside that pack."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tinycss2

from glitchpress.compiler.loading.source_reader import SourceReader
from glitchpress.compiler.site.assets import ASSET_URL_PREFIX, SiteAssets
from glitchpress.schemas.diagnostics import ContentError


def sanitize_stylesheet(path: Path, pack_directory: Path, assets: SiteAssets) -> str:
    """Return the CSS at `path` without `@import`, and with URLs only for the pack's images."""

    def resolve_url(url: str) -> str:
        if url.startswith("data:"):
            return url
        image_path = SourceReader().find_asset(pack_directory, unquote(url), path.parent)
        if image_path is None:
            return ""
        try:
            image = assets.render_image(image_path, "")
        except ContentError:
            return ""
        return image.attrib["src"].removeprefix(ASSET_URL_PREFIX)

    def sanitize_nodes(nodes: list[Any]) -> Iterator[Any]:
        for node in nodes:
            if (url := _extract_url(node)) is not None:
                yield _create_url_node(resolve_url(url))
            elif node.type != "error" and getattr(node, "lower_at_keyword", "") != "import":
                for attribute in ("prelude", "content", "arguments"):
                    if children := getattr(node, attribute, None):
                        setattr(node, attribute, list(sanitize_nodes(children)))
                yield node

    rules = tinycss2.parse_stylesheet(SourceReader().read_text(path))
    return str(tinycss2.serialize(sanitize_nodes(rules)))


def _extract_url(node: Any) -> str | None:
    """Return the first URL in `node`, or None if it is a type that loads no resource."""
    if node.type == "url":
        return str(node.value)
    function_name = getattr(node, "lower_name", "")
    if function_name in ("url", "src", "image") or function_name.endswith("image-set"):
        strings = (argument.value for argument in node.arguments if argument.type == "string")
        return next(strings, "")
    return None


def _create_url_node(url: str) -> Any:
    escaped_url = tinycss2.serializer.serialize_string_value(url)
    return tinycss2.parse_one_component_value(f'url("{escaped_url}")' if url else "none")
