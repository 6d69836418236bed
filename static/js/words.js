// Matching typed words, for the filters.
const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();

/** Whether a text has each of the words that were typed. Case, accents and apostrophes don't count. */
export function hasWords(text, typed) {
  const searched = plain(text);
  return plain(typed).split(/\s+/).every((word) => searched.includes(word));
}
