"""The API describes each of its answers, and refuses in words that were written for people."""

import json

import pytest

from cardref.engine.words import LANGUAGES, words
from cardref.service.api.app import bare_app
from tests.hosted import hosted


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "status", "key"),
    [("", 422, "request.empty"), ("a" * 70_000, 413, "request.too-large")],
    ids=["empty", "huge"],
)
def test_no_validators_words_are_in_the_message_of_a_refusal(server, language, name, status, key):
    refusal = server.api.post("decks", params={"language": language}, json={"name": name, "game": "emojinks"})
    assert (refusal.status_code, refusal.json()["message"]) == (status, words(key).say(language))


def test_no_answer_is_an_object_of_unknown_fields():
    assert '"additionalProperties": true' not in json.dumps(bare_app().openapi())
