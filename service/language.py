"""Puts words into the language of whoever is asking."""

from contextvars import ContextVar, Token
from typing import Annotated

from pydantic import GetPydanticSchema, PlainSerializer, WithJsonSchema
from pydantic_core import core_schema

from cardref.engine.words import Language, Words


class _Spoken:
    """The language of the request in hand, or else the one that the command was given, on any thread."""

    def __init__(self) -> None:
        self.default: Language = "en"
        self._asked: ContextVar[Language] = ContextVar("asked")

    def get(self) -> Language:
        return self._asked.get(self.default)

    def set(self, language: Language) -> Token[Language]:
        return self._asked.set(language)

    def reset(self, token: Token[Language]) -> None:
        self._asked.reset(token)


spoken = _Spoken()


def said(words: Words) -> str:
    return words.say(spoken.get())


def as_it_is(kind: type) -> GetPydanticSchema:
    """Keeps pydantic from looking into a class that holds words, whose recursive fields it cannot follow."""
    return GetPydanticSchema(lambda *_: core_schema.is_instance_schema(kind))


# A field of a response that holds words, and is sent as text.
Said = Annotated[Words, as_it_is(Words), PlainSerializer(said, return_type=str), WithJsonSchema({"type": "string"})]
