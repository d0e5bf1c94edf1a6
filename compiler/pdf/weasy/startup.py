"""Import WeasyPrint without the work that a book does not need."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any
lazy import ssl

lazy import cssselect2.compiler

# For unusual fonts, for hyphenation, and for HTML, which html_parser.py parses instead.
_OPTIONAL_PACKAGES = ("fontTools", "pyphen", "tinyhtml5")
# The package imports these last and in this order. `weasyprint.html` parses three stylesheets.
_MAIN_MODULES = ("weasyprint.css", "weasyprint.html", "weasyprint.document")


def _is_deferred(importer: str | None, imported: str, _names: object) -> bool:
    if importer == "weasyprint" and imported in _MAIN_MODULES:
        return True
    return (importer or "").startswith("weasyprint") and imported.startswith(_OPTIONAL_PACKAGES)


@contextmanager
def _defer_imports() -> Iterator[None]:
    previous_mode, previous_filter = sys.get_lazy_imports(), sys.get_lazy_imports_filter()
    sys.set_lazy_imports_filter(_is_deferred)
    sys.set_lazy_imports("all")
    try:
        yield
    finally:
        sys.set_lazy_imports(previous_mode)
        sys.set_lazy_imports_filter(previous_filter)


def _compile_on_first_call(source: str, *namespaces: dict[str, Any]) -> Callable[[Any], Any]:
    """Replace cssselect2's `eval` of a selector's test: most selectors are never tested."""
    compiled_test: Any = None

    def test_element(element: Any) -> Any:
        nonlocal compiled_test
        compiled_test = compiled_test or eval(source, *namespaces)
        return compiled_test(element)

    return test_element


def create_offline_context() -> ssl.SSLContext:
    """Return a context that trusts no server. The default one is slow to load certificates."""
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def import_weasyprint() -> Any:
    """Return the `weasyprint` module with all of its submodules loaded."""
    vars(cssselect2.compiler)["eval"] = _compile_on_first_call
    with _defer_imports():
        module: Any = import_module("weasyprint")
        fetcher_class = module.URLFetcher
        module.URLFetcher = partial(fetcher_class, ssl_context=create_offline_context())
        try:
            for name in _MAIN_MODULES:
                import_module(name)
        finally:
            module.URLFetcher = fetcher_class
    return module
