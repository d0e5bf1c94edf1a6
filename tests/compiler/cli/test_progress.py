"""Verify that slow work shows progress at a terminal, and nowhere else."""

import io
import sys
import threading
import time

import pytest

from glitchpress.compiler.cli import progress
from glitchpress.compiler.cli.progress import show_activity, track_progress

TIMEOUT = 20  # seconds


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def reset_display(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    progress._get_display.cache_clear()
    yield
    progress._get_display.cache_clear()


def wait_until_shown(terminal, text):
    deadline = time.monotonic() + TIMEOUT
    while text not in terminal.getvalue():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_slow_block_shows_activity_and_counted_progress(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(progress, "ACTIVITY_DELAY", 0.01)
    threads = set(threading.enumerate())
    with show_activity("Building"):
        wait_until_shown(terminal, "Building")
        for item in track_progress("ab", 2, "Pages"):
            wait_until_shown(terminal, {"a": "Pages", "b": "50%"}[item])
    assert sys.stderr is terminal
    assert all(thread.daemon for thread in set(threading.enumerate()) - threads)


def test_delay_includes_the_time_before_the_block(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(progress, "ACTIVITY_DELAY", 2 * TIMEOUT)
    monkeypatch.setattr(progress, "_MIN_DELAY_FRACTION", 0.0001)
    monkeypatch.setattr(progress, "_start_time", time.monotonic() - 2 * TIMEOUT)
    with show_activity("Building"):
        wait_until_shown(terminal, "Building")


def test_quick_block_shows_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with show_activity("Building"):
        pass
    assert not terminal.getvalue()


def test_pipe_receives_no_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "ACTIVITY_DELAY", 0.01)
    with show_activity("Building"):
        time.sleep(0.05)
        assert list(track_progress("ab", 2, "Pages")) == ["a", "b"]
    assert capsys.readouterr() == ("", "")


def test_display_is_created_with_a_short_switch_interval(monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal())
    default_interval, intervals = sys.getswitchinterval(), []
    console_class = progress.Console

    def create_console(**options):
        intervals.append(sys.getswitchinterval())
        return console_class(**options)

    monkeypatch.setattr(progress, "Console", create_console)
    assert list(track_progress("ab", 2, "Pages")) == ["a", "b"]
    assert intervals == [pytest.approx(progress._IMPORT_SWITCH_INTERVAL, rel=0.05)]
    assert sys.getswitchinterval() == pytest.approx(default_interval, rel=0.05)
