"""Verify page counts, panel breaks, markup and settings in zines."""

import re

import pytest
from PIL import Image

from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.pdf.weasy.page_text import extract_page_text
from glitchpress.compiler.zine.editions import create_mini_typesetter
from glitchpress.compiler.zine.fitting import count_excess_words, lay_out_mini
from support import extract_glyphs, extract_page_texts, get_page_sizes, write_files

SENTENCE = "The ferry crosses the black water twice each night, and nobody aboard may speak. "


@pytest.fixture
def create_typesetter(tmp_path):
    def create(text):
        write_files(tmp_path, {"bog.md": text})
        return create_mini_typesetter(load_library(tmp_path / "bog.md"), "a4")

    return create


@pytest.fixture
def build_zine(run_cli, tmp_path):
    def build_pdf(text, *options):
        write_files(tmp_path, {"bog.md": text})
        run_cli("zine", "bog.md", "-o", "out.pdf", *options)
        return (tmp_path / "out.pdf").read_bytes()

    return build_pdf


def list_panel_texts(typesetter):
    return [" ".join(extract_page_text(page).split()) for page in lay_out_mini(typesetter).pages]


@pytest.mark.parametrize(("page_count", "sentence_count"), [(1, 30), (3, 40), (7, 2)])
def test_text_fills_the_requested_page_count(build_zine, page_count, sentence_count):
    pages = extract_page_texts(build_zine(SENTENCE * sentence_count, "--pages", str(page_count)))
    assert len(pages) == page_count
    assert " ".join(pages).count("ferry") == sentence_count


def test_multiple_of_four_pages_is_a_booklet(build_zine):
    assert get_page_sizes(build_zine(SENTENCE, "--pages", "8")) == [(841.9, 595.3)] * 4


def test_press_edition_has_the_requested_page_count(build_zine):
    assert len(get_page_sizes(build_zine(SENTENCE, "--pages", "8", "--for", "mixam"))) == 8


@pytest.mark.parametrize(
    ("options", "exit_code", "expected"),
    [
        (["--pages", "1"], 1, "2 pages too long"),
        (["--pages", "6", "--fold", "booklet"], 2, "--pages 8"),
        (["--pages", "12", "--fold", "mini"], 2, "has 8 pages"),
        (["--pages", "9", "--for", "mixam"], 2, "--pages 12"),
        (["--pages", "0"], 2, "--pages"),
    ],
)
def test_impossible_page_count_is_rejected(run_cli, tmp_path, options, exit_code, expected):
    write_files(tmp_path, {"bog.md": SENTENCE * 110})
    assert expected in run_cli("zine", "bog.md", *options, exit_code=exit_code).stderr


def test_glitch_sequence_panels_start_at_a_topic_or_a_stat_block(sequence):
    panels = list_panel_texts(create_mini_typesetter(sequence, "a4"))
    titles = re.findall(r"^# (.+)", sequence.chapters[0].markdown, re.MULTILINE)
    starts_topic = [panel.startswith(tuple(map(str.upper, titles))) for panel in panels[2:]]
    assert starts_topic.count(False) <= 1  # the bestiary is longer than a panel
    assert all(panel.endswith(".") for panel in panels[1:7])


def test_long_paragraph_breaks_between_sentences(create_typesetter):
    sentence = SENTENCE.replace("black", "*black*")
    panels = list_panel_texts(create_typesetter(sentence * 50))
    assert all(panel.startswith("The ferry") for panel in panels[1:7])
    assert " ".join(panels).count(SENTENCE.strip()) == 50


def test_heading_moves_with_a_sentence_that_would_cross_a_fold(create_typesetter):
    long_sentence = SENTENCE.replace(". ", ", and ") * 5 + "so it goes on.\n\n"
    text = "# Bog\n\n## Ferry\n\n" + f"### Toll\n\n{long_sentence}" * 9
    panels = list_panel_texts(create_typesetter(text))
    assert {panel.split()[0] for panel in panels[2:] if "ferry" in panel} == {"Toll"}


def test_cutting_the_excess_words_makes_the_text_fit(create_typesetter):
    words = (SENTENCE * 200).split()
    excess_count = count_excess_words(create_typesetter(" ".join(words)))
    assert count_excess_words(create_typesetter(" ".join(words[: -excess_count - 30]))) == 0
    assert count_excess_words(create_typesetter(" ".join(words[: -excess_count + 30]))) > 0


def test_breaks_and_parts_start_pages(build_zine):
    text = "# Ferry\n\nOne.\n\n\\newpage\n\nTwo.\n\n# Marsh {.part}\n\nThree.\n"
    pages = extract_page_texts(build_zine(text, "--fold", "none"))
    assert [re.findall("One|Two|Three", page) for page in pages[1:4]] == [
        ["One"],
        ["Two"],
        ["Three"],
    ]


def test_size_fontsize_and_cover_settings_apply(build_zine, tmp_path):
    Image.new("RGB", (40, 60), "red").save(tmp_path / "a.png")
    settings = "title: Marsh\nsize: 6x9\nfontsize: 13\ncover: {front: a.png, text: false}"
    pdf = build_zine(f"---\n{settings}\n---\n{SENTENCE}", "--fold", "none")
    assert set(get_page_sizes(pdf)) == {(432, 648)}
    assert extract_page_texts(pdf)[0].strip() == ""
    assert extract_glyphs(pdf, 1)[0].size == pytest.approx(13, abs=0.05)


def test_right_to_left_mini_has_its_cover_on_the_back_panel(build_zine):
    pdf = build_zine(SENTENCE, "--language", "he", "--title", "Q")
    title = max(extract_glyphs(pdf), key=lambda glyph: glyph.size)
    assert title.character == "Q" and int(title.left // (841.9 / 4)) == 2
