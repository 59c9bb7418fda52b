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


# A field of a response that holds words, and is sent as text.
Said = Annotated[
    Words,
    GetPydanticSchema(lambda *_: core_schema.is_instance_schema(Words)),  # pydantic cannot follow its recursive fields
    PlainSerializer(said, return_type=str),
    WithJsonSchema({"type": "string"}),
]
