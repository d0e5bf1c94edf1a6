"""Regenerate the built-in sRGB to CMYK table from the profile CGATS21_CRPC1.icc.

Usage: python .dev/sample_press_profile.py CGATS21_CRPC1.icc
"""

import sys
from pathlib import Path

from glitchpress.compiler.pdf.color.profiles import DEFAULT_TABLE_PATH, PressProfile

if __name__ == "__main__":
    table = PressProfile(Path(sys.argv[1])).sample_table()
    table.save(DEFAULT_TABLE_PATH, compression="tiff_adobe_deflate")
