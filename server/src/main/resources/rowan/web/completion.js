const ARTICLES = new Set(["the", "some", "and"]);

/**
 * The lines that a half-typed line may be meant to become.
 *
 * @param {string} typed
 * @param {string[]} verbs offered for the first word
 * @param {string[]} names whose words are offered after it
 * @returns {string[]}
 */
export function completions(typed, verbs, names) {
  const start = typed.lastIndexOf(" ") + 1;
  const before = typed.slice(0, start);
  const stem = typed.slice(start).toLowerCase();
  if (stem === "") {
    return [];
  }
  const nouns = names.flatMap((name) => name.match(/[\p{L}\p{N}'-]{2,}/gu) ?? []).filter((word) => !ARTICLES.has(word));
  const words = ["", "help"].includes(before.trim()) ? verbs : nouns;
  return [...new Set(words)]
    .filter((word) => word.toLowerCase().startsWith(stem))
    .sort((one, other) => one.length - other.length || one.localeCompare(other))
    .map((word) => `${before}${word} `);
}
