"""Convert a PDF's gradient shadings to opaque CMYK."""

import pikepdf
from pikepdf import Dictionary, Name, Object

from glitchpress.compiler.pdf.color.color_conversion import Channels, CmykConverter
from glitchpress.compiler.pdf.objects import to_floats

_SAMPLE_COUNT = 32
_STITCHING_FUNCTION = 3


def _evaluate_function(function: Object, position: float) -> Channels:
    """Return the value of an exponential interpolation function at `position`."""
    weight = position ** float(function.N)
    endpoints = zip(to_floats(function.C0), to_floats(function.C1), strict=True)
    return tuple(start + weight * (end - start) for start, end in endpoints)


def _convert_function(
    pdf: pikepdf.Pdf,
    function: Object,
    alpha_function: Object | None,
    converter: CmykConverter,
    alpha: float,
) -> Object:
    if function.FunctionType == _STITCHING_FUNCTION:
        segments = []
        for index, segment in enumerate(function.Functions.as_list()):
            alpha_segment = None if alpha_function is None else alpha_function.Functions[index]
            segments.append(_convert_function(pdf, segment, alpha_segment, converter, alpha))
        converted = Dictionary(dict(function.items()))
        converted.Functions = segments
        return converted
    samples = bytearray()
    for index in range(_SAMPLE_COUNT):
        position = index / (_SAMPLE_COUNT - 1)
        sample_alpha = alpha
        if alpha_function is not None:
            sample_alpha *= _evaluate_function(alpha_function, position)[0]
        cmyk = converter.convert_color(_evaluate_function(function, position), sample_alpha)
        samples += bytes(int(255 * ink) for ink in cmyk)
    return pdf.make_stream(
        bytes(samples),
        FunctionType=0,
        Domain=function.Domain,
        Range=[0, 1] * 4,
        Size=[_SAMPLE_COUNT],
        BitsPerSample=8,
    )


def convert_shading_to_cmyk(
    pdf: pikepdf.Pdf,
    shading: Object,
    alpha_shading: Object | None,
    converter: CmykConverter,
    alpha: float,
) -> Object:
    """Return a CMYK copy of `shading`; the gray `alpha_shading` gives the alpha at each stop."""
    converted = Dictionary(dict(shading.items()))
    converted.ColorSpace = Name.DeviceCMYK
    alpha_function = None if alpha_shading is None else alpha_shading.Function
    converted.Function = _convert_function(pdf, shading.Function, alpha_function, converter, alpha)
    return pdf.make_indirect(converted)
