"""Replace a WeasyPrint function in every module that has imported it."""

import sys
from typing import Any


def replace_function(original: Any, replacement: Any) -> None:
    """Bind `replacement` wherever a loaded WeasyPrint module has a global for `original`."""
    name = original.__name__
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith("weasyprint.") and vars(module).get(name) is original:
            setattr(module, name, replacement)
