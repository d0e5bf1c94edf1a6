"""Cache validated libraries and other payloads on disk between runs."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b, sha256
from pathlib import Path
from types import FunctionType
from typing import cast

import platformdirs
from platformdirs import user_cache_path

from glitchpress import schemas
lazy from glitchpress.compiler.loading.source_reader import ProbeResults, SourceReader
lazy from glitchpress.schemas.library import Library
lazy from glitchpress.schemas.validator import Validator

MAX_CACHE_BYTES = 500_000_000

_MIN_ENTRY_BYTES = 100_000  # a smaller entry counts as this size, which bounds the file count
_EVICTION_TARGET = 0.9  # of MAX_CACHE_BYTES; the margin spares later writes a directory scan
_CHECKSUM_SIZE = 32
_PACKAGE_ROOT = Path(schemas.__file__).parent.parent
_LOADER_PACKAGES = ("compiler/loading", "compiler/markdown", "generators", "schemas")

# Each directory's size at this process's last scan, plus what the process has written since.
_estimated_sizes: dict[Path, int] = {}


def _walk_code_files(path: Path) -> Iterator[str]:
    if path.is_file():
        yield str(path)
    for parent, subdirectories, file_names in os.walk(path):
        subdirectories[:] = sorted(name for name in subdirectories if name != "__pycache__")
        yield from (f"{parent}/{name}" for name in sorted(file_names))


def compute_code_fingerprint(*paths: Path) -> bytes:
    """Hash the name, size and modification time of every file at or under `paths`."""
    digest = blake2b(digest_size=_CHECKSUM_SIZE)
    for path in paths:
        for file in _walk_code_files(path):
            stat = os.stat(file)  # noqa: PTH116 (Path is slower)
            digest.update(os.fsencode(f"{file}{stat.st_size}{stat.st_mtime_ns}"))
    return digest.digest()


def compute_installation_version() -> bytes:
    """Return a value that changes when any dependency is installed, upgraded or removed."""
    site_packages = Path(platformdirs.__file__).parents[1]
    return str(site_packages.stat().st_mtime_ns).encode()


def _get_entry_path(key: str) -> Path:
    return user_cache_path("glitchpress") / sha256(os.fsencode(key)).hexdigest()[:24]


def _compute_checksum(payload: bytes, version: bytes) -> bytes:
    digest = sha256(version)  # processors accelerate it, unlike BLAKE2
    digest.update(payload)
    return digest.digest()


def read_cache_entry(key: str, version: bytes) -> bytes | None:
    """Return the payload for `key`, or None if it is absent, corrupt or of another `version`."""
    with suppress(OSError):
        path = _get_entry_path(key)
        entry = path.read_bytes()
        checksum, payload = entry[:_CHECKSUM_SIZE], entry[_CHECKSUM_SIZE:]
        if checksum == _compute_checksum(payload, version):
            with suppress(OSError):  # a read-only cache is still usable
                os.utime(path)  # the modification time records the last use
            return payload
    return None


def _evict_entries(directory: Path) -> int:
    """Delete the least recently used entries if `directory` is too large, and return its size."""
    entries = []
    with os.scandir(directory) as files:
        for file in files:
            with suppress(FileNotFoundError):  # another process evicted it
                if file.is_file():
                    stat = file.stat()
                    size = max(stat.st_size, _MIN_ENTRY_BYTES)
                    entries.append((stat.st_mtime_ns, file.name, size))
    total_size = sum(size for _, _, size in entries)
    if total_size > MAX_CACHE_BYTES:
        for _, name, size in sorted(entries):
            (directory / name).unlink(missing_ok=True)
            total_size -= size
            if total_size <= _EVICTION_TARGET * MAX_CACHE_BYTES:
                break
    return total_size


def _enforce_size_limit(directory: Path, added_bytes: int) -> None:
    """Scan `directory` at a process's first write, and again when it may exceed the limit."""
    size = _estimated_sizes.get(directory, MAX_CACHE_BYTES) + max(added_bytes, _MIN_ENTRY_BYTES)
    _estimated_sizes[directory] = _evict_entries(directory) if size > MAX_CACHE_BYTES else size


def write_cache_entry(key: str, version: bytes, payload: bytes) -> None:
    """Store `payload` under `key`, and ignore a cache directory that is not writable."""
    if len(payload) > MAX_CACHE_BYTES // 2:
        return  # it would evict most other entries
    # The write need not be atomic: a partial entry fails its checksum.
    with suppress(OSError):
        path = _get_entry_path(key)
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        byte_count = path.write_bytes(_compute_checksum(payload, version) + payload)
        _enforce_size_limit(path.parent, byte_count)


def load_cached_value[T](key: str, version: bytes, compute_value: Callable[[], T]) -> T:
    """Return a copy of the value for `key`, which is computed and stored if it is not cached."""
    payload = read_cache_entry(key, version)
    if not payload:
        payload = pickle.dumps(compute_value())
        write_cache_entry(key, version, payload)
    return cast(T, pickle.loads(payload))


def compute_loader_version(*extra_paths: Path) -> bytes:
    """Return a value that changes with the code that loads sources, or that at `extra_paths`."""
    paths = dict.fromkeys([*(_PACKAGE_ROOT / name for name in _LOADER_PACKAGES), *extra_paths])
    return compute_code_fingerprint(*paths) + compute_installation_version()


def _find_validator_code(validator: Validator) -> Path | None:
    """Return the package or file that defines `validator`, or None if no name identifies it."""
    if not isinstance(validator, FunctionType):
        return None
    module = sys.modules.get(validator.__module__)
    file = getattr(module, "__file__", None)
    if not file or getattr(module, validator.__qualname__, None) is not validator:
        return None
    return Path(file).parent if getattr(module, "__package__", None) else Path(file)


def load_cached_library(
    directories: tuple[Path, ...],
    validators: Sequence[Validator],
    load_library: Callable[[SourceReader], Library],
) -> Library:
    """Return the cached library if its sources, code and `validators` are unchanged, else load."""
    code_paths = []
    validator_names = []
    for validator in validators:
        if not (validator_code := _find_validator_code(validator)):
            # A closure or bound method has state that the cache key cannot represent.
            return load_library(SourceReader())
        code_paths.append(validator_code)
        validator_names.append(f"{validator.__module__}.{validator.__qualname__}")
    version = compute_loader_version(*code_paths)
    key = repr((sys.prefix, str(_PACKAGE_ROOT), validator_names, *map(str, directories)))

    if payload := read_cache_entry(key, version):
        probe_results, library = cast(tuple[ProbeResults, Library], pickle.loads(payload))
        with suppress(OSError):  # loading reports a source that is missing or unreadable
            if all(probe(path) == result for (probe, path), result in probe_results.items()):
                return library
    reader = SourceReader()
    library = load_library(reader)
    write_cache_entry(key, version, pickle.dumps((reader.probe_results, library)))
    return library
