from base64 import b64encode

import pypdfium2

from glitchpress.compiler.pdf.weasy.data_urls import shorten_data_urls
from glitchpress.compiler.pdf.weasy.engine import LayoutEngine


def test_long_svg_url_is_drawn_with_its_text():
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="50">'
        f'<path d="M0 0{"h1v1" * 150}"/><text y="20" font-family="serif">Heron</text></svg>'
    )
    engine = LayoutEngine("", (), ())
    url = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    pdf = engine.write_pdf(engine.lay_out_html(f'<img src="{url}">'))
    assert engine.warnings == []
    with pypdfium2.PdfDocument(pdf) as document:
        assert document[0].get_textpage().get_text_range() == "Heron"


def test_only_urls_inside_tags_are_shortened():
    url = "data:image/png;base64," + "A" * 600
    template = '<img src="{}"><code>src="{}"&gt;</code>'
    urls_by_alias = {}
    html = shorten_data_urls(template.format(url, url), urls_by_alias)
    [(alias, original)] = urls_by_alias.items()
    assert (html, original) == (template.format(alias, url), url)
