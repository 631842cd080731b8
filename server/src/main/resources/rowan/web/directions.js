/** @typedef {{x: number, y: number}} Point North is up, so y grows southwards. */

/** @type {Map<string, Point>} */
export const COMPASS = new Map([
  ["n", { x: 0, y: -1 }],
  ["ne", { x: 1, y: -1 }],
  ["e", { x: 1, y: 0 }],
  ["se", { x: 1, y: 1 }],
  ["s", { x: 0, y: 1 }],
  ["sw", { x: -1, y: 1 }],
  ["w", { x: -1, y: 0 }],
  ["nw", { x: -1, y: -1 }],
]);

const WORDS = new Map([
  ["n", "north"],
  ["ne", "northeast"],
  ["e", "east"],
  ["se", "southeast"],
  ["s", "south"],
  ["sw", "southwest"],
  ["w", "west"],
  ["nw", "northwest"],
  ["u", "up"],
  ["d", "down"],
  ["in", "in"],
  ["out", "out"],
]);

/** @param {string} exit its key or its word */
export function wordFor(exit) {
  return WORDS.get(exit) ?? exit;
}

/** @param {string} exit its key or its word, which alone might be taken for a verb */
export function commandFor(exit) {
  const word = wordFor(exit);
  return [...WORDS.values()].includes(word) ? word : `go ${word}`;
}

/** @param {string[]} exits */
export function inCompassOrder(exits) {
  return [...new Set([...[...WORDS.keys()].filter((key) => exits.includes(key)), ...exits])];
}

/**
 * @param {Point} offset
 * @returns {string | undefined} the first step towards it
 */
export function towards({ x, y }) {
  return [...COMPASS].find(([, step]) => step.x === Math.sign(x) && step.y === Math.sign(y))?.[0];
}
