"""The page's catalogues are whole in every language and agree with its code, in which no English is left."""

import re

import pytest

from cardref.engine.words import LANGUAGES
from tests.words.page_source import Markup, english_in_script, keys_in_script
from tests.words.test_words import ROOT, messages

PAGE = ROOT / "service/page"
SCRIPTS = [path for path in sorted(PAGE.rglob("*.js")) if path.parent.name != "vendor"]
MARKUP = {path.name: Markup(path.read_text("utf-8")) for path in PAGE.glob("*.html")}


@pytest.fixture(scope="module")
def used():
    in_scripts = [use for path in SCRIPTS for use in keys_in_script(path.read_text("utf-8"))]
    return in_scripts + [use for markup in MARKUP.values() for use in markup.keys]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_just_the_messages_that_the_page_uses(language, used):
    assert messages(PAGE / "words" / language).keys() == {key for key, _ in used}


def test_each_message_is_given_just_the_variables_that_its_languages_need(used):
    catalogues = [messages(PAGE / "words" / language) for language in LANGUAGES]
    needed = {key: set().union(*(catalogue.get(key, ()) for catalogue in catalogues)) for key, _ in used}
    assert [(key, given, needed[key]) for key, given in used if given != needed[key]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_loads_every_topic(language):
    listed = re.search(r"const TOPICS = \[(.*?)\]", (PAGE / "shared/words.js").read_text("utf-8"), re.DOTALL)[1]
    assert set(re.findall(r'"(.+?)"', listed)) == {path.stem for path in (PAGE / "words" / language).glob("*.ftl")}


def test_no_english_is_left_in_the_page():
    left = [(path.name, text) for path in SCRIPTS for text in english_in_script(path.read_text("utf-8"))]
    assert left + [(name, text) for name, markup in MARKUP.items() for text in markup.english] == []


def test_keys_and_english_are_found_wherever_they_are_written():
    script = """
        import { t } from "./words.js"; // Not this comment, nor t("a.comment")
        el("p", { className: "row of three" }, "Go on", `${n} cards are left`, t("a.plain"), row.t(1));
        say(`${t("a.nested", { who, count: f(x, { y }), list: [`${a}, b`, t("a.inner")] })}`);
    """
    assert list(english_in_script(script)) == ['"Go on"', " cards are left"]
    assert dict(keys_in_script(script)) == {"a.plain": set(), "a.nested": {"who", "count", "list"}, "a.inner": set()}
    assert Markup('<p data-t="a.b"></p><img alt="A card">Hello').english == ["A card", "Hello"]
