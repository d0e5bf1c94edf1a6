"""Defer slow imports inside dependencies, until the imported module is first used."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
lazy from importlib.util import LazyLoader

# For each importing module, its `__lazy_modules__` (PEP 810): the imports that few commands use.
_DEFERRED_IMPORTS = {
    # Only Faker's lists of names are used, but its factory imports every provider.
    "faker": ("faker.factory", "faker.generator", "faker.proxy"),
    "faker.providers": ("faker.generator", "faker.utils.distribution"),
    "faker.providers.person": ("faker.utils.datasets",),
    # Only its process pool is used.
    "pebble.asynchronous": ("pebble.asynchronous.thread", "pebble.asynchronous.process"),
    "pebble.common.shared": ("asyncio",),
    "reportlab.lib.colors": ("reportlab.lib.utils",),
    "reportlab.lib.utils": (
        "reportlab.lib.rltempfile",
        "reportlab.lib.rl_safe_eval",
        "urllib.parse",
    ),
}
# ReportLab tests whether it has these, which would resolve a lazy import. LazyLoader instead
# executes a module at the first access to one of its attributes.
_DEFERRED_MODULES = ("PIL.Image", "uharfbuzz")


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__lazy_modules__"] = _DEFERRED_IMPORTS[self.name]
        super().exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _DEFERRED_IMPORTS and name not in _DEFERRED_MODULES:
            return None
        spec = PathFinder.find_spec(name, path, target)
        if spec and isinstance(spec.loader, SourceFileLoader):
            if name in _DEFERRED_IMPORTS:
                spec.loader = _Loader(name, spec.loader.path)
            else:
                spec.loader = LazyLoader(spec.loader)
        return spec


def defer_dependency_imports() -> None:
    """Defer the listed imports in the modules that this process has not imported yet."""
    sys.meta_path.insert(0, _Finder())
