// The picture on a calendar's leaf: an apple tree on the dyke, through the year.

import "../../parts/pictures.css";
import type { Spot } from "../../parts/pictures";
import { Sheep } from "../start/coast";

const SEASONS = ["winter", "spring", "summer", "autumn"] as const;
const IN_THE_TREE = "M-108 34v0M-94 24v0M-84 42v0M-72 27v0M-58 38v0M-120 45v0M-66 48v0M-100 48v0";

const Snowman = ({ x, y }: Spot) => (
  <g transform={`translate(${x} ${y})`}>
    <path class="china" d="M0-17a9 9 0 1 0 .1 0M0-28a6.5 6.5 0 1 0 .1 0" />
    <path class="dark" d="M-7-26h14v-2H4v-7h-8v7h-3zM-3-24h2v2h-2zM2-24h2v2H2z" />
    <path class="red" d="M-6-17H6v3H4v7H1v-7h-7zM0-21l8 1-8 1.5z" />
    <path class="line" d="m-8-12-8-6M8-12l8-6" />
  </g>
);

const Lamb = ({ x, y, turn }: Spot) => (
  <g transform={`translate(${x} ${y}) scale(0.62)`}>
    <Sheep x={0} y={0} turn={turn} />
  </g>
);

const BeachChair = ({ x, y }: Spot) => (
  <g transform={`translate(${x} ${y})`}>
    <path class="wood" d="M-13 0v-24q0-9 13-9t13 9V0z" />
    <path class="pasteboard" d="M-9-8v-15q0-6 9-6t9 6v15z" />
    <path class="blue" d="M-6.5-8v-19h3v19zM-1.5-8v-21h3v21zM3.5-8v-19h3v19zM-10-9h20v3h-20z" />
  </g>
);

const Kite = ({ x, y }: Spot) => (
  <g transform={`translate(${x} ${y})`}>
    <path class="gull" d="M4 14q10 5 16-1t15 2" />
    <path class="red" d="M-5-13 9-3 4 14-9 2z" />
    <path class="bars" d="M-5-13 4 14M-9 2 9-3" />
  </g>
);

/** A phone shows about the middle 320 units. */
export function SeasonPicture({ month }: { month: string }) {
  const season = SEASONS[Math.floor(Number(month.slice(5)) / 3) % 4];
  return (
    <svg
      class={`picture outdoors ${season}`}
      viewBox="-500 0 1000 100"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle class="sun" cx="112" cy={{ winter: 62, spring: 42, summer: 30, autumn: 54 }[season]} r="16" />
      <path class="sea" d="M-500 64H500v36H-500z" />
      <path class="glitter" d="M98 68h28M105 73h14M-20 70h16M190 69h20M-210 69h22" />
      <path class="far" d="M180 64q18-5 30-6l4-6h10l4 6q16 1 30 6z" />
      <path class="ground" d="M-500 84q220-6 400-10 120 0 220 7 180 4 380-3v22H-500z" />
      <path class="white" d="m-232 82 4-46h10l4 46z" />
      <path class="red" d="m-232 82 1-11h16l1 11zM-230 60l1-12h12l1 12z" />
      <path class="lit" d="M-227 26h8v8h-8z" />
      <path class="dark" d="M-231 34h16v3h-16zM-230 27l7-8 7 8z" />
      <path class="trunk" d="M-92 84q3-16 2-30l-12-16M-90 56l15-20" />
      {season === "winter" ? (
        <>
          <path
            class="twigs"
            d="m-102 38-12-6M-102 38l1-14M-97 45l-18 1M-75 36l-3-13M-75 36l13-7M-82 46l18-1M-90 54l1-24"
          />
          <path
            class="flakes"
            d="M-150 24v0M-132 52v0M-40 22v0M-22 48v0M8 28v0M62 40v0M76 20v0M146 30v0M190 42v0M-190 40v0M240 24v0M-270 28v0"
          />
          <Snowman x={30} y={92} />
        </>
      ) : (
        <path
          class="crown"
          d="M-118 55c-16-3-14-22-1-24 1-14 18-19 28-13 12-7 28 0 28 10 16 2 18 24 2 27-16 5-40 4-57 0"
        />
      )}
      {season !== "winter" && <path class="fruit" d={IN_THE_TREE} />}
      {season === "spring" && (
        <>
          <Sheep x={4} y={90} />
          <Lamb x={28} y={91} turn={-1} />
          <Lamb x={-20} y={93} />
          <path class="fruit" d="M60 90v0M74 94v0M130 91v0M-50 92v0M-140 90v0" />
        </>
      )}
      {season === "summer" && (
        <>
          <path class="gull" d="M0 28q6-6 11 1 5-7 11-3M40 40q4-4 8 1 4-5 8-2" />
          <BeachChair x={24} y={92} />
        </>
      )}
      {season === "autumn" && (
        <>
          <Kite x={20} y={32} />
          <path class="fruit" d="M-110 86v0M-72 88v0M-62 85v0" />
        </>
      )}
      <Sheep x={season === "autumn" ? 50 : 250} y={93} turn={-1} />
    </svg>
  );
}
