"""Time glitchpress and its peers, and print each ratio with its target: `make bench`."""

import os
import sys
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import samples
from jobs import BOOK, JOBS, LONG_BOOK
from measurement import time_command
from peers import find_chromium

COLUMN_NAMES = ("Name", "Job", "glitchpress", "Baseline", "Ratio", "Target", "Other peers")
MAX_GROWTH = 11  # from the book to ten times the book


def _compare_runners(runners, round_count):
    """Run each once for memory, which also warms the disk cache, then time them in turn."""
    first_runs = {name: runner(measure_memory=True) for name, runner in runners.items()}
    times = {name: [] for name in runners}
    for _ in range(round_count):
        for name, durations in times.items():
            durations.append(runners[name]()[0])
    return {name: (median(times[name]), peak) for name, (_, peak) in first_runs.items()}


def _format_target(figure, limit, unit=""):
    return f"{limit}{unit}: {'met' if figure <= limit else 'MISSED'}"


def _print_row(cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def _print_results(name, results):
    job = JOBS[name]
    (seconds, megabytes), (baseline_seconds, _), *_ = results.values()
    ratio = seconds / baseline_seconds
    targets = [_format_target(ratio, job.max_ratio)]
    if job.max_megabytes:
        targets.append(_format_target(megabytes, job.max_megabytes, " MB"))
    own_figures, baseline, *other_peers = (
        f"{program} {duration:.3g} ({peak:.0f})" for program, (duration, peak) in results.items()
    )
    own_figures = own_figures.removeprefix("glitchpress ")
    cells = [name, job.description, own_figures, baseline, f"{ratio:.2f}", "; ".join(targets)]
    _print_row([*cells, ", ".join(other_peers)])


def _write_books(manuscript_text):
    for path, scale in ((BOOK, 1), (LONG_BOOK, 10)):
        text = manuscript_text * scale if manuscript_text else samples.generate_manuscript(scale)
        path.write_text(text, "utf-8")


def main():
    """Print a Markdown table with one row for each job."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"any of {', '.join(JOBS)}; by default, all")
    parser.add_argument("--manuscript", type=Path, help="Markdown, in place of the generated book")
    parser.add_argument("--rounds", type=int, default=3, help="timed runs of each job")
    arguments = parser.parse_args()
    if unknown := set(arguments.jobs) - JOBS.keys():
        parser.error(f"no such job: {', '.join(sorted(unknown))}")
    if not find_chromium():
        parser.error("the benchmark needs chromium or google-chrome on the PATH")
    manuscript_text = arguments.manuscript and arguments.manuscript.read_text("utf-8") + "\n\n"
    seconds_by_job = {}
    with TemporaryDirectory() as directory, chdir(directory):
        # Every job's first run compiles its bytecode into this directory, as installing would.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {
            "PYTHONPYCACHEPREFIX": f"{directory}/pyc",
            "XDG_CACHE_HOME": f"{directory}/cache",
        }
        time_command([sys.executable, "-m", "weasyprint", "--version"])
        _write_books(manuscript_text)
        print("Seconds, with peak memory in MB in brackets.\n")
        _print_row(COLUMN_NAMES)
        _print_row(["---"] * len(COLUMN_NAMES))
        for name in arguments.jobs or JOBS:
            job = JOBS[name]
            with job.open_runners() as runners:
                results = _compare_runners(runners, arguments.rounds * job.round_multiplier)
            _print_results(name, results)
            seconds_by_job[name] = results["glitchpress"][0]
    if seconds_by_job.keys() >= {"book", "book-x10"}:
        growth = seconds_by_job["book-x10"] / seconds_by_job["book"]
        print(f"\nbook-x10 takes {growth:.1f} times book ({_format_target(growth, MAX_GROWTH)}).")


if __name__ == "__main__":
    main()
