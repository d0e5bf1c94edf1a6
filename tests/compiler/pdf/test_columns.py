"""Compare single-pass column layout with WeasyPrint's own."""

import pytest

from glitchpress.compiler.pdf.weasy.column_layout import SinglePassColumnLayout
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine

CSS = "@page { size: 300px 200px; margin: 9px } div { columns: 2; gap: 9px; column-fill: auto }"
TEXT = "<h3>Mud</h3><p>Reeds and eels, and more reeds.</p><ul><li>Peat<li>Fog</ul>"


def list_text_positions(html):
    pages = LayoutEngine(CSS, (), ()).lay_out_html(html).pages
    return [
        (page_index, box.text, round(box.position_x, 3), round(box.position_y, 3))
        for page_index, page in enumerate(pages)
        for box in page._page_box.descendants(placeholders=True)
        if hasattr(box, "text")
    ]


@pytest.mark.parametrize("top_offset", [0, 90, 175])
@pytest.mark.parametrize(
    "content", [TEXT, TEXT * 7, f'{TEXT}<p style="column-span:all">Wide{TEXT}']
)
def test_text_positions_match_weasyprint(top_offset, content, monkeypatch):
    html = f'<p style="height:{top_offset}px;margin:0"></p><div>{content}</div><p>After'
    single_pass_positions = list_text_positions(html)
    monkeypatch.setattr(SinglePassColumnLayout, "_is_supported", lambda *_: False)
    assert single_pass_positions == list_text_positions(html)
    assert single_pass_positions[-1][1] == "After"
