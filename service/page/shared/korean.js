// Korean particles, whose form depends on the last sound of the word before them. The server has the same in Python.

// The last sound of a word that is not in Hangul, as Koreans read it out: Paul is 폴, Tom is 톰, and 3 is 삼.
const ENDS_IN_L = /(l|lle|[^aeiou]le|[178])$/;
const ENDS_IN_CONSONANT = /(m|n|ng|[aeiou][mn]e|nne|ck|(^|[^aeiou])[aeiou][kpt]|[036])$/;
const FIRST_SYLLABLE = "가".charCodeAt(0);
const FINALS = 28;
const FINAL_L = 8;

/**
 * The word and the right one of a pair such as "이/가": the first follows a consonant, the second a vowel.
 * @param {string} word
 * @param {string} pair
 */
export function withParticle(word, pair) {
  const [afterConsonant, afterVowel] = pair.split("/");
  const withoutAccents = word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  const letters = withoutAccents.toLowerCase().replace(/[^가-힣a-z0-9]/g, "");
  if (!letters) return `${word}${afterConsonant}(${afterVowel})`;
  const sound = lastSound(letters);
  const takesShortForm = sound === "vowel" || (sound === "l" && afterConsonant.startsWith("으"));
  return word + (takesShortForm ? afterVowel : afterConsonant);
}

/** @param {string} letters */
function lastSound(letters) {
  const syllable = letters.charCodeAt(letters.length - 1) - FIRST_SYLLABLE;
  if (syllable >= 0) {
    if (syllable % FINALS === 0) return "vowel";
    return syllable % FINALS === FINAL_L ? "l" : "consonant";
  }
  if (ENDS_IN_L.test(letters)) return "l";
  return ENDS_IN_CONSONANT.test(letters) ? "consonant" : "vowel";
}
