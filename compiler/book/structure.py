"""Order a book's sections, add its part titles, and list its headings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from glitchpress.compiler.html.sections import Section
from glitchpress.compiler.html.tree import HEADING_TAGS, get_text, has_class, iter_elements
from glitchpress.schemas.text import slugify

PART_LEVEL = 0


class Heading(NamedTuple):
    """Hold an entry of the table of contents and the PDF bookmarks."""

    level: int  # 1 for a chapter
    text: str
    anchor: str
    number: str = ""
    is_listed: bool = True  # in the table of contents
    is_in_part: bool = False


def arrange_sections(sections: Sequence[Section]) -> list[Section]:
    """Return `sections` in page order, with a section of class `part` where each part starts."""
    arranged: list[Section] = []
    rule_part, heading_part = "", ""  # from `chapters` in pack.yaml; from `# Title {.part}`
    for section in sorted(sections, key=lambda section: section.is_reference):
        if section.is_reference:
            arranged.append(replace(section, part=""))
            continue
        if section.part != rule_part:
            rule_part, heading_part = section.part, ""
            if rule_part and slugify(section.title) == slugify(rule_part):
                section = replace(section, classes=("part",))
            elif rule_part and "part" not in section.classes:
                anchor = f"book--part-{len(arranged)}"
                arranged.append(
                    Section(rule_part, anchor=anchor, classes=("part",), part=rule_part)
                )
        if "part" in section.classes:
            heading_part = section.title
        arranged.append(replace(section, part=rule_part or heading_part))
    return arranged


def _iter_subheadings(section: Section, parent: Heading) -> Iterator[Heading]:
    # Entries and spreads repeat the same subheadings, which would fill the table of contents.
    is_listed = parent.is_listed and not {"entry", "spread", "page"} & set(section.classes)
    for element in iter_elements(section.blocks):
        if element.tag in HEADING_TAGS and "id" in element.attrib and get_text(element):
            yield Heading(
                level=int(str(element.tag)[1]) + max(parent.level - 1, 0),
                text=get_text(element),
                anchor=element.attrib["id"],
                is_listed=is_listed and not has_class(element, "unlisted"),
                is_in_part=bool(section.part),
            )


def collect_headings(sections: Sequence[Section], default_title: str) -> list[Heading]:
    """Return the headings of `sections`, omitting the subheadings of reference sections."""
    headings: list[Heading] = []
    has_parent = False  # entries are listed under the preceding chapter or part
    for section in sections:
        is_entry = "entry" in section.classes
        level = PART_LEVEL if "part" in section.classes else 1 + (is_entry and has_parent)
        has_parent = has_parent or not is_entry
        heading = Heading(
            level,
            text=(section.title or default_title) + section.mark,
            anchor=section.anchor,
            number=section.number,
            is_listed="unlisted" not in section.classes,
            is_in_part=bool(section.part) and level != PART_LEVEL,
        )
        headings.append(heading)
        if not section.is_reference:
            headings += _iter_subheadings(section, heading)
    return headings
