"""Define flowables for form input, and record their positions for the AcroForm."""

from dataclasses import dataclass

from glitchpress.compiler.canvas.document import Document
from glitchpress.compiler.canvas.flowables import Flowable


@dataclass(frozen=True, slots=True)
class FormField:
    """Overlay a flowable with a text field if `is_text`, else with a checkbox."""

    appearance: Flowable
    width: float
    name: str
    placements: list[FieldPlacement]  # shared by the document's fields; `draw` appends to it
    is_text: bool = False
    is_centered: bool = False
    top_inset: float = 0  # the height of a caption above the input area

    @property
    def height(self) -> float:
        """Return the height of the printed appearance."""
        return self.appearance.height

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the appearance and record the field's position."""
        self.appearance.draw(document, x, top)
        pdf_top = document.height - top
        rect = (x, pdf_top - self.height, x + self.width, pdf_top - self.top_inset)
        self.placements.append(FieldPlacement(self, document.page_count, rect))


@dataclass(frozen=True, slots=True)
class FieldPlacement:
    """Hold the page and rectangle where a field was drawn."""

    field: FormField
    page_index: int
    rect: tuple[float, float, float, float]  # left, bottom, right, top in PDF coordinates


@dataclass(frozen=True, slots=True)
class Checkbox:
    """Represent one printed checkbox."""

    height: float
    is_checked: bool = False

    def draw(self, document: Document, x: float, top: float) -> None:
        """Draw the box, with a solid center if it is checked."""
        size = self.height
        document.draw_rect(x, top, size, size, fill="paper", stroke="ink")
        if self.is_checked:
            document.draw_rect(x + size * 0.2, top + size * 0.2, size * 0.6, size * 0.6, fill="ink")
