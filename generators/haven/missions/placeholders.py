"""Substitute placeholders such as `{npc}`, `{area:bakery}` and `{is|are}` in mission text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from glitchpress.generators.haven.missions.grammar import (
    apply_smart_quotes,
    capitalize_first_letter,
)
from glitchpress.generators.names import Person

PLACEHOLDER_PATTERN = re.compile(r"\{([^{}]*)\}")
FIXED_PROPS = ("machine", "container", "screen")  # each belongs to one area
LOOSE_PROPS = ("voice", "catchphrase", "notice", "litter", "uniform", "authority", "ritual")
PRONOUN_FORMS = {
    "he": {"he": "he", "him": "him", "his": "his", "himself": "himself"},
    "she": {"he": "she", "him": "her", "his": "her", "himself": "herself"},
}
_SENTENCE_END_PATTERN = re.compile(r"[.!?]['\"’”*]*\s+['\"‘“*]*$")


def build_person_values(placeholder: str, person: Person) -> dict[str, str]:
    """Return the values of `placeholder` and of its pronoun forms, such as `npc.him`."""
    values = {placeholder: person.given_name}
    for form, pronoun in PRONOUN_FORMS[person.pronoun].items():
        values[f"{placeholder}.{form}"] = pronoun
    return values


def find_area_references(*templates: str) -> list[str]:
    """Return the id of each `{area:ID}` placeholder in `templates`."""
    return [
        placeholder.removeprefix("area:")
        for template in templates
        for placeholder in PLACEHOLDER_PATTERN.findall(template)
        if placeholder.startswith("area:")
    ]


def find_fixed_props(template: str) -> list[str]:
    """Return the fixed props that `template` has placeholders for."""
    return [prop for prop in FIXED_PROPS if f"{{{prop}}}" in template]


@dataclass(frozen=True, slots=True)
class TemplateContext:
    """Hold placeholder values and render templates with them."""

    values: Mapping[str, str] = field(default_factory=dict)
    is_plural: bool = False  # selects the second form of `{is|are}`
    # Appended to a placeholder's first occurrence in a template, such as a prop's area number.
    first_use_suffixes: Mapping[str, str] = field(default_factory=dict)

    def bind_enemy(self, enemy_text: str, is_plural: bool, placeholder: str = "enemy") -> Self:
        """Return a copy in which `placeholder` is `enemy_text` and verbs agree with it."""
        return replace(self, values={**self.values, placeholder: enemy_text}, is_plural=is_plural)

    def render_phrase(self, template: str) -> str:
        """Render `template` without capitalizing its start."""
        text = ""
        suffixes = dict(self.first_use_suffixes)
        for index, token in enumerate(PLACEHOLDER_PATTERN.split(" ".join(template.split()))):
            if index % 2 == 0:  # literal text
                text += token
                continue
            if "|" in token:
                value = token.split("|")[1 if self.is_plural else 0]
            else:
                value = self.values[token] + suffixes.pop(token, "")
            text += capitalize_first_letter(value) if _SENTENCE_END_PATTERN.search(text) else value
        return apply_smart_quotes(text)

    def render_sentence(self, template: str) -> str:
        """Render `template`, capitalizing a leading placeholder."""
        text = self.render_phrase(template)
        return capitalize_first_letter(text) if template.startswith("{") else text
