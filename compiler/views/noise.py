"""Provide deterministic variation for drawings."""


def compute_noise(x: int, y: int, salt: int = 0) -> float:
    """Hash `x`, `y` and `salt` to a number in [0, 1)."""
    state = (x * 0x27D4EB2D + y * 0x165667B1 + salt * 0x9E3779B1 + 0x7F4A7C15) & 0xFFFFFFFF
    state = (state ^ state >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    state = (state ^ state >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return (state ^ state >> 16) / 2**32
