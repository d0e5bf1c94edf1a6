from glitchpress.compiler.pdf.weasy.loader import load_weasyprint


def test_run_that_fills_line_before_bold_word_is_not_split():
    text = "In each of these lines the words run on <b>boldly</b> to the end."
    paragraphs = "".join(f'<p style="width:{width}px">{text}</p>' for width in range(150, 450))
    document = load_weasyprint().HTML(string=paragraphs).render()
    boxes = (box for page in document.pages for box in page._page_box.descendants())
    runs = [box.text for box in boxes if hasattr(box, "text")]
    assert "In" not in runs
    assert "".join(runs).replace(" ", "") == "Ineachoftheselinesthewordsrunonboldlytotheend." * 300
