"""Puts words into the language of whoever is asking."""

from contextvars import ContextVar
from typing import Annotated

from pydantic import InstanceOf, PlainSerializer, WithJsonSchema

from cardref.engine.words import Language, Words

spoken: ContextVar[Language] = ContextVar("spoken", default="en")  # set for each request


def said(words: Words) -> str:
    return words.say(spoken.get())


# A field of a response that holds words, and is sent as text.
Said = Annotated[InstanceOf[Words], PlainSerializer(said, return_type=str), WithJsonSchema({"type": "string"})]
