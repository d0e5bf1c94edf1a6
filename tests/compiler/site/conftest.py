from io import BytesIO

import pikepdf
import pytest
from playwright.sync_api import expect
from site_samples import SAMPLE_PACKS

from glitchpress.compiler.builders.site_tools import build_play_tools
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.site.downloads import Download
from glitchpress.compiler.site.renderer import build_site
from support import write_files, write_pack


def _create_download(name, title):
    pdf, buffer = pikepdf.new(), BytesIO()
    pdf.add_blank_page()
    pdf.save(buffer)
    return Download(name, title, "1 page", buffer.getvalue())


@pytest.fixture(scope="session")
def haven_site(haven):
    return build_site(
        haven, [_create_download("sheet.pdf", "Character Sheet")], build_play_tools(haven)
    )


@pytest.fixture(scope="session")
def sequence_site(sequence):
    return build_site(sequence, [_create_download("a #1.pdf", "Blank")], build_play_tools(sequence))


@pytest.fixture(scope="session")
def sites_directory(tmp_path_factory, haven_site, sequence_site):
    root = tmp_path_factory.mktemp("sites")
    write_files(root / "haven", haven_site)
    write_files(root / "sequence", sequence_site)
    for name, (settings, files) in SAMPLE_PACKS.items():
        library = load_library(write_pack(root / "sources" / name, files, settings))
        write_files(root / name, build_site(library, (), build_play_tools(library)))
    return root


@pytest.fixture
def open_page(browser, sites_directory):
    """Yield a function that opens a page, then assert no console output or external request."""
    expect.set_options(timeout=30_000)
    contexts, errors = [], []

    def check_message(message):
        if not message.text.startswith("Service Worker registration blocked by Playwright"):
            errors.append(message.text)

    def open_url(relative_url, base_url=None, width=320, **options):
        base_url = base_url or sites_directory.as_uri()
        contexts.append(browser.new_context(viewport={"width": width, "height": 740}, **options))
        page = contexts[-1].new_page()
        page.on("console", check_message)
        page.on("pageerror", errors.append)

        def check_request(request):
            if not request.url.startswith((base_url, "data:")):
                errors.append(request.url)

        page.on("request", check_request)
        page.goto(f"{base_url}/{relative_url}")
        return page

    yield open_url
    for context in contexts:
        context.close()
    assert errors == []
