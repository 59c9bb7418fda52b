"""Events and announcements as JSON.

The names of event classes and their fields are the stored format: a test opens an old file.
"""

import json
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from cardref.engine.events import Correction, Event, Unexplained
from cardref.engine.words import LANGUAGES, Language
from cardref.service import games  # noqa: F401  (importing the games defines every kind of event)

Json = dict[str, Any]


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    (only,) = (one for one in Event.__subclasses__() if one.__name__ == kind)  # two of one name must not pass
    return TypeAdapter(only)


def as_record(event: Event) -> Json:
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    if isinstance(event, Correction) and event.replacement:
        values["replacement"] = as_record(event.replacement)
    if isinstance(event, Unexplained):
        values["repairs"] = [as_record(repair) for repair in event.repairs]
    return {"type": type(event).__name__} | values


def from_record(record: Json) -> Event:
    if record.get("replacement"):
        record = record | {"replacement": from_record(record["replacement"])}
    if "repairs" in record:
        record = record | {"repairs": [from_record(repair) for repair in record["repairs"]]}
    return _adapter(record["type"]).validate_python(record)


def in_every_language(record_in: Callable[[Language], Json]) -> Json:
    """A record in English, with the fields that differ in the other languages, as screens were told them."""
    english = record_in("en")
    translations = {
        language: {key: value for key, value in record_in(language).items() if value != english[key]}
        for language in LANGUAGES
        if language != "en"
    }
    return english | {"translations": translations}


def in_language(record: Json, language: Language) -> Json:
    """One that was stored without this language stays as it was announced."""
    translated: Json = record.get("translations", {}).get(language, {})
    return {key: value for key, value in record.items() if key != "translations"} | translated


def as_text(record: object, indent: int | None = None) -> str:
    """With an indent it is for people, so names are not escaped."""
    return json.dumps(
        to_jsonable_python(record, fallback=lambda number: number.item()), indent=indent, ensure_ascii=indent is None
    )
