"""Locate the fonts that are installed on this system."""

import os
import sys
from pathlib import Path

from glitchpress.compiler.loading.file_signatures import read_file_signature


def list_font_directories() -> tuple[Path, ...]:
    """Return the directories in which this operating system installs fonts."""
    home = Path.home()
    if sys.platform == "win32":
        windows_directory = Path(os.environ.get("WINDIR", "C:/Windows"))
        return windows_directory / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    shared_directories = Path("/usr/share/fonts"), Path("/usr/local/share/fonts")
    return *shared_directories, home / ".local/share/fonts", home / ".fonts"


def compute_installed_fonts_version() -> str:
    """Return a value that changes when a font is installed or removed."""
    directories = [parent for root in list_font_directories() for parent, *_ in root.walk()]
    return repr([(str(path), read_file_signature(path)) for path in sorted(directories)])
