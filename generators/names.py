"""Generate names from Faker's lists; its own seeded output changes between releases."""

from functools import cache
from typing import Literal, NamedTuple

lazy from faker.providers.person.en_GB import Provider

from glitchpress.generators.seeds import Seed

type Pronoun = Literal["she", "he", "they"]
PRONOUN_LABELS = {"she": "she/her", "he": "he/him", "they": "they/them"}


class Person(NamedTuple):
    """Hold a generated name and pronoun."""

    given_name: str
    family_name: str
    pronoun: Pronoun

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}"


@cache
def _load_names() -> tuple[dict[Pronoun, list[str]], list[str]]:
    female_names, male_names = (
        sorted(Provider.first_names_female),
        sorted(Provider.first_names_male),
    )
    return {"she": female_names, "he": male_names, "they": female_names + male_names}, sorted(
        Provider.last_names
    )


def generate_person(seed: Seed) -> Person:
    """Generate a British name and a pronoun."""
    given_names, family_names = _load_names()
    pronouns: tuple[Pronoun, ...] = ("she", "he") * 4 + ("they",)
    rng = seed.create_random()
    pronoun = rng.choice(pronouns)
    return Person(rng.choice(given_names[pronoun]), rng.choice(family_names), pronoun)
