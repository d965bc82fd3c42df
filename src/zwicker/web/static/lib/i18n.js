// The scripts' share of the catalogue. Messages use {named} placeholders.

import { words } from "./words.js";

/** @typedef {Node | string | number} Piece */

const { messages } = words;
export const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);
// The blocks that Unicode keeps for such scripts, and the right-to-left mark.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export function _(message, values = {}) {
  return spliced(messages[message]?.[0] || message, values).join("");
}

/**
 * The count is {n}.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(one, many, n, values = {}) {
  const form = plurals.select(n) === "one" ? 0 : 1;
  return spliced(messages[one]?.[form] || [one, many][form], { n, ...values }).join("");
}

/**
 * A text in pieces, with its placeholders replaced by anything, elements too. Others stay as they are.
 * @param {string} text
 * @param {Record<string, Piece | Piece[]>} values
 * @returns {Piece[]}
 */
export function spliced(text, values) {
  return text.split(/\{(\w+)\}/).flatMap((piece, index) => (index % 2 ? (values[piece] ?? `{${piece}}`) : piece));
}

/**
 * A user's text, made safe to stand among other words. Right-to-left letters would swap the names and numbers near them.
 * @param {string} text
 */
export function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string[]} items */
export function listed(items) {
  return lists.format(items);
}

/**
 * Like `listed`, for elements.
 * @param {Node[]} nodes
 * @returns {Piece[]}
 */
export function listedPieces(nodes) {
  const parts = lists.formatToParts(nodes.map((_node, index) => String(index)));
  return parts.map(({ type, value }) => (type === "element" ? nodes[Number(value)] : value));
}

/**
 * @param {number} number
 * @param {number} [digits] after the point
 * @param {boolean} [signed]
 */
export function decimal(number, digits = 1, signed = false) {
  const signDisplay = signed ? "exceptZero" : "auto";
  return number.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });
}
