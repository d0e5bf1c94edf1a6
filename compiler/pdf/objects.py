"""Convert PDF objects to Python values."""

from pikepdf import Object


def to_floats(array: Object) -> tuple[float, ...]:
    """Return the numbers of a PDF array, such as a page box or a color."""
    return tuple(map(float, array.as_list()))
