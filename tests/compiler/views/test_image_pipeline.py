import gc
import tracemalloc
from base64 import b64decode, b64encode
from io import BytesIO

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import ExifTags, Image, ImageCms
from PIL.PngImagePlugin import PngInfo

from glitchpress.compiler import api
from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.images import draw_image
from glitchpress.compiler.views.images.geometry import CENTER, parse_focus
from glitchpress.compiler.views.images.raster import prepare_raster, read_raster_size
from glitchpress.compiler.views.images.svg import prepare_svg
from glitchpress.schemas.diagnostics import ContentError
from support import find_unembedded_fonts, write_files

SECRET = b"Secret-Artist"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def encode_photo(image_format="JPEG", size=(60, 40), orientation=1, **options):
    """Return an image that is red on the left and blue on the right, with private metadata."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    exif = Image.Exif()
    exif.update({ExifTags.Base.Artist: SECRET.decode(), ExifTags.Base.Orientation: orientation})
    text = PngInfo()
    text.add_text("Author", SECRET.decode())
    buffer = BytesIO()
    image.save(buffer, image_format, exif=exif, xmp=SECRET, comment=SECRET, pnginfo=text, **options)
    return buffer.getvalue()


def create_svg(link):
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"
        xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:export-filename="Secret-Artist">
      <!-- Secret-Artist --><metadata>Secret-Artist</metadata><i:view name="Secret-Artist"/>
      <linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="#f00"/>
      </linearGradient>
      <rect width="100" height="100" fill="url(#g)"/>
      <rect x="100" width="100" height="100" fill="blue"/>
      <text x="5" y="12" font-size="9">North</text>
      <image href="{link}" x="90" width="6" height="4"/>
    </svg>"""


def decode_image(encoded):
    return Image.open(BytesIO(encoded.data))


def list_image_sizes(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        return [(int(s.Width), int(s.Height)) for s in streams if s.get("/Subtype") == "/Image"]


@pytest.mark.parametrize("for_web", [False, True])
@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_metadata_is_removed_and_orientation_applied(image_format, orientation, for_web):
    source = encode_photo(image_format, orientation=orientation)
    encoded = prepare_raster(source, for_web=for_web)
    image = decode_image(encoded)
    assert SECRET in source and SECRET not in encoded.data
    assert image.size == read_raster_size(source) == ((60, 40) if orientation == 1 else (40, 60))
    assert image.getpixel((3, 3)) == pytest.approx(RED, abs=8)
    assert image.getpixel((37, 37)) == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize("progressive", [False, True])
def test_jpeg_is_not_recompressed_and_loses_trailing_data(progressive):
    source = encode_photo(progressive=progressive)
    encoded = prepare_raster(source + SECRET)
    assert SECRET not in encoded.data
    assert decode_image(encoded).tobytes() == Image.open(BytesIO(source)).tobytes()


@pytest.mark.parametrize("image_format", ["GIF", "WEBP", "PNG"])
def test_animation_is_kept_for_the_web(image_format):
    frames = [Image.new("RGB", (60, 40), "green")]
    source = encode_photo(image_format, save_all=True, append_images=frames, duration=[50, 90])
    encoded = prepare_raster(source, for_web=True)
    assert SECRET not in encoded.data
    assert decode_image(encoded).n_frames == 2


def test_embedded_profile_is_removed():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    assert "icc_profile" not in decode_image(prepare_raster(encode_photo(icc_profile=profile))).info


@pytest.mark.parametrize(("focus", "expected"), [("0% 50%", RED), ("80% 50%", BLUE)])
def test_crop_keeps_the_focus(focus, expected):
    source = encode_photo("PNG", (900, 300))
    image = decode_image(prepare_raster(source, (100, 100), focus=parse_focus(focus)))
    assert image.getcolors() == [(100 * 100, expected)]


@pytest.mark.parametrize("text", ["top", "50%", "120% 0%"])
def test_invalid_focus_is_rejected(text):
    with pytest.raises(ValueError, match="two percentages"):
        parse_focus(text)


@pytest.mark.parametrize(
    "link", ["photo.jpg", "data:image/jpeg;base64," + b64encode(encode_photo()).decode()], ids=len
)
def test_svg_and_its_images_lose_their_metadata(tmp_path, link):
    write_files(tmp_path, {"map.svg": create_svg(link), "photo.jpg": encode_photo()})
    svg = prepare_svg(tmp_path / "map.svg")
    photo = b64decode(svg.split(b"base64,")[1].split(b'"')[0])
    assert SECRET not in svg + photo
    assert b"North" in svg and read_raster_size(photo) == (60, 40)


def test_svg_cannot_embed_a_file_outside_its_directory(tmp_path):
    write_files(tmp_path, {"art/map.svg": create_svg("../photo.jpg"), "photo.jpg": encode_photo()})
    with pytest.raises(ContentError, match="outside 'art'"):
        prepare_svg(tmp_path / "art/map.svg")


@pytest.mark.parametrize("name", ["map.svg", "photo.jpg"])
@pytest.mark.parametrize(
    ("focus", "expected"),
    [(None, [(255, 255, 255), RED, BLUE]), (CENTER, [RED, RED, BLUE]), ((1, 0), [BLUE] * 3)],
)
def test_canvas_fits_or_crops_an_image(tmp_path, haven, name, focus, expected):
    photo = encode_photo(size=(2400, 1200))
    write_files(tmp_path, {"map.svg": create_svg("photo.jpg"), "photo.jpg": photo})
    document = Document(haven.theme, (92, 92), "Images")
    draw_image(document, tmp_path / name, 10, 10, 72, 72, focus)
    document.end_page()
    pdf = document.to_bytes()
    page = pdfium.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    for point, color in zip([(20, 22), (20, 50), (70, 50)], expected, strict=True):
        assert page.getpixel(point) == pytest.approx(color, abs=8)
    assert page.getpixel((5, 50)) == (255, 255, 255)
    assert SECRET not in pdf and not find_unembedded_fonts(BytesIO(pdf))
    assert [width for width, _ in list_image_sizes(pdf)] == [300]


def test_canvas_keeps_no_decoded_image(tmp_path, haven):
    path = write_files(tmp_path, {"photo.jpg": encode_photo(size=(600, 600))}) / "photo.jpg"
    document = Document(haven.theme, (200, 200), "Images")
    draw_image(document, path, 0, 0, 100, 100)
    gc.disable()
    tracemalloc.start()
    try:
        for size in range(150, 160):
            draw_image(document, path, 0, 0, size, size)
        retained_bytes, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert retained_bytes < 600 * 600 * 3


def test_book_downsamples_to_the_printed_size_and_site_has_no_metadata(tmp_path):
    files = {
        "text.md": '# Ferry\n\n<img src="large.jpg" width="96">\n\n![Small](small.jpg)\n',
        "large.jpg": encode_photo(size=(1200, 1800), orientation=6),
        "small.jpg": encode_photo(),
    }
    library = api.load(write_files(tmp_path, files) / "text.md")
    (pdf,) = api.build_files(library, "book").values()
    assert SECRET not in pdf
    assert {(300, 200), (60, 40)} <= set(list_image_sizes(pdf))
    site = api.build_files(library, "site", no_downloads=True)
    assert not any(SECRET in data for data in site.values())
