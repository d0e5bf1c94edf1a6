from glitchpress.compiler import api
from glitchpress.compiler.builders.build_cache import BuildCache
from support import write_files, write_pack


def create_svg(link):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{link}"/></svg>'


def test_editing_an_image_that_an_svg_links_to_invalidates_the_cache(tmp_path):
    files = {
        "chapters/1.md": "# Fen\n\n![Map](/art/map.svg)\n",
        "art/map.svg": create_svg("inset.svg"),
        "art/inset.svg": create_svg("../photo.png"),
        "photo.png": "before",
    }
    write_pack(tmp_path, files)
    BuildCache(api.load(tmp_path), "a4").write_artifacts("book", [])
    assert BuildCache(api.load(tmp_path), "a4").read_artifacts("book") == []
    write_files(tmp_path, {"photo.png": "after"})
    assert BuildCache(api.load(tmp_path), "a4").read_artifacts("book") is None
