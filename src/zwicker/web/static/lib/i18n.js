// The scripts' share of the catalogue. Messages use {named} placeholders.

import { data } from "./page.js";

/** @typedef {Node | string | number} Piece */

/** @type {Record<string, string[]>} */
const messages = data.messages;
export const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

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

/** @param {string[]} items */
export function listed(items) {
  return lists.format(items);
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
