/**
 * The shapes of the console's answers, for the type checker. Each is made by a file in rowan/console.
 *
 * @typedef {{name: string, role: string, undo: {number: number, summary: string} | null,
 *   zones: {name: string, rooms: number, is_mine: boolean}[]}} Welcome
 * @typedef {{name: string, type: string, kind: "key" | "json" | "list" | "boolean" | "number" | "text",
 *   is_required: boolean, is_played: boolean, default: string | null, comment: string | null}} Field
 * @typedef {{name: string, description: string, least_role: string | null, is_mine: boolean,
 *   fields: Field[]}} Component
 * @typedef {{num: number, key: string | null, title: string, is_beyond: boolean, players: number}} Place
 * @typedef {{room: number, destination: number, direction: string, short: string, is_enabled: boolean,
 *   key: string | null, version: Version}} Exit Only the exits of the chosen room have a version.
 * @typedef {{is_mine: boolean, total: number, rooms: Place[], exits: Exit[]}} Zone
 * @typedef {{key: string, name: string | null}} Mention
 * @typedef {Record<string, unknown>} Values
 * @typedef {object | number | null} Version What an edit was made against. It is null for a key that must be new.
 * @typedef {{key: string, version: Version, is_mine: boolean, exists: boolean, source: string | null,
 *   live: Record<string, Values>, defined: Record<string, Values>, contents: Mention[]}} Entity
 * @typedef {{name: string, role: string, has_lost_link: boolean, room: string | null, title: string | null,
 *   address: string | null}} Player
 * @typedef {{commands: number[], tick_micros: number[], longest_micros: number[],
 *   system_micros: Record<string, number[]>, stopped: {name: string, since: string, why: string}[]}} Ticks
 *   Each array has a figure for each second.
 *
 * @typedef {{operation: string, arguments: Values, version: Version}} Edit
 *
 * @typedef {object} App What the views share.
 * @property {(request: string, values?: Values) => Promise<any>} ask
 * @property {(edit: Edit, news: string, next?: (key: string) => Route) => Promise<void>} build
 *   makes an edit, goes where `next` says, and shows the world afresh
 * @property {(edit: Edit, news: string) => void} press
 *   the same for a button with no form: one at a time, and a conflict shows the world afresh too
 * @property {(work: Promise<unknown>) => void} watch reports its failure
 * @property {Welcome} welcome
 * @property {Component[]} registry
 *
 * @typedef {Record<string, string>} Route
 */

export {};
