"""Korean particles, whose form depends on the last sound of the word before them."""

import re
import unicodedata

# The last sound of a word that is not in Hangul, as Koreans read it out: Paul is 폴, Tom is 톰, and 3 is 삼.
_ENDS_IN_L = re.compile(r"(l|lle|[^aeiou]le|[178])$")
_ENDS_IN_CONSONANT = re.compile(r"(m|n|ng|[aeiou][mn]e|nne|ck|(?<![aeiou])[aeiou][kpt]|[036])$")
_FIRST_SYLLABLE, _FINALS, _FINAL_L = ord("가"), 28, 8


def with_particle(word: object, pair: str) -> str:
    """The word and the right one of a pair such as "이/가": the first follows a consonant, the second a vowel."""
    after_consonant, after_vowel = pair.split("/")
    letters = re.findall("[가-힣a-z0-9]", unicodedata.normalize("NFC", _without_accents(str(word))).lower())
    if not letters:
        return f"{word}{after_consonant}({after_vowel})"
    sound = _last_sound("".join(letters))
    takes_short_form = sound == "vowel" or (sound == "l" and after_consonant.startswith("으"))
    return f"{word}{after_vowel if takes_short_form else after_consonant}"


def _without_accents(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))


def _last_sound(letters: str) -> str:
    if letters[-1] >= "가":
        final = (ord(letters[-1]) - _FIRST_SYLLABLE) % _FINALS
        return {0: "vowel", _FINAL_L: "l"}.get(final, "consonant")
    if _ENDS_IN_L.search(letters):
        return "l"
    return "consonant" if _ENDS_IN_CONSONANT.search(letters) else "vowel"
