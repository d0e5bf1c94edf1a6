"""Test image conversion and the restriction of asset URLs to the pack directory."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pikepdf
import pytest
from PIL import Image

from support import extract_page_texts, write_files, write_pack


def extract_images(path):
    with pikepdf.open(path) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        images = [stream for stream in streams if stream.get("/Subtype") == "/Image"]
        return [pikepdf.PdfImage(image).as_pil_image().convert("RGB") for image in images]


@pytest.mark.parametrize("command", ["book", "zine"])
def test_16_bit_grayscale_image_keeps_its_values(run_cli, tmp_path, command):
    Image.new("I;16", (8, 8), 128 * 257).save(tmp_path / "scan.png")
    run_cli(command, write_files(tmp_path, {"a.md": "![](scan.png)"}) / "a.md", "-o", "a.pdf")
    assert [image.getpixel((0, 0)) for image in extract_images(tmp_path / "a.pdf")] == [(128,) * 3]


def test_zine_applies_exif_orientation(run_cli, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # orientation: rotated by 90 degrees
    Image.new("RGB", (40, 20)).save(tmp_path / "phone.jpg", exif=exif)
    run_cli("zine", write_files(tmp_path, {"a.md": "![](phone.jpg)"}) / "a.md", "-o", "a.pdf")
    assert [image.size for image in extract_images(tmp_path / "a.pdf")] == [(20, 40)]


def test_cmyk_image_is_converted_for_rgb_printer(run_cli, tmp_path):
    Image.new("CMYK", (1600, 200), (0, 255, 255, 0)).save(tmp_path / "red.jpg")
    write_files(tmp_path, {"a.md": "![](red.jpg)"})
    run_cli("book", "a.md", "--edition", "lulu", "-o", "a.pdf")
    [image] = extract_images(tmp_path / "a.pdf")
    assert image.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=3)


@pytest.fixture
def http_server():
    requested_paths = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requested_paths.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requested_paths
        server.shutdown()


@pytest.mark.parametrize("command", ["book", "zine"])
def test_pack_svg_and_css_cannot_fetch_outside_pack(run_cli, tmp_path, http_server, command):
    base_url, requested_paths = http_server
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{}</svg>'
    write_files(tmp_path, {"secret.svg": svg.format('<text id="t" y="20">LEAKED</text>')})
    targets = ["../secret.svg", (tmp_path / "secret.svg").as_uri(), f"{base_url}/secret.svg"]
    art = (f'<image href="{url}" width="90" height="90"/><use href="{url}#t"/>' for url in targets)
    urls = " ".join(f"url({target})" for target in targets)
    files = {
        "a.svg": svg.format('<text y="50">OWN</text>' + "".join(art)),
        "a.css": f"@import '{base_url}/a.css'; p::after {{ content: {urls} }}",
        "chapters/1.md": f'# One\n\n![](../a.svg) <a rel="attachment" href="{targets[1]}">a</a>',
    }
    write_pack(tmp_path / "pack", files, "title: Bog\ntheme: {css: a.css}\n")
    run_cli(command, "pack", "-o", "a.pdf")
    text = " ".join(extract_page_texts(tmp_path / "a.pdf"))
    assert "W" in text and "K" not in text  # single letters: rotated text extracts out of order
    assert not requested_paths and b"/EmbeddedFile" not in (tmp_path / "a.pdf").read_bytes()
