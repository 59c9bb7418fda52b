"""The catalogues are whole in every language, and agree with the code that uses them."""

import ast
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from cardref.engine.words import LANGUAGES, Words, sentences, series, verbatim, words
from cardref.engine.words.korean import with_particle

ROOT = Path(__file__).parents[2]
SOURCE = ("engine", "vision", "datasets", "models", "service", "cardref")
PARTICLES = [
    ("민준", "이/가", "민준이"),
    ("지수", "이/가", "지수가"),
    ("하늘", "으로/로", "하늘로"),
    ("하늘", "을/를", "하늘을"),
    ("민준", "으로/로", "민준으로"),
    ("Tom", "은/는", "Tom은"),
    ("Mia", "은/는", "Mia는"),
    ("Zoé", "과/와", "Zoé와"),
    ("Paul", "으로/로", "Paul로"),
    ("Jack", "이/가", "Jack이"),
    ("South", "이/가", "South가"),
    ("West", "이/가", "West가"),
    ("카드 3", "을/를", "카드 3을"),
    ("카드 2", "을/를", "카드 2를"),
    ("“유령”", "이/가", "“유령”이"),
    ("🐙", "이/가", "🐙이(가)"),
]


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(folder):
    """Each message's variables, by its key."""
    found = {}
    for path in folder.glob("*.ftl"):
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, fluent.Junk), f"{path}: {entry.content}"
            if isinstance(entry, fluent.Message):
                assert f"{path.stem}.{entry.id.name}" not in found, f"{path} has {entry.id.name} twice"
                found[f"{path.stem}.{entry.id.name}"] = Variables(entry).names
    return found


def uses():
    """Each call of `words` in the source: its key and the names of its arguments."""
    for folder in SOURCE:
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "words":
                    assert isinstance(node.args[0], ast.Constant), f"{path}:{node.lineno} builds a key"
                    yield node.args[0].value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_just_the_messages_that_the_code_uses(language):
    catalogue, used = messages(ROOT / "engine/words" / language), list(uses())
    assert catalogue.keys() == {key for key, _ in used}
    assert [key for key, given in used if None not in given and not catalogue[key] <= given] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_said(language):
    for key, variables in messages(ROOT / "engine/words" / language).items():
        assert Words(key, tuple((name, "2") for name in variables)).say(language), key


def test_very_long_text_is_cut_short_and_is_no_error():
    assert sentences(series(["name"] * 2000), verbatim("End.")).say("ko").endswith("… End.")


@pytest.mark.parametrize(("word", "pair", "joined"), PARTICLES)
def test_a_particle_follows_the_last_sound(word, pair, joined):
    assert with_particle(word, pair) == joined


def test_lists_are_joined_as_each_language_does():
    three = words("common.verbatim", text=("지수", "민준", "Mia"))
    assert (three.say("en"), three.say("ko")) == ("지수, 민준 and Mia", "지수, 민준과 Mia")


def test_what_users_wrote_stays_as_it_is():
    assert sentences(verbatim("{ $name }"), verbatim("<b>")).say("ko") == "{ $name } <b>"
