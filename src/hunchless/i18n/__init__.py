"""The translations, and the choice of a language."""

import gettext
import io
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from hunchless.rules import RefusedError

LANGUAGES = {"en": "English", "fi": "Suomi", "th": "ไทย"}
SOURCE_LANGUAGE = "en"
CATALOGUES = Path(__file__).parent / "catalogues"

_WISH = re.compile(r"\s*([a-z]+)[a-z0-9_-]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*")


@dataclass(frozen=True, slots=True)
class Translator:
    messages: gettext.NullTranslations
    for_scripts: dict[str, str | list[str]]
    """The messages that the browser's scripts use; a list holds the plural forms."""

    def explain(self, refusal: RefusedError) -> str:
        return self.messages.gettext(refusal.template) % refusal.values


@cache
def translator(language: str) -> Translator:
    if language == SOURCE_LANGUAGE:
        return Translator(gettext.NullTranslations(), {})
    # Compiling in memory takes milliseconds, and leaves no .mo file to go stale or miss a wheel.
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        catalogue = read_po(file)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return Translator(gettext.GNUTranslations(compiled), _script_messages(catalogue))


def _script_messages(catalogue: Catalog) -> dict[str, str | list[str]]:
    found: dict[str, str | list[str]] = {}
    for message in catalogue:
        if message.string and any(path.endswith(".js") for path, _ in message.locations):
            key = message.id if isinstance(message.id, str) else message.id[0]
            found[key] = message.string if isinstance(message.string, str) else [*message.string]
    return found


def negotiate(accept_language: str) -> str:
    """The language on offer that an Accept-Language header ranks highest."""
    wishes = [_WISH.fullmatch(part) for part in accept_language.lower().split(",")]
    ranked = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish]
    offered = [wish for wish in ranked if wish[0] in LANGUAGES and wish[1] > 0]
    return max(offered, key=lambda wish: wish[1])[0] if offered else SOURCE_LANGUAGE
