"""Split a chapter's blocks where a new page must start, and where layout can run in parallel."""

from collections.abc import Iterator, Sequence
from itertools import batched

from lxml.html import HtmlElement

from glitchpress.compiler.html.sections import count_characters
from glitchpress.compiler.html.tree import HEADING_TAGS, create_element, has_class

PAGE_CLASSES = ("page", "spread", "recto", "verso")
_MAX_PART_LENGTH = 40_000  # characters, about 20 pages
_MAX_GROUP_SIZE = 40  # stat blocks; even, so that pairs stay together

type BlockRun = tuple[list[HtmlElement], list[str]]  # blocks, and the page classes of the first


def _list_page_classes(block: HtmlElement) -> list[str]:
    return [name for name in PAGE_CLASSES if has_class(block, name)]


def _split_groups(blocks: Sequence[HtmlElement]) -> Iterator[HtmlElement]:
    """Yield `blocks`, with each long group of stat blocks as several groups."""
    for block in blocks:
        if not has_class(block, "blocks"):
            yield block
        elif len(block) > 0 and _list_page_classes(block[0]):
            yield from list(block)
        else:
            for batch in batched(list(block), _MAX_GROUP_SIZE, strict=False):
                yield create_element("div", *batch, **block.attrib)


def _ends_run(first: HtmlElement, block: HtmlElement) -> bool:
    """Return whether `block` follows the stat block or section that starts with `first`."""
    if first.tag not in HEADING_TAGS:
        return True
    return block.tag in HEADING_TAGS and str(block.tag) <= str(first.tag)


def split_blocks(blocks: Sequence[HtmlElement], has_opener: bool) -> Iterator[BlockRun]:
    """Yield the runs of `blocks` that each start a page. Only an opener's run can be empty."""
    run: list[HtmlElement] = []
    classes: list[str] = []
    character_count = 0
    for block in _split_groups(blocks):
        block_classes = _list_page_classes(block)
        has_page_limit = "page" in classes or "spread" in classes
        is_boundary = block.tag in ("h1", "h2") or has_class(block, "blocks")
        is_too_long = is_boundary and character_count > _MAX_PART_LENGTH
        if block_classes or is_too_long or (has_page_limit and _ends_run(run[0], block)):
            if run or has_opener:
                yield run, classes
            run, classes, character_count = [], block_classes, 0
        run.append(block)
        character_count += count_characters(block)
    yield run, classes
