"""Typeset the same text with Chromium, Typst and stock WeasyPrint, in the same fonts and sizes.

They draw no maps, sprites or ornament. Only Pandoc with Typst starts from Markdown; the others'
sources are written before timing starts.
"""

import json
import os
import shutil
import sys
from itertools import product
from pathlib import Path

import pypandoc
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.bundled import HAVEN

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_CSS = """
html { font-family: own-text } body { margin: 0; line-height: 1.3 } p, ul { margin: 0 0 .5em }
h1, h2, h3 { font-family: own-display; break-after: avoid; margin: .8em 0 .3em }
h2 { border-bottom: 1pt solid } h3 { color: #c06 } pre, code, th { font-family: own-mono }
table { width: 100%; border-spacing: 0; font-size: .9em } td, th { padding: .3em .5em }
th { background: #112; color: #fff } tr:nth-child(even) { background: #eee }
"""
_TYPST = """
#set text(font: "Fira Sans", stretch: 75%)
#show heading: set text(font: "Chakra Petch")
#show heading.where(level: 3): set text(fill: rgb("#c06"))
#show raw: set text(font: "IBM Plex Mono")
#set table(stroke: none, fill: (_, y) => if y == 0 { rgb("#112") } else if calc.even(y) { silver })
#show table.cell.where(y: 0): set text(fill: white, font: "IBM Plex Mono")
"""
_PANDOC_TEMPLATE = """
#let horizontalrule = line(length: 100%)
#show figure: set block(breakable: true)
$body$
"""
# For each kind of document: its CSS, its Typst rules, and what Typst wraps each piece in.
_STYLES = {
    "book": (
        "@page { size: A5; margin: 14mm 15mm 20mm; @bottom-center { content: counter(page) } }"
        "body { font-size: 9.3pt } h1 { break-before: page; background: #112; color: #fff;"
        "padding: 25mm 4mm 7mm; margin-top: 0 }",
        '#set page("a5", margin: (x: 15mm, top: 14mm, bottom: 20mm), numbering: "1")\n'
        "#set text(9.3pt)\n#show heading.where(level: 1): it => pagebreak(weak: true) + block("
        'fill: rgb("#112"), width: 100%, inset: (top: 25mm, rest: 7mm), text(white, it.body))',
        "#[{}]",
    ),
    "missions": (
        "@page { size: A4; margin: 10mm }section { font-size: 8pt;"
        "columns: 2; column-fill: auto; break-after: page }",
        '#set page("a4", margin: 10mm)\n#set text(8pt)',
        "#page(columns: 2)[{}]",
    ),
    "cards": (
        "@page { size: A4; margin: 9mm } section { font-size: 8pt; display: inline-block;"
        "vertical-align: top; box-sizing: border-box; width: 63mm; height: 88mm; padding: 3mm;"
        "border: .5pt solid }",
        '#set page("a4", margin: 9mm)\n#set text(8pt)\n#set par(leading: 3pt)',
        "#box(width: 63mm, height: 88mm, inset: 3mm, stroke: .5pt)[{}]",
    ),
}
_CHROMIUM_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
--disable-background-networking --disable-component-update --no-pdf-header-footer"""


def _convert_to_typst(node):
    children = [_convert_to_typst(child) for child in node.children]
    match node.type:
        case "text":
            return f"#{json.dumps(node.content, ensure_ascii=False)};"
        case "fence" | "code_block" | "code_inline":
            words = json.dumps(node.content, ensure_ascii=False)
            return f"#raw({words}, block: {str(node.block).lower()});"
        case "softbreak" | "hardbreak":
            return " "
        case "heading":
            return f"#heading(level: {node.tag[1]})[{children[0]}]\n"
        case "paragraph":
            return f"{children[0]}\n\n"
        case "strong" | "em":
            return f"#{'emph' if node.type == 'em' else 'strong'}[{''.join(children)}];"
        case "list_item" | "td" | "th":
            return f"[{''.join(children)}],"
        case "bullet_list" | "ordered_list":
            return f"#{'list' if node.tag == 'ul' else 'enum'}({''.join(children)})\n"
        case "table":
            return f"#table(columns: {len(node[0][0].children)}, {''.join(children)})\n"
    return "".join(children)


def find_chromium():
    return shutil.which("chromium") or shutil.which("google-chrome")


def _format_typst_script(source: Path):
    fonts = source.with_name("fonts")
    return (
        f"import typst; typst.compile({str(source)!r}, 'typst.pdf', font_paths=[{str(fonts)!r}],"
        " ignore_system_fonts=True)"
    )


def _copy_fonts(directory: Path):
    """Copy the theme's fonts into `directory`/fonts, and return their CSS rules."""
    (fonts := directory / "fonts").mkdir(exist_ok=True)
    css = ""
    for role, family in load_library(HAVEN).theme.fonts.items():
        for bold, italic in product((False, True), repeat=2):
            file = family.get_file(bold, italic)
            shutil.copy(file, fonts)
            css += f"@font-face {{ font-family: own-{role}; src: url(fonts/{file.name});"
            css += f"font-weight: {400 + 300 * bold};"
            css += f"font-style: {'italic' if italic else 'normal'} }}"
    return css


def create_pandoc_command(book: Path):
    """Return a command that converts the Markdown file `book` with Pandoc, then runs Typst."""
    _copy_fonts(book.parent)
    template, source = book.with_name("template.typ"), book.with_name("pandoc.typ")
    template.write_text(f"{_TYPST}{_STYLES['book'][1]}{_PANDOC_TEMPLATE}", "utf-8")
    pandoc = [pypandoc.get_pandoc_path(), "--from=gfm", "--to=typst", f"--template={template}"]
    pandoc += [f"--output={source}", str(book)]
    script = f"import subprocess; subprocess.run({pandoc!r}, check=True)"
    return [sys.executable, "-c", f"{script}; {_format_typst_script(source)}"]


def create_peer_commands(stem: Path, document_type, sections):
    """Write Markdown `sections` as each peer's source, and return each peer's command."""
    css, rules, wrapper = _STYLES[document_type]
    css += _copy_fonts(stem.parent)
    html, typ = stem.with_suffix(".html"), stem.with_suffix(".typ")
    body = "".join(f"<section>{_MARKDOWN.render(section)}</section>" for section in sections)
    html.write_text(f"<!doctype html><meta charset=utf-8><style>{_CSS}{css}</style>{body}", "utf-8")
    typst_sections = (
        wrapper.format(_convert_to_typst(SyntaxTreeNode(_MARKDOWN.parse(section))))
        for section in sections
    )
    typ.write_text(f"{_TYPST}{rules}\n{''.join(typst_sections)}", "utf-8")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {
        "Chromium": [
            find_chromium(), *_CHROMIUM_FLAGS.split(), *["--no-sandbox"] * as_root,
            f"--user-data-dir={stem.with_name('profile')}", "--print-to-pdf=chromium.pdf",
            html.as_uri(),
        ],
        "Typst": [sys.executable, "-c", _format_typst_script(typ)],
        "WeasyPrint": [sys.executable, "-m", "weasyprint", html, "weasyprint.pdf"],
    }  # fmt: skip
