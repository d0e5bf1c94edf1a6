"""Test the service worker in Chromium."""

import os

from playwright.sync_api import expect

from browsing import serve_directory
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.site.renderer import build_site
from support import write_files, write_pack

WAIT_FOR_CONTROLLER_SCRIPT = """() => navigator.serviceWorker.controller ? null :
    new Promise((resolve) => navigator.serviceWorker.oncontrollerchange = () => resolve())"""
WAIT_FOR_DELETION_SCRIPT = """async (name) => {
    const deadline = Date.now() + 30000;
    while (await caches.has(name)) {
        if (Date.now() > deadline) throw new Error(`Cache ${name} still exists`);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def write_site(directory, word):
    text = f"# Bog\n\n## Sky\n\n| d2 | Sky |\n|-|-|\n| 1 | {word} |\n| 2 | {word} again |\n"
    pack = write_pack(directory / word, {"chapters/1.md": text})
    write_files(directory / "my site", build_site(load_library(pack)))


def assert_site_works(page, url, word):
    page.goto(f"{url}/dice.html")
    page.click("[data-table] button")
    expect(page.locator("[data-table] .roll-result")).to_contain_text(word)
    page.goto(f"{url}/?q=1")
    page.fill(".search input", word)
    expect(page.locator(".search-results .title").first).to_have_text(word)


def test_unvisited_pages_work_after_the_server_stops(open_page, tmp_path):
    write_site(tmp_path, "Fog")
    with serve_directory(tmp_path) as origin:
        page = open_page("everything.html", f"{origin}/my%20site")
        page.evaluate(WAIT_FOR_CONTROLLER_SCRIPT)
    assert_site_works(page, f"{origin}/my%20site", "Fog")


def test_rebuild_replaces_the_offline_copy(open_page, tmp_path):
    write_site(tmp_path, "Fog")
    with serve_directory(tmp_path) as origin:
        page = open_page("index.html", f"{origin}/my%20site")
        page.evaluate(WAIT_FOR_CONTROLLER_SCRIPT)
        [old_cache] = page.evaluate("caches.keys()")
        write_site(tmp_path, "Hail")
        # The server compares modification times in whole seconds.
        for path in (tmp_path / "my site").iterdir():
            os.utime(path, (path.stat().st_atime, path.stat().st_mtime + 2))
        page.reload()
        expect(page.locator(".prose")).to_contain_text("Hail")
        page.evaluate(WAIT_FOR_DELETION_SCRIPT, old_cache)
    assert_site_works(page, f"{origin}/my%20site", "Hail")
