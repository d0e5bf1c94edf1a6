"""Run tasks in worker processes, through Pebble.

Pebble can terminate busy workers. ProcessPoolExecutor may hang or print a traceback on Ctrl-C.
"""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Lock, Thread, current_thread, main_thread
from typing import Any
lazy import multiprocessing
lazy import shutil
lazy import tempfile

lazy import pebble

from glitchpress.compiler.garbage_collector import collect_task_garbage, tune_garbage_collector

type WarmUp = Callable[[], object]

_DEFAULT_MAX_WORKERS = 6  # each worker holds its own copy of the layout engine
_POLL_INTERVAL = 0.01  # seconds; Pebble's default of 0.1 delays every shutdown


def _exit_with_parent(temporary_directory: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(temporary_directory, ignore_errors=True)
        os._exit(1)


def _initialize_worker(
    warm_up: WarmUp | None, spare_cores: AbstractContextManager[object], temporary_directory: str
) -> None:
    # Pebble's handler is Python code, which cannot run during a long native call.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, args=(temporary_directory,), daemon=True).start()
    tempfile.tempdir = temporary_directory  # a terminated worker cannot delete its own files
    tune_garbage_collector()
    if warm_up:
        with spare_cores, suppress(Exception):  # the first task raises the same error
            warm_up()
    gc.freeze()


def _run_task[T](task: Callable[[], T]) -> T:
    collect_task_garbage()
    return task()


def _select_start_method() -> str:
    """Prefer fork, which is faster but unsafe beside other threads, including native ones."""
    if sys.platform == "linux":
        with suppress(OSError):
            if len(list(Path("/proc/self/task").iterdir())) == 1:
                return "fork"
    return "spawn"


@contextmanager
def _ignore_sigint() -> Iterator[None]:
    """Make new processes inherit SIG_IGN, so that Ctrl-C cannot interrupt their start-up."""
    if current_thread() is not main_thread():  # only the main thread may set handlers
        yield
        return
    previous_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)


class ProcessPool(Executor):
    """Run tasks in processes that are terminated at shutdown, even if they are busy.

    The processes start at the first `submit`. With `warm_up` they start immediately and call it.
    """

    def __init__(
        self, warm_up: WarmUp | None = None, max_workers: int = _DEFAULT_MAX_WORKERS
    ) -> None:
        self._worker_count = min(max_workers, os.process_cpu_count() or 1)
        # Tasks queue here until a worker is idle: canceling a Pebble task would kill its worker.
        self._dispatcher = ThreadPoolExecutor(self._worker_count)
        self._running: set[Future[Any]] = set()
        self._lock = Lock()
        self._pool: pebble.ProcessPool | None = None
        self._cleanup = ExitStack()
        self._release_core: Callable[[], None] | None = None
        if warm_up:
            self.start_workers(warm_up)

    def start_workers(self, warm_up: WarmUp | None = None) -> pebble.ProcessPool:
        """Start the processes, which call `warm_up`, unless they are already running."""
        with self._lock:
            if self._pool is None:
                self._pool = self._create_pool(warm_up)
            return self._pool

    def _create_pool(self, warm_up: WarmUp | None) -> pebble.ProcessPool:
        pebble.CONSTS.sleep_unit = _POLL_INTERVAL
        directory = tempfile.TemporaryDirectory(prefix="glitchpress-", ignore_cleanup_errors=True)
        context = multiprocessing.get_context(_select_start_method())
        # Warming up leaves a core to this process, which is busy until it submits a task.
        spare_cores = context.Semaphore(max(1, (os.process_cpu_count() or 1) - 1))
        self._release_core = spare_cores.release
        pool = pebble.ProcessPool(
            self._worker_count,
            initializer=_initialize_worker,
            initargs=(warm_up, spare_cores, self._cleanup.enter_context(directory)),
            context=context,
        )
        with _ignore_sigint():
            _ = pool.active  # reading this property starts the processes
        return pool

    def _dispatch_task[T](self, pool: pebble.ProcessPool, task: Callable[[], T]) -> T:
        """Run `task` in a worker and wait for its result."""
        with self._lock:
            if not pool.active:
                raise ChildProcessError("the worker processes have been terminated.")
            if self._release_core:
                self._release_core()
                self._release_core = None
            future = pool.schedule(_run_task, (task,))
            self._running.add(future)
        try:
            result: T = future.result()
        except Exception as error:
            # Pebble sets ERROR status and aborts every task if it cannot attribute a worker's exit.
            if isinstance(error, pebble.ProcessExpired | CancelledError) or not pool.active:
                raise ChildProcessError(
                    "a worker process was terminated, possibly because memory ran out."
                ) from error
            raise
        finally:
            with self._lock:
                self._running.discard(future)
        return result

    def submit[**P, T](self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Schedule `fn`. Its future raises ChildProcessError if the worker is terminated."""
        task = partial(fn, *args, **kwargs)
        return self._dispatcher.submit(self._dispatch_task, self.start_workers(), task)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Terminate the workers and fail every unfinished task with ChildProcessError."""
        with self._lock:
            try:
                if self._pool is not None:
                    self._pool.stop()  # type: ignore[no-untyped-call]
                    self._pool.join()
            finally:  # even after a second Ctrl-C, or the dispatcher's threads block the exit
                for future in self._running:
                    future.cancel()
                self._cleanup.close()
        self._dispatcher.shutdown(wait)
