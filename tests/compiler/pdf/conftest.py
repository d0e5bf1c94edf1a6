from io import BytesIO

import pikepdf
import pytest

from glitchpress.compiler.pdf.weasy.loader import load_weasyprint


@pytest.fixture(scope="session")
def render_html():
    """Return a function that renders HTML as a 6 × 9 in PDF with bleed on every side."""

    def render_pdf(body, css="", base_url=None):
        page_css = "@page { size: 6in 9in; margin: .75in; bleed: 9pt } html { color: #161616 }"
        html = load_weasyprint().HTML(
            string=f"<style>{page_css}{css}</style>{body}", base_url=base_url
        )
        return html.write_pdf()

    return render_pdf


@pytest.fixture(scope="session")
def modify_pdf():
    """Return a function that applies `mutate` to a copy of a PDF."""

    def apply_mutation(pdf, mutate, **save_options):
        with pikepdf.open(BytesIO(pdf)) as document:
            mutate(document)
            buffer = BytesIO()
            document.save(buffer, **save_options)
        return buffer.getvalue()

    return apply_mutation
