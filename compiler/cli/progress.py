"""Show the progress of slow work, if standard error is a terminal."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from threading import Event, Lock, Thread
from time import monotonic

lazy from rich.console import Console
lazy from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

ACTIVITY_DELAY = 1.5  # seconds from the start of the command
_MIN_DELAY_FRACTION = 0.25  # of ACTIVITY_DELAY, for a block that follows slow work
_IMPORT_SWITCH_INTERVAL = 0.0001  # seconds; the default delays rich's import by 1.5 s

_start_time = monotonic()
_display_lock = Lock()


@cache
def _get_display() -> Progress:
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)


@contextmanager
def _switch_threads_often() -> Iterator[None]:
    """Let this thread import modules beside a busy one. Each file access waits for a switch."""
    previous_interval = sys.getswitchinterval()
    sys.setswitchinterval(_IMPORT_SWITCH_INTERVAL)
    try:
        yield
    finally:
        sys.setswitchinterval(previous_interval)


@contextmanager
def _show_bar(description: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Show a bar, which pulses if `total` is None, and yield a function that advances it."""
    with _display_lock, _switch_threads_often():
        display = _get_display()
        task_id = display.add_task(description, total=total)
        display.start()
    try:
        yield partial(display.advance, task_id)
    finally:
        with _display_lock:
            display.remove_task(task_id)
            if not display.tasks:
                display.stop()


def track_progress[T](items: Iterable[T], total: int, description: str) -> Iterator[T]:
    """Yield `items`, and show how many of `total` are done."""
    if not sys.stderr.isatty():
        yield from items
        return
    with _show_bar(description, total) as advance:
        for item in items:
            yield item
            advance()


def _show_bar_until(description: str, delay: float, finished: Event) -> None:
    if not finished.wait(delay):
        with _show_bar(description, None):
            finished.wait()


@contextmanager
def show_activity(description: str) -> Iterator[None]:
    """Show a pulsing bar once the command has run for ACTIVITY_DELAY. Blocks must not be nested."""
    if not sys.stderr.isatty():
        yield
        return
    delay = max(ACTIVITY_DELAY * _MIN_DELAY_FRACTION, _start_time + ACTIVITY_DELAY - monotonic())
    finished = Event()
    if sys.platform == "win32":
        thread = Thread(target=_show_bar_until, args=(description, delay, finished))
        thread.start()
    else:
        # The thread starts late, because ProcessPool cannot fork beside another thread.
        thread = Thread(target=_show_bar_until, args=(description, 0, finished))
        signal.signal(signal.SIGALRM, lambda *_: thread.start())
        signal.setitimer(signal.ITIMER_REAL, delay)
    try:
        yield
    finally:
        finished.set()
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
        if thread.is_alive():
            thread.join()
