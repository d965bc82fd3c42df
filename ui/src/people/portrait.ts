// Portraits and medallions: round, and as wide as their CSS says. Screen readers read the name beside them instead.

import { copier, el, svg } from "../lib/dom";
import type { Seat } from "../lib/types";
import { CAST, type Drawing, HAND, INKS, MOODS } from "./cast";
import { pathsOf } from "./notation";

export type Mood = keyof typeof MOODS;
export type PortraitKey = NonNullable<Seat["portrait"]>;
export type Visitor = (typeof VISITING)[number];

const VISITING = [
  "Tede",
  "Gesche",
  "Broder",
  "Silke",
  "Heike",
  "Sönke",
  "Yusuf",
  "Frauke",
  "Uwe",
  "Margret",
  "Karsten",
  "Lisbeth",
] as const;

const copyOf = copier<HTMLElement>();
const paintedAs = (key: string, drawing: Drawing, mood: Mood) => copyOf(`${key} ${mood}`, () => painted(drawing, mood));

/** Drawings that are fetched when the first one is shown. Until they have come, a medallion stands in. */
function fetchedLate<Key extends string>(load: () => Promise<Record<Key, Drawing>>) {
  let drawings: Record<Key, Drawing> | undefined;
  return function picture(key: Key, mood: Mood, name: string) {
    if (drawings) return drawings[key] ? paintedAs(key, drawings[key], mood) : medallion(name);
    const standIn = medallion(name);
    // A view moves the canvas into an element of its own.
    const [canvas] = standIn.children;
    load().then(
      (loaded) => {
        drawings = loaded;
        canvas.replaceWith(...picture(key, mood, name).children);
      },
      () => {},
    );
    return standIn;
  };
}

const guest = fetchedLate(async () => (await import("./guests")).GUESTS);
const visitor = fetchedLate(async () => (await import("./visitors")).VISITORS);

/** A name that is no character's gets a medallion. */
export function portrait(name: string, mood: Mood = "calm") {
  if (Object.keys(CAST).includes(name)) return paintedAs(name, CAST[name], mood);
  const key = VISITING.find((it) => it === name);
  return key ? visitor(key, mood, name) : medallion(name);
}

/** A person. Without a portrait, they have their initial or else a suit sign. */
export function likeness(name: string, key?: PortraitKey | null, mood: Mood = "calm") {
  const sign = name || "♦\ufe0e";
  return key ? guest(key, mood, sign) : medallion(sign);
}

function painted(drawing: Drawing, mood: Mood) {
  const { ground, face, nose, brows, back, dress, beard, front } = drawing;
  const inks: Record<string, string> = { skin: "fair", lips: "umber", crease: "crease", ...drawing };
  const look = MOODS[mood];
  const paint = (shapes = "") => draw(shapes.replace(/skin|lips|crease/g, (ink) => inks[ink]));
  const picture = round(
    draw(`${ground} 99 M0 0h0`),
    svg("g", { transform: look.tilt }, paint(back)),
    paint(`skin M-11 9h22v39h-22;shade M-11 9h22v20q-9 7-22-2;${dress}`),
    svg(
      "g",
      { transform: look.tilt },
      paint(`skin 9 M-21 2v2M20 2v2;shade 4 M-22 2v2;skin ${face};shade ${face}`),
      svg("g", { transform: "matrix(.91 0 0 .98 1.8 0)" }, paint(`skin ${face}`)),
      paint(`blush 9 M-10 9h0M15 8h0;${look.eyes}`),
      paint(mood === "vexed" ? `blush ${face}` : ""),
      paint(beard),
      paint(`${look.mouth};${nose};${front};${brows} ${look.brows}`),
    ),
    paint(mood === "thinking" ? HAND : ""),
  );
  picture.dataset.mood = mood;
  return picture;
}

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** A person's initial on enamel, in a ring of rope. */
export function medallion(name: string) {
  const text = name.trim();
  const letters = segmenter ? Array.from(segmenter.segment(text), (it) => it.segment) : [...text];
  const [first = "·"] = letters;
  const capital = first.toUpperCase();
  const sum = [...text].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const enamel = ["navy", "wine", "teal", "plum", "brown"][sum % 5];
  return round(
    draw(`${enamel} 99 M0 0h0;sand 4 ${ring(40)};tan 4 1.5 ${ring(40)};sand .8 ${ring(35)}`),
    // The capital of ß is two letters.
    svg("text", { y: 16, "font-size": 46, fill: INKS.cream }, capital.length > first.length ? first : capital),
  );
}

const ring = (r: number) => `M0 ${r}A${r} ${r} 0 0 0 0-${r}A${r} ${r} 0 0 0 0 ${r}`;

function round(...shapes: (SVGElement | SVGElement[])[]) {
  const canvas = svg("svg", { viewBox: "-47 -47 94 94", "stroke-linejoin": "round" }, ...shapes);
  canvas.append(...draw(`sand 3 ${ring(47)}`));
  return el("span", { class: "portrait", "aria-hidden": "true" }, canvas);
}

const draw = (shapes: string) => pathsOf(shapes, INKS).map((path) => svg("path", path));
