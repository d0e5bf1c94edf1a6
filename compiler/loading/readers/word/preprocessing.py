"""Rewrite Word XML so that mammoth reads all of the visible text and none of the hidden text.

mammoth ignores inherited properties, list numbers and image sizes. Run properties are copied onto
each run. The rest passes through mammoth as annotations: bookmarks named `PREFIX key value`.
"""

import re
from typing import Any

from lxml import etree

from glitchpress.compiler.loading.readers.word.styles import (
    ListCounter,
    StyleSheet,
    W,
    get_value,
    is_enabled,
)

ANNOTATION_PREFIX = "glitchpress"

_RUN_PROPERTIES = ("b", "i", "sz", "strike", "smallCaps", "vanish")
_CONTENTS_STYLE_PATTERN = re.compile(r"(?:toc|contents) ?(?:\d|heading)")
_HEADING_STYLE_PATTERN = re.compile(r"heading ?([1-9])")
_EMU_PER_INCH = 914_400
_MAX_LIST_DEPTH = 8


def _create_annotation(key: str, value: object) -> Any:
    return etree.Element(f"{W}bookmarkStart", {f"{W}name": f"{ANNOTATION_PREFIX} {key} {value}"})


def _is_contents_block(block: Any) -> bool:
    gallery = get_value(block, "sdtPr/docPartObj/docPartGallery")
    instruction = block.findtext(f".//{W}instrText", "")
    return gallery == "Table of Contents" or instruction.lstrip().startswith("TOC ")


def _expose_text(root: Any) -> None:
    """Replace the elements whose text mammoth would drop with ones that it reads."""
    for choice in root.findall(".//{*}AlternateContent/{*}Choice"):
        if choice.getparent().find("{*}Fallback") is None:
            choice.tag = choice.tag.replace("Choice", "Fallback")
        else:
            choice.clear()
    for equation in root.findall(".//{*}oMath"):
        for fraction in equation.iter("{*}num"):
            etree.SubElement(fraction, f"{W}t").text = "/"
        etree.strip_elements(equation, f"{W}del")
        text = "".join(element.text or "" for element in equation.iter("{*}t"))
        equation.clear()
        equation.tag = f"{W}r"
        etree.SubElement(equation, f"{W}t").text = text
    for element in root.iter(f"{W}cr", f"{W}ptab"):
        element.tag = f"{W}br" if element.tag == f"{W}cr" else f"{W}tab"
    etree.strip_elements(root, f"{W}rt", f"{W}rubyPr")
    wrappers = ("fldSimple", "dir", "bdo", "ruby", "rubyBase")
    etree.strip_tags(root, "{*}oMathPara", *(W + name for name in wrappers))


def _resolve_run(run: Any, styles: StyleSheet) -> None:
    values = styles.get_run_values(run, _RUN_PROPERTIES)
    if is_enabled(values.get("vanish")):
        run[:] = run.findall(f"{W}fldChar")
        return
    if (properties := run.find(f"{W}rPr")) is None:
        properties = etree.SubElement(run, f"{W}rPr")
    for name, value in values.items():
        normalized = value.partition(".")[0] if name == "sz" else str(int(is_enabled(value)))
        properties.insert(0, etree.Element(W + name, {f"{W}val": normalized}))


def _find_heading_level(paragraph: Any, style_name: str, styles: StyleSheet) -> int | None:
    """Return the level that a style or outline level gives `paragraph`. The title has level 0."""
    if style_name == "title":
        return 0
    if heading := _HEADING_STYLE_PATTERN.fullmatch(style_name):
        return int(heading[1])
    outline_level = int(styles.get_paragraph_value(paragraph, "outlineLvl") or 9)
    return outline_level + 1 if 0 <= outline_level < 9 and style_name != "subtitle" else None


def _annotate_paragraph(paragraph: Any, styles: StyleSheet, lists: ListCounter) -> None:
    style_name = styles.get_style_name(paragraph)
    if _CONTENTS_STYLE_PATTERN.fullmatch(style_name):  # its page numbers are not this book's
        paragraph.clear()
        return
    if paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None:
        return
    paragraph.append(_create_annotation("style", style_name))
    if (level := _find_heading_level(paragraph, style_name, styles)) is not None:
        paragraph.append(_create_annotation("level", level))
    list_id = styles.get_paragraph_value(paragraph, "numPr/numId")
    depth = min(int(styles.get_paragraph_value(paragraph, "numPr/ilvl") or 0), _MAX_LIST_DEPTH)
    if list_id and (marker := lists.allocate_marker(list_id, depth)):
        # The styles List Bullet 2 and List Number 2 are indented lists of their own.
        style_depth = re.fullmatch(r"list (?:bullet|number) ([2-5])", style_name)
        paragraph.append(_create_annotation("marker", marker))
        indent = max(depth, int(style_depth[1]) - 1 if style_depth else 0)
        paragraph.append(_create_annotation("depth", indent))


def _annotate_drawing(drawing: Any) -> None:
    if (extent := drawing.find("*/{*}extent")) is not None:
        inches = int(extent.get("cx", 0)) / _EMU_PER_INCH
        drawing.insert(0, _create_annotation("width", f"{inches:.2f}"))
    if (anchor := drawing.find("{*}anchor")) is not None:
        side = anchor.findtext("{*}positionH/{*}align", "center")
        drawing.insert(0, _create_annotation("side", side))
    if (crop := drawing.find(".//{*}srcRect")) is not None:
        insets = (crop.get(side, "0") for side in "ltrb")
        drawing.insert(0, _create_annotation("crop", " ".join(insets)))


def preprocess_part(root: Any, styles: StyleSheet, lists: ListCounter) -> None:
    """Rewrite the body, footnotes or endnotes under `root` in place."""
    _expose_text(root)
    for block in root.findall(f".//{W}sdt"):
        if _is_contents_block(block):
            block.clear()
    for bookmark in root.findall(f".//{W}bookmarkStart"):
        is_reserved = bookmark.get(f"{W}name", "").startswith(ANNOTATION_PREFIX)
        if is_reserved or bookmark.getparent().tag in (f"{W}tbl", f"{W}tr"):
            bookmark.getparent().remove(bookmark)
    for run in root.findall(f".//{W}r"):
        _resolve_run(run, styles)
    for paragraph in root.findall(f".//{W}p"):
        _annotate_paragraph(paragraph, styles, lists)
    for drawing in root.findall(f".//{W}drawing"):
        _annotate_drawing(drawing)


def count_unsupported_objects(root: Any) -> int:
    """Return the number of charts, SmartArt diagrams and imported files under `root`."""
    return sum(1 for _ in root.iter("{*}chart", "{*}relIds", f"{W}altChunk"))
