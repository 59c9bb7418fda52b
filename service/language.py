"""Puts words into the language of whoever is asking."""

from contextvars import ContextVar
from typing import Annotated

from pydantic import GetPydanticSchema, PlainSerializer, WithJsonSchema
from pydantic_core import core_schema

from cardref.engine.words import Language, Words

spoken: ContextVar[Language] = ContextVar("spoken", default="en")  # set for each request


def said(words: Words) -> str:
    return words.say(spoken.get())


# A field of a response that holds words, and is sent as text.
Said = Annotated[
    Words,
    GetPydanticSchema(lambda *_: core_schema.is_instance_schema(Words)),  # pydantic cannot follow its recursive fields
    PlainSerializer(said, return_type=str),
    WithJsonSchema({"type": "string"}),
]
