import { el, svg } from "./dom.js";

const SPEAKER = "M3 9.5h4L12 5v14l-5-4.5H3z";
const PATHS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  back: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  take: "M11 4h8a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM7 7 3 8l3.5 13L13 19.5",
  talk: "M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-4 4v-4H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
};

/**
 * What stands on an icon button: the picture, and its label beneath.
 * @param {keyof typeof PATHS} icon
 * @param {string} label
 */
export function labelledIcon(icon, label) {
  const picture = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[icon] }));
  return [picture, el("span", {}, label)];
}

/**
 * @param {keyof typeof PATHS} icon
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 */
export function iconButton(icon, label, onclick) {
  return el("button", { class: "icon", onclick }, labelledIcon(icon, label));
}
