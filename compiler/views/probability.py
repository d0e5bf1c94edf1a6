"""Format probabilities."""

from fractions import Fraction


def format_percent(probability: Fraction | float, decimal_places: int = 0) -> str:
    """Format `probability` as a percentage that is 0% or 100% only when it is exactly that."""
    step = 10.0**-decimal_places
    percentage = probability * 100
    if 0 < percentage < step / 2:
        return f"<{step:.{decimal_places}f}%"
    if 100 - step / 2 <= percentage < 100:
        return f">{100 - step:.{decimal_places}f}%"
    step_count = int(percentage * 10**decimal_places + Fraction(1, 2))  # rounds half up
    return f"{step_count * step:.{decimal_places}f}%"


def format_fraction(probability: Fraction) -> str:
    """Format `probability` as `numerator/denominator`, even if it is 0 or 1."""
    return f"{probability.numerator}/{probability.denominator}"
