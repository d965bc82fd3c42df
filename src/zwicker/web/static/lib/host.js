// The one way from a page to the app and to other pages. The host is a server, or the pocket edition around this frame.

import { serverHost } from "./server/host.js";

/** @import { TableView } from "./types.js" */

/**
 * Addresses are relative to the start page, such as "rules?rules=french". So are the links on every page.
 * @typedef {object} Host
 * @property {() => string} address this page's own, with its query and what stands after the #
 * @property {(address: string, options?: {replace?: boolean}) => void} go
 * @property {(address: string, state?: any) => void} rewrite changes this page's address and loads nothing
 * @property {() => any} state what `rewrite` was last given for this page; it outlasts Back and a reload
 * @property {() => void} reload
 * @property {(address: string) => void} download
 * @property {(name: string, input: unknown, options: CallOptions) => Promise<Outcome>} call
 * @property {(table: string, watcher: Watcher) => Watch} watch
 * @property {Pocket} [pocket] what only the pocket edition has
 */

/**
 * @typedef {object} Pocket
 * @property {(backup: Blob) => Promise<Outcome>} restore
 * @property {() => void} install has the browser offer the home screen, if it can
 * @property {() => void} postponeAdvice puts the advice on the home screen and a backup off for some days
 * @property {() => void} restart reloads all of Zwicker, for which an app on the home screen has no button
 */

/** @typedef {{table?: string, token?: string, signal?: AbortSignal}} CallOptions */
/** @typedef {{answer?: any, refusal?: {code: string, reason: string}}} Outcome */

/**
 * @typedef {object} Watcher
 * @property {() => string[]} tokens those of the seats that this page plays
 * @property {(view: TableView) => void} onView
 * @property {() => Promise<void>} onSeatLost one of the tokens has been refused
 * @property {(text: string) => void} onTrouble says why no views are coming; an empty text ends the trouble
 */

/**
 * @typedef {object} Watch
 * @property {() => void} open begins to follow the table, or begins again with other tokens
 * @property {() => void} check asks for the view once more
 * @property {() => void} [close] only where other devices can tell who is present
 */

/** @type {Host} */
export const host = /** @type {any} */ (parent).zwickerHost?.(window) ?? serverHost();

/** The query of this page's address. */
export const query = () => new URL(host.address(), document.baseURI).searchParams;

/**
 * This page's address with some keys of its query changed.
 * @param {Record<string, string>} changes
 */
export function addressWith(changes) {
  const changed = query();
  for (const [key, value] of Object.entries(changes)) changed.set(key, value);
  return `${host.address().split(/[?#]/)[0]}?${changed}`;
}
