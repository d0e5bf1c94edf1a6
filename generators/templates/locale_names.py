"""Generate names in any language from Faker's lists."""

from functools import cache
from importlib import import_module
from typing import Any
lazy from pkgutil import iter_modules

from glitchpress.generators.seeds import Seed
from glitchpress.schemas.diagnostics import RequestError

_PROVIDER_PACKAGE = "faker.providers.person"
_DEFAULT_LOCALES = {"en": "en_GB", "ar": "ar_AA", "zh": "zh_CN", "nb": "no_NO", "nn": "no_NO"}


@cache
def load_provider(language: str) -> Any:
    """Return Faker's person provider for a tag such as `pt-BR`, or raise RequestError."""
    code, _, region = language.replace("_", "-").partition("-")
    code = code.lower()
    locales = [module.name for module in iter_modules(import_module(_PROVIDER_PACKAGE).__path__)]
    preferred = [f"{code}_{region.upper()}", _DEFAULT_LOCALES.get(code), f"{code}_{code.upper()}"]
    preferred += [locale for locale in locales if locale.partition("_")[0] == code]
    for locale in preferred:
        if locale in locales:
            return import_module(f"{_PROVIDER_PACKAGE}.{locale}").Provider(None)
    raise RequestError(f"There are no names in the language '{language}'. Use a table or a list.")


@cache
def _list_names(language: str, attribute: str, gender: str) -> list[str]:
    provider = load_provider(language)
    return sorted(getattr(provider, f"{attribute}_{gender}", None) or getattr(provider, attribute))


def generate_name(language: str, form: str, seed: Seed) -> str:
    """Return a `given` name, a `family` name, or both for a `person`."""
    rng = seed.create_random()
    gender = rng.choice(("female", "male"))
    given_name = rng.choice(_list_names(language, "first_names", gender))
    family_name = rng.choice(_list_names(language, "last_names", gender))
    if form != "person":
        return given_name if form == "given" else family_name
    code = language[:2].lower()
    if code in ("zh", "ko"):
        return family_name + given_name
    is_family_first = code in ("ja", "hu", "vi")
    return f"{family_name} {given_name}" if is_family_first else f"{given_name} {family_name}"
