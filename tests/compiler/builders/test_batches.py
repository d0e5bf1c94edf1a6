"""Verify that batches of pages join into one file, which does not depend on the pool."""

from io import BytesIO

import pikepdf
import pypdfium2
import pytest

from glitchpress.compiler.builders import batches
from glitchpress.compiler.builders.base import BuildContext
from glitchpress.compiler.builders.character import CharacterBuilder, CharacterOptions
from glitchpress.compiler.builders.generate import GenerateBuilder, GenerateOptions
from glitchpress.compiler.builders.mission import MissionBuilder, MissionOptions
from glitchpress.compiler.builders.seals import has_valid_seal
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.process_pool import ProcessPool
from support import write_files


def list_page_texts(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


def test_batches_give_the_same_missions_and_bytes_with_and_without_a_pool(monkeypatch):
    library, builder = load_library("glitch-haven-plus"), MissionBuilder()
    options = MissionOptions(seed="batch", count=5, number=3, player_handout=True)
    missions = builder.build_report(library, options, BuildContext()).data
    monkeypatch.setattr(batches, "MIN_BATCH_SIZE", 2)
    (serial,) = builder.build_artifacts(library, options, BuildContext())
    with ProcessPool() as pool:
        assert builder.build_report(library, options, BuildContext(pool=pool)).data == missions
        (parallel,) = builder.build_artifacts(library, options, BuildContext(pool=pool))

    assert parallel == serial
    assert has_valid_seal(parallel.data)
    assert parallel.summary == "5 missions, 10 pages, A4"
    with pikepdf.open(BytesIO(parallel.data)) as pdf:
        assert len(pdf.pages) == 10
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        bookmarks = [
            (item.title, pikepdf.Page(item.destination[0]).index)
            for item in pdf.open_outline().root
        ]
    assert bookmarks == [(mission["title"], 2 * index) for index, mission in enumerate(missions)]


def assert_batches_keep_every_page(builder, library, options, monkeypatch):
    (unbatched,) = builder.build_artifacts(library, options, BuildContext())
    monkeypatch.setattr(batches, "MIN_BATCH_SIZE", 1)
    (serial,) = builder.build_artifacts(library, options, BuildContext())
    with ProcessPool() as pool:
        (parallel,) = builder.build_artifacts(library, options, BuildContext(pool=pool))

    assert parallel == serial != unbatched
    assert parallel.summary == unbatched.summary
    assert list_page_texts(parallel.data) == list_page_texts(unbatched.data)


@pytest.mark.parametrize("pack_id", ["glitch-haven-plus", "glitch-sequence"])
def test_batches_of_characters_keep_every_page(pack_id, monkeypatch):
    library, builder = load_library(pack_id), CharacterBuilder()
    options = CharacterOptions(seed="batch", count=7)
    assert_batches_keep_every_page(builder, library, options, monkeypatch)


@pytest.mark.parametrize("fold", ["", "fold: mini"])
def test_batches_of_generated_pages_keep_every_page(fold, tmp_path, monkeypatch):
    generator = f"""
- name: Crypt
  {fold}
  fields:
    rooms: {{count: 2, choice: [Stair, Well, Tomb]}}
    map: {{floorplan: rooms, style: dungeon}}
"""
    files = {"pack.yaml": "format: 1\ntitle: Crypts", "generators/crypt.yaml": generator}
    library, builder = load_library(write_files(tmp_path, files)), GenerateBuilder()
    options = GenerateOptions(generator="crypt", seed="batch", count=3)
    assert_batches_keep_every_page(builder, library, options, monkeypatch)
