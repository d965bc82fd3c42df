// Small drawings. Their classes name the colours of pictures.css, which dim at night.

import "./pictures.css";

export type Spot = { x: number; y: number; turn?: number };

const SUITS = {
  heart: "M0-12c-13-9-6-19 0-12 6-7 13 3 0 12",
  spade: "M0-29c-13 10-6 17-1 12l-2 6h6l-2-6c5 5 12-2-1-12",
  diamond: "m0-29 7 9-7 9-7-9z",
};

export const Card = ({ x, y, turn, suit }: Spot & { suit: keyof typeof SUITS }) => (
  <g transform={`translate(${x} ${y}) rotate(${turn})`}>
    <rect class="pasteboard" x="-14" y="-40" width="28" height="40" rx="3" />
    <path class={suit === "spade" ? "dark" : "red"} d={SUITS[suit]} />
  </g>
);

export const Cup = ({ x, y, turn = 1 }: Spot) => (
  <g transform={`translate(${x} ${y}) scale(${turn} 1)`}>
    <path class="handle" d="M8-12c8-1 7 8-1 7" />
    <path class="china" d="M-10-15h20c0 8-3 12-6 13h10l-4 3h-20l-4-3h10c-3-1-6-5-6-13" />
    <path class="painted" d="M-8-11H8" />
    <path class="steam" d="M-1-20c-4-4 4-6 0-11" />
  </g>
);

export const SunrisePicture = () => (
  <svg class="picture outdoors" viewBox="0 0 160 72" aria-hidden="true">
    <circle class="sun" cx="118" cy="46" r="19" />
    <path class="gull" d="M122 14q4-4 8 1 4-5 8-2" />
    <path class="sea" d="M-400 52h960v21h-960z" />
    <path class="glitter" d="M104 57h28M111 63h15M6 60h14" />
    <Card x={46} y={64} turn={-22} suit="spade" />
    <Card x={59} y={59} turn={-2} suit="diamond" />
    <Card x={72} y={63} turn={20} suit="heart" />
  </svg>
);

export const TeaPicture = () => (
  <svg class="picture" viewBox="0 0 160 72" aria-hidden="true">
    <path class="wood" d="M-400 56h960v17h-960z" />
    <path class="handle" d="M96 28c18-4 16 22 0 22" />
    <path class="china" d="M64 50c-12-2-9-16-17-22h6c5 3 5 10 11 10z" />
    <path class="china" d="M69 60c-13-10-12-30 1-37h20c13 7 14 27 1 37zM70 23q10-10 20 0zM80 12a3 3 0 1 0 .1 0" />
    <path
      class="painted"
      d="M66 29h28M68 55h24M80 50V38M80 47q-8 0-9-7 7 0 9 7 2-7 9-7-1 7-9 7M80 39q-4-3 0-6 4 3 0 6"
    />
    <Cup x={28} y={63} turn={-1} />
    <Cup x={130} y={63} />
  </svg>
);

export const BookPicture = () => (
  <svg class="picture" viewBox="0 0 160 72" aria-hidden="true">
    <path class="wood" d="M-400 56h960v17h-960z" />
    <Card x={119} y={47} turn={16} suit="spade" />
    <path class="leaves" d="M24 24h92v40H76q-6 3-12 0H24z" />
    <path class="pasteboard" d="M28 19q24-6 42 3 18-9 42-3v41q-24-6-42 2-18-8-42-2z" />
    <path class="print" d="M70 22v40M35 28q15-3 28 1M35 36q15-3 28 1M35 44q15-3 28 1M35 52q9-2 17-1M78 52q14-4 27-1" />
    <path class="red" d="m91 26 7 9-7 9-7-9z" />
    <path class="line" d="M111 60a7 7 0 1 0 0-.1M125 59q2.5-3 5 0M130 60a7 7 0 1 0 0-.1M144 58l4-13q1-3 4-1" />
  </svg>
);

export const SlatePicture = () => (
  <svg class="picture" viewBox="0 0 160 72" aria-hidden="true">
    <path class="wood" d="M-400 56h960v17h-960z" />
    <g transform="rotate(-4 60 62)">
      <rect class="thatch" x="24" y="10" width="72" height="52" rx="4" />
      <path class="dark" d="M29 15h62v42H29z" />
      <path
        class="chalk"
        d="M60 19v34M34 26h52M38 31v9M43 31v9M48 31v9M53 31v9M35 38l21-5M38 44v9M43 44v9M67 31v9M72 31v9M77 31v9"
      />
    </g>
    <path class="china" d="m84 66 14-2 .6 3.5-14 2z" />
    <path class="line" d="M124 62V8M112 14h24" />
    <path class="dark" d="M114 65q10-8 20 0z" />
    <path class="pasteboard" d="M112 15h24v26l-12 9-12-9z" />
    <path class="blue" d="M112 15h24v10h-24z" />
    <path class="red" d="M112 35h24v6l-12 9-12-9z" />
  </svg>
);

export const InnPicture = () => (
  <svg class="picture outdoors dusk" viewBox="0 0 160 72" aria-hidden="true">
    <path class="lit" d="M20 8a8 8 0 1 0 9 11 8 8 0 0 1-9-11" />
    <path class="sea" d="M-400 52h960v21h-960z" />
    <path class="grass" d="M-400 64H0q80-10 160 0h400v9h-960z" />
    <path class="brick" d="M46 8h8v12h-8zM28 42h86v24H28z" />
    <path class="thatch" d="m22 45 17-30h64l17 30z" />
    <path class="straw" d="m40 24-7 15M49 22l-3 10M93 22l3 10M102 24l7 15" />
    <path class="brick" d="M58 66V40l13-18 13 18v26z" />
    <path class="eaves" d="m56 42 15-21 15 21" />
    <path
      class="lit"
      d="M35 49h16v11H35zM91 49h16v11H91zM65 66V53a6 6 0 0 1 12 0v13l6 6H59zM71 34a3.5 3.5 0 1 0 .1 0"
    />
    <path class="bars" d="M35 49h16v11H35zm8 0v11M91 49h16v11H91zm8 0v11" />
    <path class="line" d="M125 66V25h22M125 32l7-7M135 25v5M143 25v5" />
    <rect class="pasteboard" x="131" y="30" width="16" height="20" rx="2" />
    <path class="red" d="m139 34 5 6-5 6-5-6z" />
  </svg>
);
