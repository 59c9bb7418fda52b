// This device's settings. localStorage throws when it is full or cookies are blocked.
// What it refuses lasts as long as the page.

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} key */
export function recalled(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns whether the text will outlast the page.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}
