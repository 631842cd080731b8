/** @import { Item } from "./protocol.js" */

/** @typedef {{verb: string, label?: string, needs?: string, unless?: string}} Action Its conditions are attributes. */

/** @type {Record<string, Action[]>} */
const ACTIONS = {
  room: [
    { verb: "consider", needs: "m", unless: "p" },
    { verb: "kill", label: "attack", needs: "m", unless: "p" },
    { verb: "follow", needs: "p" },
    { verb: "take all from", label: "loot", needs: "d" },
    { verb: "open", needs: "c", unless: "d" },
    { verb: "look in", needs: "c", unless: "d" },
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
    { verb: "look in", needs: "c" },
    { verb: "drop", unless: "wl" },
  ],
};

/**
 * The actions that apply to a thing.
 *
 * @param {string} location "room" or "inv"
 * @param {Item} item
 */
export function actionsFor(location, { attrib = "" }) {
  return (ACTIONS[location] ?? []).filter(
    ({ needs = "", unless = "" }) => attrib.includes(needs) && ![...unless].some((letter) => attrib.includes(letter)),
  );
}
