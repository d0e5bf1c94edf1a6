"""Verify that the pool returns results and errors, and that its workers always terminate."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import active_children

import pytest

from glitchpress.compiler.process_pool import ProcessPool

BUSY_POOL_SCRIPT = """
import signal, sys, time
from glitchpress.compiler.process_pool import ProcessPool

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    with ProcessPool() as pool:
        pool.submit(int).result()
        futures = [pool.submit(time.sleep, 600) for _ in range(20)]
        print("ready", flush=True)
        futures[0].result()
except KeyboardInterrupt:
    sys.exit(130)
"""


def test_results_are_ordered_and_error_affects_only_its_task():
    with ProcessPool() as pool:
        with pytest.raises(ValueError, match="mud"):
            pool.submit(int, "mud").result()
        assert list(pool.map(int, "314")) == [3, 1, 4]


def test_worker_exit_raises_child_process_error():
    with ProcessPool() as pool, pytest.raises(ChildProcessError):
        pool.submit(os._exit, 1).result()


def test_shutdown_terminates_workers_during_large_transfers():
    with ProcessPool() as pool:
        futures = [pool.submit(bytes, 30_000_000) for _ in range(20)]
        futures[0].result()
    assert not active_children()
    assert isinstance(futures[-1].exception(), ChildProcessError)


def test_warm_up_runs_in_worker(tmp_path):
    with ProcessPool(warm_up=partial(os.chdir, tmp_path)) as pool:
        assert tmp_path.samefile(pool.submit(os.getcwd).result())


def test_warm_up_error_is_ignored():
    with ProcessPool(warm_up=partial(int, "mud")) as pool:
        assert pool.submit(int, "3").result() == 3


def test_canceling_queued_task_keeps_worker():
    with ProcessPool(max_workers=1) as pool:
        worker_pid = pool.submit(os.getpid).result()
        pool.submit(time.sleep, 0.5)
        assert pool.submit(os._exit, 1).cancel()
        assert pool.submit(os.getpid).result() == worker_pid


def test_pool_starts_outside_main_thread():
    with ProcessPool() as pool, ThreadPoolExecutor() as threads:
        assert threads.submit(pool.submit, int, "3").result().result() == 3


@pytest.mark.skipif(sys.platform == "win32", reason="requires POSIX process groups")
@pytest.mark.parametrize(
    "is_interrupt", [True, False], ids=["SIGINT to group", "SIGKILL to parent"]
)
def test_workers_exit_with_parent(is_interrupt):
    with subprocess.Popen(
        [sys.executable, "-c", BUSY_POOL_SCRIPT],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            if is_interrupt:
                os.killpg(process.pid, signal.SIGINT)
            else:
                process.kill()
            # Workers inherit the pipes, so this returns only after all of them have exited.
            _, stderr = process.communicate(timeout=30)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    assert "Traceback" not in stderr
    assert process.returncode == (130 if is_interrupt else -signal.SIGKILL)
