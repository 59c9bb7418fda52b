"""Finds the keys, and any English, in the page's scripts and HTML."""

import re
from html.parser import HTMLParser

from pygments.lexer import include, inherit
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, Name, Punctuation, String

ENGLISH = re.compile(r"(?<![\w-])[A-Z][a-z']+(?![\w-])|\bI [a-z]|\b[a-z]+ [a-z]+ [a-z]+\b")
NAMES_OF_KEYS = {'"Enter"', '"Escape"', '"Tab"', '"Home"', '"End"', '"Files"'}
NOT_FOR_PEOPLE = {"className", "class", "querySelector", "querySelectorAll", "closest", "error", "warn", "Error"}


class _Lexer(JavascriptLexer):
    """Pygments' own ends a template's `${` at the first closing brace, even an object's."""

    tokens = {  # noqa: RUF012
        "root": [(r"\{", Punctuation, "braces"), inherit],
        "braces": [(r"\}", Punctuation, "#pop"), include("root")],
    }


def tokens_of(script):
    tokens = _Lexer().get_tokens(script)
    return [(kind, text) for kind, text in tokens if kind not in Comment and (kind in String or text.strip())]


def keys_in_script(script):
    """Each call of `t`: its key and the names of its arguments."""
    if not re.search(r"import \{[^}]*\bt\b[^}]*\} from|export const t\b", script):
        return
    tokens = tokens_of(script)
    texts = [text for _, text in tokens]
    for at in range(1, len(tokens)):
        if texts[at : at + 2] == ["t", "("] and texts[at - 1] != ".":
            key, after = texts[at + 2], texts[at + 3 : at + 5]
            assert key.startswith('"'), f"t({key}…) builds a key"
            has_arguments = after[0] != ")" and after != [",", ")"]
            assert not has_arguments or after == [",", "{"], f"t({key}…) does not write its key and arguments out"
            yield key.strip('"'), set(_properties(tokens[at + 4 :])) if has_arguments else set()


def _properties(tokens):
    """The names in the object that the tokens begin with."""
    depth, previous = 0, None
    for kind, text in tokens:
        if depth == 1 and previous in ("{", ",") and text != "}":
            yield text.strip('"')
        if kind in Punctuation and text in "({[":
            depth += 1
        elif kind in Punctuation and text in ")}]":
            depth -= 1
        if depth == 0:
            return
        previous = text if kind in Punctuation else None


def english_in_script(script):
    """Strings with a capitalised word, or three words in a row. Classes, selectors and the console's are let be."""
    name = None  # that came just before
    for kind, text in tokens_of(script):
        is_text = kind in String and kind not in String.Regex and text not in NAMES_OF_KEYS
        if is_text and name not in NOT_FOR_PEOPLE and ENGLISH.search(text):
            yield text
        if kind in Name or text in ("class", "Error", ",", ")", "}"):
            name = text


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.keys, self.english = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name in ("data-t", "data-t-label", "data-t-alt"):
                self.keys.append((value, set()))
            elif name in ("alt", "aria-label", "placeholder", "title"):
                self.handle_data(value)

    def handle_data(self, data):
        if data.strip() not in ("", "cardref"):
            self.english.append(data.strip())
