/**
 * A remembered value. Where the browser forbids storage, it lasts as long as the page.
 *
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 */
export function remembered(store, name) {
  const key = `rowan.${name}`;
  let value = attempt(() => window[store].getItem(key)) ?? "";
  return {
    get: () => value,
    /** @param {string} next empty to forget */
    set(next) {
      value = next;
      attempt(() => (next ? window[store].setItem(key, next) : window[store].removeItem(key)));
    },
  };
}

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
