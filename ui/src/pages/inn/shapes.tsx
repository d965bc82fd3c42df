// What the rooms and the prizes are drawn with: the notation of people/cast.ts, and some more inks.

import "../../parts/pictures.css";
import "./shapes.css";
import { INKS } from "../../people/cast";
import { pathsOf } from "../../people/notation";

const PAINTS = {
  ...INKS,
  plaster: "#f1deb0",
  linen: "#e9e2cb",
  oak: "#bd8f58",
  walnut: "#47301f",
  felt: "#2f6f52",
  leaf: "#7ea35a",
  sprout: "#d3e2a4",
  pink: "#f3b9ac",
  ham: "#cc5f55",
  pewter: "#6b747c",
  steel: "#aab4bb",
  lit: "#ffdf8e",
  shadow: "#2b1a1030",
  gleam: "#ffffff66",
  // These change at night.
  high: "var(--sky-high)",
  low: "var(--sky)",
  sun: "var(--sun)",
  sea: "var(--sea)",
  grass: "var(--grass)",
  cloud: "var(--cloud)",
  glow: "var(--glow)",
};

interface Props {
  of: string;
  /** A copy is drawn at each x. */
  at?: number[];
  y?: number;
  size?: number;
  /** Adds the mirror image. */
  twice?: boolean;
}

export function Shapes({ of, at = [0], y = 0, size = 1, twice }: Props) {
  const paths = () => pathsOf(of, PAINTS).map((path, number) => <path key={number} {...path} />);
  return at.map((x) => (
    <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
      {paths()}
      {twice && <g transform="scale(-1 1)">{paths()}</g>}
    </g>
  ));
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0`;
