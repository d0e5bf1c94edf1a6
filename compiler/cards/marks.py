"""Replace the marks (†) on a card's values with one note."""

from dataclasses import replace

from glitchpress.compiler.views.spans import Spans, to_plain_text
from glitchpress.compiler.views.stat_blocks import Stat, StatBlock
from glitchpress.schemas.library import Library


def concatenate_text(block: StatBlock) -> str:
    """Return all the text that `block` prints."""
    entries = (entry.name + entry.note + to_plain_text(entry.text) for entry in block.entries)
    stats = (stat.name + stat.text for stat in block.stats)
    return " ".join((block.title, block.label, to_plain_text(block.summary), *stats, *entries))


def _remove_sign(block: StatBlock, sign: str) -> StatBlock:
    """Return `block` with `sign` only in its title."""

    def clean_text(text: str) -> str:
        return text.replace(sign, "")

    def clean_spans(spans: Spans) -> Spans:
        return tuple(
            span._replace(text=clean_text(span.text)) if sign in span.text else span
            for span in spans
        )

    entries = (
        replace(
            entry,
            name=clean_text(entry.name),
            note=clean_text(entry.note),
            text=clean_spans(entry.text),
        )
        for entry in block.entries
    )
    return replace(
        block,
        label=clean_text(block.label),
        summary=clean_spans(block.summary),
        stats=tuple(Stat(stat.name, clean_text(stat.text)) for stat in block.stats),
        entries=tuple(entries),
    )


def consolidate_marks(library: Library, block: StatBlock) -> tuple[StatBlock, list[str]]:
    """Return `block` with at most one of each mark, and the notes for its footer."""
    text = concatenate_text(block)
    notes = []
    for sign, note in library.find_mark_notes(text).items():
        is_partial = text.count(sign) > 1 and sign not in block.title
        notes.append(f"{sign} Partly: {note}" if is_partial else f"{sign} {note}")
        if text.count(sign) > 1:
            block = _remove_sign(block, sign)
    return block, notes
