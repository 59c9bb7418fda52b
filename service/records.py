"""Events as JSON. The names of event classes and their fields are the stored format: a test opens an old file."""

import json
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from cardref.engine.events import Correction, Event, Unexplained
from cardref.service import games  # noqa: F401  (importing the games defines every kind of event)


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(next(one for one in Event.__subclasses__() if one.__name__ == kind))


def as_record(event: Event) -> dict[str, Any]:
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    if isinstance(event, Correction) and event.replacement:
        values["replacement"] = as_record(event.replacement)
    if isinstance(event, Unexplained):
        values["repairs"] = [as_record(repair) for repair in event.repairs]
    return {"type": type(event).__name__} | values


def from_record(record: dict[str, Any]) -> Event:
    if record.get("replacement"):
        record = record | {"replacement": from_record(record["replacement"])}
    if "repairs" in record:
        record = record | {"repairs": [from_record(repair) for repair in record["repairs"]]}
    return _adapter(record["type"]).validate_python(record)


def as_text(record: object, indent: int | None = None) -> str:
    """With an indent it is for people, so names are not escaped."""
    return json.dumps(
        to_jsonable_python(record, fallback=lambda number: number.item()), indent=indent, ensure_ascii=indent is None
    )
