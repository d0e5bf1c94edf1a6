import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import find_serious_violations
from support import write_files, write_pack

expect.set_options(timeout=90_000)
PREVIEW_COMMAND = (sys.executable, "-m", "glitchpress.compiler.cli", "preview")
FILLER = "The bog is deep and the night is long. " * 40 + "\n\n"
FOE_FILES = {
    "kinds/foe.yaml": "name: Foe\nplural: Foes\nschema: {properties: {hp: {type: integer}}}",
    "records/foe.yaml": "- name: Imp\n  hp: 2\n- name: Newt\n  hp: 3\n",
}
WIDE_VIEWPORT = {"width": 1400, "height": 800}


@contextmanager
def open_preview(browser, working_directory, *arguments):
    """Yield a tab on a running preview, then verify that SIGINT exits it with status 0."""
    process = subprocess.Popen(
        [*PREVIEW_COMMAND, *arguments, "--no-open", "--port", "0"],
        cwd=working_directory, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
        start_new_session=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    try:
        tab, errors = browser.new_page(viewport={"width": 700, "height": 600}), []
        tab.on("pageerror", errors.append)
        tab.goto(re.search(r"http\S+", process.stdout.readline())[0])
        yield tab
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert (process.returncode, errors) == (0, [])
        expect(tab.locator("#status")).to_have_text("The preview has stopped")
        tab.close()
    finally:
        process.kill()


def locate_page(tab, text):
    return tab.locator(f"img[alt*='{text}']")


def wait_until_ready(tab):
    expect(tab.locator("#status")).to_have_class("ready")


def go_to(tab, title):
    option = tab.locator("#chapters option", has_text=title).first
    tab.select_option("#chapters", option.get_attribute("value"))


def click_page(page, x_fraction, y_fraction):
    box = page.bounding_box()
    page.click(position={"x": box["width"] * x_fraction, "y": box["height"] * y_fraction})


def append_text(path, text):
    path.write_text(path.read_text() + text)


def test_preview_follows_edits_keeps_scroll_position_and_recovers_from_errors(browser, tmp_path):
    chapters = {
        f"chapters/{n}.md": f"# {title}\n\nAll about {title}.\n\n{FILLER}"
        for n, title in enumerate(["Mud", "Reeds", "Peat", "Eels"])
    }
    write_pack(tmp_path, chapters)
    first_chapter, last_chapter = tmp_path / "chapters/0.md", tmp_path / "chapters/3.md"
    with open_preview(browser, tmp_path) as tab:
        expect(tab.locator("#status")).to_have_text("8 pages")
        assert tab.locator("img").count() < 4  # distant pages are not rendered
        tab.select_option("#chapters", label="Eels (7)")
        top = locate_page(tab, "All about Eels").bounding_box()["y"]

        first_chapter.write_text(first_chapter.read_text() + FILLER * 3)
        expect(tab.locator("#status")).to_have_text(re.compile("(9|10) pages"))
        assert locate_page(tab, "All about Eels").bounding_box()["y"] == pytest.approx(top, abs=2)

        last_chapter.write_text("# Eels\n\nAll about Eels.\n\n[Lost](#nowhere)\n")
        expect(tab.locator("#problems")).to_contain_text(re.compile(r"chapters/3.md:5:\d+: error"))
        assert find_serious_violations(tab) == []
        temporary_path = tmp_path / "chapters/.3.md.tmp"
        temporary_path.write_text(f"# Eels\n\nFixed.\n\n{FILLER}")
        temporary_path.replace(last_chapter)
        expect(tab.locator("#problems")).to_be_hidden()
        expect(locate_page(tab, "Fixed.")).to_be_in_viewport()

        (tmp_path / "chapters/4.md").write_text(f"# Frogs\n\n{FILLER}")
        expect(tab.locator("#chapters")).to_contain_text("Frogs")
        tab.reload()
        expect(locate_page(tab, "Fixed.")).to_be_in_viewport()


def test_zine_preview_recovers_from_initial_error(browser, tmp_path):
    zine_path = tmp_path / "bog.txt"
    zine_path.write_text("")
    with open_preview(browser, tmp_path, "bog.txt") as tab:
        expect(tab.locator("#problems")).to_contain_text("bog.txt:1:1: error")
        zine_path.write_text("::Mud::\nIt is wet.\n::Eels::\nThey bite.\n")
        expect(tab.locator("#status")).to_have_text("8 pages")
        tab.locator(".page").nth(1).scroll_into_view_if_needed()
        expect(locate_page(tab, "It is wet.")).to_be_visible()


def test_preview_rebuilds_when_missing_image_is_created(browser, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "bog.md").write_text("# Mud\n\n![An eel](art/eel.png)\n")
    with open_preview(browser, tmp_path, "bog.md") as tab:
        expect(tab.locator("#problems")).to_contain_text("art/eel.png")
        Image.new("RGB", (900, 600)).save(tmp_path / "art/eel.png")
        expect(tab.locator("#problems")).to_be_hidden()


def test_position_survives_resizing_browser_zoom_and_viewer_controls(browser, tmp_path):
    pages = "".join(f"Marker {number}.\n\n\\newpage\n\n" for number in range(50))
    write_files(tmp_path, {"bog.md": f"# Bog\n\n## Mud\n\n{pages}"})
    with open_preview(browser, tmp_path, "bog.md", "--size", "100x150mm") as tab:
        tab.set_viewport_size(WIDE_VIEWPORT)
        wait_until_ready(tab)
        page, next_page = tab.get_by_label("Page 40"), tab.get_by_label("Page 41")
        page.evaluate("page => page.scrollIntoView()")
        expect(page.locator("img")).to_have_attribute("alt", re.compile("Marker"))
        assert page.bounding_box()["y"] == next_page.bounding_box()["y"]

        session = tab.context.new_cdp_session(tab)
        for width, height, zoom in [(1120, 640, 1.25), (500, 800, 1), (1400, 800, 1)]:
            metrics = {"width": width, "height": height, "deviceScaleFactor": zoom, "mobile": False}
            session.send("Emulation.setDeviceMetricsOverride", metrics)
            tab.wait_for_function(f"() => innerWidth === {width}")
            expect(page).to_be_in_viewport(ratio=0.5)

        tab.get_by_role("switch").uncheck()
        assert page.bounding_box()["y"] < next_page.bounding_box()["y"]
        expect(page).to_be_in_viewport(ratio=0.4)
        for _ in range(3):
            tab.get_by_label("Zoom out").click()
        expect(tab.locator("#zoom-fit")).to_have_text("125%")
        assert page.bounding_box()["width"] == pytest.approx(1.25 * 100 / 25.4 * 96, abs=1)
        expect(page).to_be_in_viewport(ratio=0.5)


def test_text_added_after_a_left_page_is_in_view_and_names_its_source(browser, tmp_path):
    titles = ["Mud", "Reeds", "Peat"]
    write_pack(tmp_path, {f"chapters/{title}.md": f"# {title}\n\n{FILLER}" for title in titles})
    with open_preview(browser, tmp_path) as tab:
        tab.set_viewport_size(WIDE_VIEWPORT)
        wait_until_ready(tab)
        expect(tab.locator("#chapters")).to_contain_text("Mud (4)")
        expect(tab.locator("#chapters")).to_contain_text("Peat (5)")
        go_to(tab, "Mud")
        append_text(tmp_path / "chapters/Mud.md", FILLER * 4 + "The last eel.\n")
        edited_page = locate_page(tab, "The last eel.")
        expect(edited_page).to_be_in_viewport(ratio=0.3)
        wait_until_ready(tab)
        expect(edited_page).to_be_in_viewport(ratio=0.3)
        click_page(edited_page, 0.5, 0.99)
        expect(tab.locator("#source code")).to_have_text("chapters/Mud.md:13")
        assert find_serious_violations(tab) == []


def test_zine_lists_its_chapters_and_reports_when_it_outgrows_a_mini_zine(browser, tmp_path):
    topics = "".join(f"::{title}::\n{FILLER[:700]}\n" for title in ["Mud", "Reeds", "Eels"])
    write_files(tmp_path, {"bog.txt": topics})
    with open_preview(browser, tmp_path, "bog.txt") as tab:
        expect(tab.locator("#status")).to_have_text("8 pages")
        expect(tab.locator("#chapters option")).to_contain_text(["Mud", "Reeds", "Eels"])
        go_to(tab, "Eels")
        expect(locate_page(tab, "EELS")).to_be_in_viewport()
        locate_page(tab, "EELS").click()
        expect(tab.locator("#source code")).to_have_text(re.compile(r"^bog.txt:[3-6]$"))

        append_text(tmp_path / "bog.txt", "Quagmires swallow travellers. " * 367)
        message = re.compile(r"no longer fits a mini zine: it is about [\d,]+ words too long")
        expect(tab.locator("#problems")).to_contain_text(message)


def test_starter_pack_offers_every_output_and_every_chapter(browser, tmp_path, run_cli):
    run_cli("new", "garden")
    chapter_paths = sorted(tmp_path.glob("garden/chapters/*.md"))
    titles = [
        re.search(r"^# ([^{\n]+)", path.read_text(), re.M)[1].strip() for path in chapter_paths
    ]
    with open_preview(browser, tmp_path, "garden") as tab:
        expect(tab.locator("#outputs option")).to_contain_text(["Book", "Zine", "Cards", "Cards"])
        expect(tab.locator("#chapters option")).to_contain_text(titles)
        for _ in range(2):
            tab.evaluate("scrollTo(0, 0)")
            go_to(tab, titles[-1])
            assert tab.evaluate("scrollY") > 1000
        tab.select_option("#outputs", "cards creature")
        expect(tab.locator("#summary")).to_contain_text("cards")
        tab.set_viewport_size({"width": 320, "height": 600})
        tab.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")


def test_pack_with_only_cards_shows_them_and_names_the_clicked_record(browser, tmp_path):
    write_pack(tmp_path, FOE_FILES)
    with open_preview(browser, tmp_path) as tab:
        page = locate_page(tab, "Newt")
        expect(page).to_be_visible()
        for x_fraction, expected in [(0.2, "records/foe.yaml:1"), (0.5, "records/foe.yaml:3")]:
            click_page(page, x_fraction, 0.2)
            expect(tab.locator("#source code")).to_have_text(expected)
        append_text(tmp_path / "records/foe.yaml", "- name: Leech\n")
        expect(locate_page(tab, "Leech")).to_be_visible()


def test_mission_has_a_button_for_a_new_seed(browser, tmp_path):
    with open_preview(browser, tmp_path, "--show", "mission") as tab:
        seed_input = tab.get_by_label("Seed", exact=True)
        wait_until_ready(tab)
        first_seed = seed_input.input_value()
        tab.get_by_role("button", name="New seed").click()
        expect(seed_input).not_to_have_value(first_seed)
        expect(locate_page(tab, f"--seed {seed_input.input_value()}")).to_be_visible()
        seed_input.fill("eel")
        seed_input.press("Enter")
        locate_page(tab, "--seed eel").click()
        expect(tab.locator("#source code")).to_contain_text(
            re.compile("records/(situation|location)")
        )
        assert find_serious_violations(tab) == []


def read_cover_color(tab):
    key = tab.locator(".page").first.get_attribute("data-key")
    image = Image.open(BytesIO(tab.request.get(f"{tab.url}page/{key}/200.png").body()))
    _, color = max(image.getcolors(image.width * image.height))
    return color


def test_overwritten_cover_and_replaced_pack_directory_are_followed(browser, tmp_path):
    pack, cover_path = tmp_path / "bog", tmp_path / "cover.png"
    write_pack(pack, {"chapters/1.md": "# Mud\n\nIt is wet.\n"})
    Image.new("RGB", (600, 850), "red").save(cover_path)
    with open_preview(browser, pack, "--cover", "../cover.png") as tab:
        wait_until_ready(tab)
        cover = tab.locator(".page").first
        key = cover.get_attribute("data-key")
        assert read_cover_color(tab) == pytest.approx((255, 0, 0), abs=9)
        Image.new("RGB", (600, 850), "blue").save(cover_path)
        expect(cover).not_to_have_attribute("data-key", key)
        assert read_cover_color(tab) == pytest.approx((0, 0, 255), abs=9)

        shutil.rmtree(pack)
        write_pack(pack, {"chapters/1.md": "# Peat\n\nIt is dry.\n"})
        expect(tab.locator("#chapters")).to_contain_text("Peat")
        pack.rename(tmp_path / "previous")
        expect(tab.locator("#status")).to_have_class("failed")
        write_pack(pack, {"chapters/1.md": "# Reeds\n\nThey sway.\n"})
        expect(tab.locator("#chapters")).to_contain_text("Reeds")
        tab.wait_for_timeout(1200)  # until the rebuild for the new directory has finished
        write_files(pack, {"chapters/2.md": "# Frogs\n\nThey sing.\n"})
        expect(tab.locator("#chapters")).to_contain_text("Frogs")
