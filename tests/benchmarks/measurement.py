"""Measure the time and memory of a process, and the latency of the preview."""

import json
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from urllib.request import ProxyHandler, build_opener

import psutil
from samples import edit_source

_TIMEOUT = 120  # seconds


def _measure_megabytes(pid):
    """Return the memory of a process tree, counting shared pages once where PSS exists."""
    total = 0
    with suppress(psutil.Error):
        for process in (root := psutil.Process(pid), *root.children(recursive=True)):
            with suppress(psutil.Error):
                memory = process.memory_full_info()
                total += getattr(memory, "pss", memory.rss)
    return total / 1e6


def time_command(command, measure_memory=False):
    """Return seconds and, with `measure_memory`, peak megabytes; polling slows the run."""
    with TemporaryFile() as log:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log)
        while measure_memory and process.poll() is None:
            peak = max(peak, _measure_megabytes(process.pid))
            time.sleep(min(0.1, 0.005 + (time.perf_counter() - start) / 100))
        if process.wait():
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode(errors='replace')}")
        return time.perf_counter() - start, peak


@contextmanager
def start_preview(command, source: Path):
    """Yield a function that edits `source` and times the rendering of the changed page."""
    command = [*command, "--no-open", "--port", "0"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    opener = build_opener(ProxyHandler({}))

    def fetch(path):
        with opener.open(address + path, timeout=_TIMEOUT) as response:
            return response.read()

    def poll_states():
        seen, start = -1, time.monotonic()
        while time.monotonic() < start + _TIMEOUT:
            yield (state := json.loads(fetch(f"state?seen={seen}")))
            seen = state["version"]
        sys.exit("The preview never showed the edit.")

    def wait_until_idle():
        return next(state for state in poll_states() if not state["busy"])

    def time_edit(measure_memory=False):
        known_keys = {page["key"] for page in wait_until_idle()["pages"]}
        word = edit_source(source)
        start = time.perf_counter()
        keys = (
            p["key"]
            for state in poll_states()
            for p in state["pages"]
            if p["key"] not in known_keys
        )
        key = next(key for key in keys if word.encode() in fetch(f"page/{key}/text"))
        fetch(f"page/{key}/800.png")
        seconds = time.perf_counter() - start
        wait_until_idle()  # keep its background work out of the next measurement
        return seconds, _measure_megabytes(server.pid) if measure_memory else 0

    try:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        wait_until_idle()
        yield time_edit
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()
