"""Verify that the cache stays under its size limit by deleting the least recently used entries."""

import os

import pytest

from glitchpress.compiler.loading import cache
from glitchpress.compiler.loading.cache import read_cache_entry, write_cache_entry

MAX_BYTES = 1_000_000
PAYLOAD = bytes(220_000)


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", MAX_BYTES)
    return tmp_path


def write_entries_in_order(directory, keys):
    """Write an entry for each key, a minute apart: file times have a coarse resolution."""
    for key in keys:
        write_cache_entry(key, b"1", PAYLOAD)
        for path in directory.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 60))


def list_stored_keys(keys):
    return "".join(key for key in keys if read_cache_entry(key, b"1"))


def test_least_recently_used_entry_is_evicted(directory):
    write_entries_in_order(directory, "abcd")
    assert read_cache_entry("a", b"1") == PAYLOAD
    write_cache_entry("e", b"1", PAYLOAD)
    assert list_stored_keys("abcde") == "acde"


def test_replacing_an_entry_evicts_nothing(directory):
    write_entries_in_order(directory, "abcd" + "d" * 10)
    assert list_stored_keys("abcd") == "abcd"


def test_small_entries_are_limited_in_number(directory):
    for index in range(100):
        write_cache_entry(str(index), b"1", b"x")
    assert len(list(directory.iterdir())) <= 10


def test_oversized_payload_is_not_stored(directory):
    write_entries_in_order(directory, "ab")
    write_cache_entry("c", b"1", bytes(MAX_BYTES))
    assert list_stored_keys("abc") == "ab"


def test_subdirectories_are_kept(directory):
    (directory / "locks").mkdir()
    write_entries_in_order(directory, "abcdef")
    assert (directory / "locks").is_dir()
    assert list_stored_keys("abcdef") == "cdef"
