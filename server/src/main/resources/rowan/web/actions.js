/** @import { Item } from "./protocol.js" */

/**
 * `needs` and `unless` are attributes. The game must have the command `word`, which by default is the verb's first.
 *
 * @typedef {{verb: string, label?: string, word?: string, needs?: string, unless?: string}} Action
 */

/** @type {Record<string, Action[]>} */
const ACTIONS = {
  room: [
    { verb: "consider", needs: "m", unless: "p" },
    { verb: "kill", label: "attack", needs: "m", unless: "p" },
    { verb: "follow", needs: "p" },
    { verb: "take all from", label: "loot", needs: "d" },
    { verb: "open", needs: "c", unless: "d" },
    { verb: "look in", word: "search", needs: "c", unless: "d" },
    { verb: "read", needs: "r" },
    { verb: "take", needs: "t", unless: "d" },
  ],
  inv: [
    { verb: "wear", needs: "W", unless: "w" },
    { verb: "remove", needs: "w" },
    { verb: "wield", needs: "L", unless: "l" },
    { verb: "unwield", needs: "l" },
    { verb: "eat", needs: "e" },
    { verb: "read", needs: "r" },
    { verb: "look in", word: "search", needs: "c" },
    { verb: "drop", unless: "wl" },
  ],
};

/**
 * The actions that apply to a thing.
 *
 * @param {string} location "room" or "inv"
 * @param {Item} item
 * @param {string[]} verbs the words that start a command in this game
 */
export function actionsFor(location, { attrib = "" }, verbs) {
  return (ACTIONS[location] ?? [])
    .filter(({ verb, word = verb.split(" ")[0] ?? "" }) => verbs.includes(word))
    .filter(
      ({ needs = "", unless = "" }) => attrib.includes(needs) && ![...unless].some((letter) => attrib.includes(letter)),
    );
}
