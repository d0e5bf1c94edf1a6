"""Help WeasyPrint find Pango, and explain how to install it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
lazy import ctypes.util

from glitchpress.schemas.diagnostics import ContentError

PANGO_INSTALL_COMMANDS = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    " (on Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in an MSYS2 shell)",
}

_MACOS_PATH_VARIABLE = "DYLD_FALLBACK_LIBRARY_PATH"
_MACOS_LIBRARY_DIRECTORIES = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")
_SEARCH_PATH_ADVICE = {
    "darwin": f"If it is installed, set {_MACOS_PATH_VARIABLE} to the directory that holds it.",
    "win32": "If it is installed, set WEASYPRINT_DLL_DIRECTORIES to the directory that holds it.",
}


class MissingPangoError(ContentError):
    """Signal that Pango cannot be loaded, so that a caller can build everything else."""


def create_pango_error(cause: OSError) -> MissingPangoError:
    """Return an error with this platform's instructions and the loader's own message."""
    command = PANGO_INSTALL_COMMANDS.get(sys.platform, PANGO_INSTALL_COMMANDS["linux"])
    lines = (
        "books and zines need the Pango library, which could not be loaded. Install it with:",
        f"  {command}",
        _SEARCH_PATH_ADVICE.get(sys.platform),
        "Missions, cards and sheets work without it.",
        f"The loader reported: {cause}",
    )
    return MissingPangoError("\n".join(filter(None, lines)))


@contextmanager
def _append_to_variable(name: str, directories: list[str]) -> Iterator[None]:
    previous_value = os.environ.get(name)
    os.environ[name] = os.pathsep.join(filter(None, (previous_value, *directories)))
    try:
        yield
    finally:
        del os.environ[name]
        if previous_value is not None:
            os.environ[name] = previous_value


@contextmanager
def _disable_library_finder() -> Iterator[None]:
    """Make `find_library` find nothing, instead of running ldconfig, gcc and ld for each name."""
    find_library = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = find_library


@contextmanager
def extend_library_search_path() -> Iterator[None]:
    """Search an inactive conda environment and Homebrew, which Python does not do by itself."""
    # cffi falls back to `ctypes.util.find_library`, which reads these variables on each call.
    prefix = Path(sys.base_prefix)
    conda_directory = prefix / "Library" / "bin"
    if sys.platform == "darwin":
        directories = [str(prefix / "lib"), *_MACOS_LIBRARY_DIRECTORIES]
        with _append_to_variable(_MACOS_PATH_VARIABLE, directories):
            yield
    elif sys.platform == "win32" and conda_directory.is_dir():
        os.add_dll_directory(str(conda_directory))
        with _append_to_variable("PATH", [str(conda_directory)]):
            yield
    elif sys.platform == "linux":  # WeasyPrint goes on to try each soname, which dlopen finds
        with _disable_library_finder():
            yield
    else:
        yield
