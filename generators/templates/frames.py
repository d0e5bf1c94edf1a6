"""Track the seed, the readable fields and the re-rolls of each field."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from glitchpress.generators.seeds import Seed
from glitchpress.generators.templates.placeholders import (
    Scope,
)
from glitchpress.schemas.text import slugify

type Salts = Mapping[tuple[str, ...], int]  # by the path of a re-rolled field


@dataclass(frozen=True, slots=True)
class BatchPosition:
    """Identify one result of a batch."""

    batch_seed: Seed
    index: int

    @property
    def seed(self) -> Seed:
        return self.batch_seed / self.index

    def deal_index(self, field_seed: Seed, item_count: int) -> int:
        """Return an index below `item_count` that the field repeats only after all the others."""
        field_path = field_seed.key.removeprefix(self.seed.key)
        cycle, offset = divmod(self.index, item_count)
        return (self.batch_seed / "deal" / cycle / field_path).shuffle(range(item_count))[offset]


@dataclass(frozen=True, slots=True)
class Frame:
    """Hold what one field is evaluated with."""

    seed: Seed
    scope: Scope = field(default_factory=dict)
    salts: Salts = field(default_factory=dict)  # relative to this field
    active_ids: tuple[str, ...] = ()  # of the generators that are being evaluated

    def enter_part(self, name: str, scope: Scope) -> Frame:
        """Return the frame of the field or list item `name`."""
        slug = slugify(name)
        salts = {path[1:]: salt for path, salt in self.salts.items() if path[:1] == (slug,)}
        seed = self.seed / name / "reroll" / salts[()] if () in salts else self.seed / name
        return Frame(seed, scope, salts, self.active_ids)
