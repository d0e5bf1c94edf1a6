"""Define the benchmark's jobs: what each one times, its baseline and its target."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import pikepdf
import samples
from click.testing import CliRunner
from measurement import start_preview, time_command
from peers import create_pandoc_command, create_peer_commands

from glitchpress.compiler.cli.main import cli
from glitchpress.compiler.loading.bundled import find_bundled_packs

GLITCHPRESS = Path(sys.executable).with_name("glitchpress")
BOOK, LONG_BOOK = Path("book.md"), Path("book-x10.md")

_MISSION_ARGUMENTS = ("mission", "--seed", "bench")
_CAMPAIGN = "campaign.yaml"
_RECORD_ARGUMENTS = ("campaign", "record", _CAMPAIGN, "--outcome", "won")


@dataclass(frozen=True)
class Job:
    """Describe one row of the table."""

    description: str
    max_ratio: float
    # A context manager for the runners by name: glitchpress, the baseline, then other peers.
    # A runner takes `measure_memory`, and returns seconds and megabytes.
    open_runners: Callable
    max_megabytes: int | None = None
    round_multiplier: int = 1  # short jobs need more rounds for a stable median


def _run_glitchpress(*arguments):
    return subprocess.run([GLITCHPRESS, *arguments], check=True, capture_output=True).stdout


def _create_runner(*arguments):
    """Return a runner of glitchpress, after one run that compiles bytecode and fills the cache."""
    _run_glitchpress(*arguments)
    return partial(time_command, [GLITCHPRESS, *arguments])


def _call_before(prepare, runner):
    """Return a runner that calls `prepare`, untimed, before each run."""

    def run_prepared(measure_memory=False):
        prepare()
        return runner(measure_memory)

    return run_prepared


def _clear_cache():
    shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"], "glitchpress"), ignore_errors=True)


def _create_uncached_runner(*arguments):
    _run_glitchpress("book", BOOK)  # compiles bytecode
    return _call_before(_clear_cache, partial(time_command, [GLITCHPRESS, *arguments]))


def _create_peer_runners(document_type, sections, include_weasyprint):
    commands = create_peer_commands(Path("peer").resolve(), document_type, sections)
    if not include_weasyprint:  # it takes 15 seconds for each large job
        del commands["WeasyPrint"]
    return {name: partial(time_command, command) for name, command in commands.items()}


def _create_book_peers(book):
    return _create_peer_runners("book", [book.read_text("utf-8")], book == BOOK)


def _create_pandoc_peer(book):
    return {"Pandoc + Typst": partial(time_command, create_pandoc_command(book.resolve()))}


def _create_chromium_peer():
    return {"Chromium": _create_book_peers(BOOK)["Chromium"]}


@contextmanager
def _open_cached_book(book, edit_source=None):
    path = Path(shutil.copy(book, "edited.md"))
    runner = _create_runner("book", path)
    if edit_source:
        runner = _call_before(partial(edit_source, path), runner)
    yield {"glitchpress": runner, **_create_pandoc_peer(path)}


@contextmanager
def _open_uncached_book(book):
    runner = _create_uncached_runner("book", book)
    yield {"glitchpress": runner, **_create_book_peers(book), **_create_pandoc_peer(book)}


def _create_page_runner(output_name, *sources):
    """Return a runner whose time is divided by the number of pages of the book."""
    runner = _create_uncached_runner("book", *sources, "-o", output_name)

    def time_page(measure_memory=False):
        seconds, megabytes = runner(measure_memory)
        with pikepdf.open(output_name) as pdf:
            return seconds / len(pdf.pages), megabytes

    return time_page


@contextmanager
def _open_bundled_book():
    yield {
        "glitchpress": _create_page_runner("bundled.pdf"),
        "manuscript": _create_page_runner("manuscript.pdf", BOOK),
    }


@contextmanager
def _open_missions(count):
    arguments = (*_MISSION_ARGUMENTS, "--count", str(count))
    path = Path(f"missions-{count}.md")
    _run_glitchpress(*arguments, "-o", path)
    first, *rest = path.read_text("utf-8").split("\n# ")
    sections = [first, *(f"# {text}" for text in rest)]
    peers = _create_peer_runners("missions", sections, count == 1)
    yield {"glitchpress": _create_runner(*arguments), **peers}


@contextmanager
def _open_cards(count=None):
    """Yield runners for `count` generated cards, or for the enemy deck."""
    source = "cards.csv" if count else "enemy"
    if count:
        cards = samples.write_cards(Path(source), count)
    else:
        cards = json.loads(_run_glitchpress("list", source, "--json"))
    peers = _create_peer_runners("cards", list(map(samples.format_card, cards)), not count)
    yield {"glitchpress": _create_runner("cards", source), **peers}


@contextmanager
def _open_book_preview(book):
    path = Path(shutil.copy(book, "edited.md"))
    with start_preview([GLITCHPRESS, "preview", path], path) as time_edit:
        yield {"glitchpress": time_edit, **_create_chromium_peer()}


@contextmanager
def _open_pack_preview(pack_id, file_name, *options):
    directory = Path("edited-pack")
    shutil.rmtree(directory, ignore_errors=True)
    shutil.copytree(find_bundled_packs()[pack_id], directory)
    command = [GLITCHPRESS, "preview", directory, *options]
    with start_preview(command, directory / file_name) as time_edit:
        yield {"glitchpress": time_edit, **_create_chromium_peer()}


@contextmanager
def _open_rebuild():
    yield {"glitchpress": _create_runner("build"), **_create_chromium_peer()}


@contextmanager
def _open_start_up(*arguments):
    python = partial(time_command, [sys.executable, "-c", "pass"])
    yield {"glitchpress": _create_runner(*arguments), "Python": python}


def _create_campaign():
    """Record 100 missions, with the upgrades that their XP buys, unless an earlier job has."""
    if Path(_CAMPAIGN).exists():
        return
    _run_glitchpress("campaign", "new", _CAMPAIGN, "--seed", "bench")
    party = json.loads(_run_glitchpress("campaign", "show", _CAMPAIGN, "--json"))["party"]
    for character in islice(cycle(party), 100):
        assert CliRunner().invoke(cli, _RECORD_ARGUMENTS).exit_code == 0
        # The rules refuse this if the character lacks XP.
        CliRunner().invoke(cli, ["campaign", "advance", _CAMPAIGN, character["name"]])


@contextmanager
def _open_campaign_record():
    _create_campaign()
    undo_record = partial(_run_glitchpress, "campaign", "undo", _CAMPAIGN)
    runner = _call_before(undo_record, _create_runner(*_RECORD_ARGUMENTS))
    yield {"glitchpress": runner, "mission": _create_runner(*_MISSION_ARGUMENTS)}


@contextmanager
def _open_campaign_sheet():
    _create_campaign()
    runner = _create_runner("campaign", "show", _CAMPAIGN, "-o", "week.pdf")
    yield {"glitchpress": runner, "mission": _create_runner(*_MISSION_ARGUMENTS)}


@contextmanager
def _open_generator():
    _run_glitchpress("new", "game")
    runner = _create_runner("generate", "round", "game", "--seed", "bench", "-o", "round.pdf")
    yield {"glitchpress": runner, "mission": _create_runner(*_MISSION_ARGUMENTS)}


_add_page = partial(samples.edit_source, extra_word_count=600)
_open_record_preview = partial(_open_pack_preview, "glitch-haven", "records/enemy.yaml")
_open_card_preview = partial(_open_record_preview, "--show", "cards")
_open_zine_preview = partial(_open_pack_preview, "glitch-sequence", "chapters/zine.md", "--zine")

JOBS = {
    "unchanged": Job("`book`, nothing changed", 0.5, partial(_open_cached_book, BOOK)),
    "unchanged-x10": Job("The same, ten times as long", 0.5, partial(_open_cached_book, LONG_BOOK)),
    "edit-x10": Job(
        "The long book after one paragraph's edit",
        0.5,
        partial(_open_cached_book, LONG_BOOK, samples.edit_source),
        round_multiplier=3,
    ),
    "new-page-x10": Job(
        "The same after an edit that adds a page",
        0.5,
        partial(_open_cached_book, LONG_BOOK, _add_page),
    ),
    "book": Job("`book`, nothing cached", 1.4, partial(_open_uncached_book, BOOK)),
    "book-x10": Job(
        "The same, ten times as long", 2.4, partial(_open_uncached_book, LONG_BOOK), 600
    ),
    "bundled": Job("One page of the bundled book, nothing cached", 1.15, _open_bundled_book),
    "mission": Job("One mission", 0.33, partial(_open_missions, 1), round_multiplier=2),
    "deck": Job("The enemy deck", 0.33, _open_cards, round_multiplier=2),
    "missions-100": Job("100 missions", 0.4, partial(_open_missions, 100), 200),
    "cards-1000": Job("1,000 different cards", 0.4, partial(_open_cards, 1000), 200),
    "preview": Job("`preview` of an edited paragraph", 0.5, partial(_open_book_preview, BOOK)),
    "preview-x10": Job("The same, ten times as long", 0.5, partial(_open_book_preview, LONG_BOOK)),
    "preview-record": Job("`preview` of an edited record", 0.5, _open_record_preview),
    "preview-card": Job("`preview` of an edited card", 0.5, _open_card_preview),
    "preview-zine": Job("`preview` of an edited zine", 0.5, _open_zine_preview),
    "rebuild": Job("`build`, nothing changed", 0.5, _open_rebuild),
    "campaign": Job(
        "`campaign record` after 100 missions", 1.5, _open_campaign_record, round_multiplier=2
    ),
    "campaign-sheet": Job(
        "`campaign show -o` after 100 missions", 1.5, _open_campaign_sheet, round_multiplier=2
    ),
    "generate": Job("One generated page", 1.2, _open_generator, round_multiplier=2),
    "help": Job("`--help`", 10, partial(_open_start_up, "--help"), round_multiplier=5),
    "roll": Job("`roll loot`", 10, partial(_open_start_up, "roll", "loot"), round_multiplier=5),
    "check": Job("`check`", 10, partial(_open_start_up, "check"), round_multiplier=5),
}
