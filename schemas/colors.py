"""Mix colors, and choose legible ones for text by the contrast ratio that WCAG 2 defines."""

MIN_TEXT_CONTRAST = 3  # the WCAG minimum for large or bold text
_LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)


def _compute_luminance(color: str) -> float:
    channels = (byte / 255 for byte in bytes.fromhex(color[1:]))
    linear_channels = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in channels
    )
    pairs = zip(_LUMINANCE_WEIGHTS, linear_channels, strict=True)
    return sum(weight * channel for weight, channel in pairs)


def compute_contrast(first_color: str, second_color: str) -> float:
    """Return the contrast ratio of two `#rrggbb` colors, from 1 to 21."""
    darker, lighter = sorted(map(_compute_luminance, (first_color, second_color)))
    return (lighter + 0.05) / (darker + 0.05)


def choose_text_color(background: str, preferred_color: str) -> str:
    """Return `preferred_color` if it is legible on `background`, else black or white."""
    if compute_contrast(background, preferred_color) >= MIN_TEXT_CONTRAST:
        return preferred_color
    return max("#000000", "#ffffff", key=lambda color: compute_contrast(background, color))


def mix_colors(color: str, other_color: str, fraction: float) -> str:
    """Return the color that is `fraction` of the way from `color` to `other_color`."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other_color[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * fraction) for start, end in pairs).hex()
