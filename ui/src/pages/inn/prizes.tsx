// The prizes of an evening. Each stands on the middle of its lower edge, and is at most 100 units high and wide.

import { oval, Shapes } from "./shapes";

/** A pale thing needs an edge on paper, and a dark one on wood. */
const edged = (edge: string, ink: string, path: string) => `${edge} 2 ${path}z;${ink} ${path}`;

const SAUSAGE = "M-14-68C-28-60-36-48-35-36C-32-7 32-7 35-36C36-48 28-60 14-68";

export const PRIZES = {
  ham: `${edged("tan", "cream", "M22-68l10-11c-4-8 6-12 9-5 8 1 6 12-2 10L30-61")};
    ${edged("umber", "copper", "M-26-62C-6-70 8-64 22-74q9 2 13 13C27-48 34-8-20-7")};
    shade M33-64C18-44 20-18-14-14l-6 7C34-8 27-48 35-61;ochre 3 M-10-61q14 0 24-4;
    sand 1.2 M-6-65Q20-48 14-16M9-67Q26-56 26-36M-2-44Q14-52 23-70M1-24Q20-36 30-64;
    ${edged("umber", "cream", oval(-23, -35, 23, 28))};ham ${oval(-24, -34, 18.5, 23)};
    pink 1.4 M-21-38q-3-9 1-16M-21-38q-10-2-18 4M-21-38q1 12 10 16M-24-26q-6 2-7 9;cream 9 M-21-38h0;rose 4 M-21-38h0;
    blue 3 M23-74q8 3 11 11;cream 2.5 M20-72q8 3 12 12;red 3 M17-70q9 3 13 13;
    tan 7 M-44-3.5h76;tan 4 M30-4h17;flax 2 M-44-6h76`,
  goose: `copper 3.2 M-9-20v17M5-20 7-3;copper M-12-5 2 0h-16M4-5 19 0H3;
    ${edged("tan", "cream", "M-46-58Q-32-50-16-55Q2-60 12-50C17-58 7-72 9-85C11-100 31-99 32-86L30-80Q22-79 23-72C25-62 37-52 34-37C30-12-18-8-34-32Q-44-42-46-58")};
    linen M-42-42C-22-18 18-18 34-41C32-12-18-8-34-32;
    ${edged("grey", "silver", "M13-42C6-56-14-48-34-50q2 7 8 8q1 6 8 6C-8-22 16-26 13-42")};grey 1.2 M-26-42l16 1M-18-36l14 1M2-44q4 3 1 7;
    ochre M30-91 45-83q-4 5-16 3q-2-6 1-11;copper 1.2 M31-84l12 1;ink 3.2 M23-89h0;blush 6 M21-83h0;
    red 4 M13-66q6 2 11-2;red M24-67l9-8q4 5 2 10zM24-67l9 12-6 1zM24-67l-3 13-4-3;wine 4 M24-67h0`,
  bottle: `${edged("moss", "sage", "M-17-88h10v14c0 9 13 10 13 22v47q0 4-4 4h-28q-4 0-4-4v-47c0-12 13-13 13-22")};
    gold M-28-54Q-27-60-22-63h20Q3-60 4-54v49h-32;shade M-2-63Q3-60 4-54v49h-6;
    tan M-16-99h8v8h-8;red M-18.5-93h13v13h-13;gold 1.2 M-18-83h12;
    cream M-30-46H6v33h-36;navy 1.6 M-29-43H5M-29-16H5;
    moss 1.2 M-12-20v-15m0 9-8-6m8 6 8-6m-8 5-4-8m4 8 4-8;red 3.2 M-21-33h0M-17-36h0M-12-37h0M-7-36h0M-3-33h0;
    gleam 2.6 M-25-50q0-7 7-11M-14-77v6;
    ${edged("grey", "silver", "M15-35h20q0 17-8.5 21v9l7 4h-17l7-4v-9Q15-18 15-35")};gold M16.5-29h17Q32-18 25-16Q18-18 16.5-29;cream 1.6 M19-32q0 8 2 11`,
  sausage: `tan 1.8 M-6-73 0-84 6-73M0-84c-12-16 12-16 0 0;ham M-9-70l4-9 4 7M9-70 5-79 1-72;ham 18 ${SAUSAGE};brick 16 ${SAUSAGE};
    shade 5 M-39-32C-31 0 31 0 39-32;gleam 2.4 M-22-67Q-36-57-38-44;sand 2.4 M-8-75l4 6M8-75 4-69;
    rose 1.8 M-27-55h0M-32-42h0m3 11h0m-7-2h0M-22-22h0m8 6h0m8-2h0m7 5h0m9-4h0m9-3h0M32-34h0m5-8h0m-7-7h0M25-62h0m-8-4h0M-16-65h0;
    tan 6 M-42-3h84;flax 2 M-42-5h84;
    ${edged("umber", "ham", oval(32, -17, 11))};pink 2 M28-21h0m7-1h0m3 6h0m-6-1h0m-6 3h0m6 3h0`,
  cabbage: `${edged("leaf", "felt", "M0-8C-40-8-46-36-44-50q-3-10 6-14q0-11 12-11q5-9 15-6q11-6 22 0q10-3 15 6q12 0 12 11q9 4 6 14C46-36 40-8 0-8")};
    ${edged("leaf", "sprout", oval(0, -44, 33, 34))};sage M10-77C44-66 40-14 0-10Q-20-30-8-48Q16-54 10-77;
    leaf 1.3 M10-77C16-54-10-54-14-30M-26-46Q-22-64-6-72M18-36Q26-50 21-66;leaf 1 M-23-55l9-2M-17-64l8 1M21-46l-7-5M23-55l6-4;
    ${edged("felt", "leaf", "M6-1C-30 0-40-20-47-42q8-6 16-3q8-3 14 4q10 0 13 9Q10-22 6-1")};
    ${edged("felt", "leaf", "M-6-1C30 0 42-16 47-38q-8-5-15-1q-8-3-13 4q-9 0-12 8Q-6-20-6-1")};
    sprout 1.6 M-9-7Q-24-18-35-37M-17-14l-1-17M-25-23l-11-3M2-5Q22-14 35-31M13-11l4-15M22-17l12-1`,
  marzipan: `rose 2.4 M-36-42c-12 0-12-12-6-11s0 9-6 6;rose 11 M-11-16v10.5M23-16v10.5;
    ${edged("rose", "pink", "M-29-1v-15C-48-34-36-66-4-66C44-66 44-22 16-13V-1H5v-10q-12 2-22-1V-1")};
    blush M-36-32Q-10-8 30-24L16-13V-1H5v-10q-12 2-22-1V-1h-12v-15;gleam 3 M-30-46q4-11 16-14;
    ${edged("rose", "pink", "M24-61q6-9 15-9q4 10-2 18")};${edged("rose", "pink", oval(19, -41, 23))};
    red 3.5 M3-62C-10-50-9-26 8-17;red M0-22l-14-2q-2 7 4 11zM0-22 2-8q8-1 9-8;wine 4.5 M0-22h0;${edged("rose", "pink", "M17-62Q10-73 2-70q-3 10 3 16")};rose M12-61 5-66l1 9;
    blush 10 M9-35h0;ink 3.6 M16-46h0M33-47h0;${edged("ham", "rose", oval(31, -36, 10, 7.5))};wine 2.6 M28-37v2M35-37v2;wine 1.4 M16-29q5 6 13 4;
    felt 1.6 M26-25q8 4 11 10;leaf 8 M34-14h0m7-3h0m3 7h0m-7 3h0;felt 1 M36-13l6 2M40-15l-2 6;sprout 2.4 M39-12h0`,
  village_cup: `pewter 3.6 M-17-55c-17-4-15 20 3 21M17-55c17-4 15 20-3 21;
    ${edged("pewter", "grey", "M-19-62h38C19-38 14-29 4-26v9l10 6h-28l10-6v-9C-14-29-19-38-19-62")};
    shadow M9-62h10C19-38 14-29 4-26v9l10 6H6L1-17v-10Q10-38 9-62;gleam 2.6 M-13-56q0 13 4 20;
    steel 3.6 M-20-62h40M-5-23H5;silver M0-38c-13-9-6-19 0-12 6-7 13 3 0 12;
    tan M-19-11h38V0h-38;flax 1.6 M-18-10h36;silver M-8-7H8v4H-8`,
  district_cup: `grey 4.6 M-21-70c-24-12-22 26 7 29M21-70c24-12 22 26-7 29;silver 2.4 M-21-70c-24-12-22 26 7 29M21-70c24-12 22 26-7 29;
    ${edged("grey", "silver", "M-26-81h52q-4 4-4 10C22-48 14-40 4-37q-3 14 12 22h-32q15-8 12-22C-14-40-22-48-22-71q0-6-4-10")};
    steel M12-81h14q-4 4-4 10C22-48 14-40 4-37q-3 14 12 22H7Q0-24 1-38Q14-48 12-81;cream 3 M-16-70q0 14 6 22;grey 5 M-25-81h50M-5-34H5;silver 3 M-25-81h50M-5-34H5;
    blue ${oval(0, -60, 10)};cream M0-68l5.5 8L0-52l-5.5-8;
    ${edged("tan", "brown", "M-18-14h36v9h4v4h-44v-4h4")};silver M-10-11h20v6h-20`,
  state_cup: `ochre 5 M-23-71C-48-92-54-52-27-47q10 2 8 8M23-71C48-92 54-52 27-47q-10 2-8 8;gold 2.4 M-23-71C-48-92-54-52-27-47M23-71C48-92 54-52 27-47;
    ${edged("ochre", "gold", `M-26-76q14-3 22-13h8q8 10 22 13C26-50 16-41 4-38q-2 12 13 19h-34q15-7 13-19C-16-41-26-50-26-76${oval(0, -94, 4.5)}`)};
    shade M2-89q10 10 24 13C26-50 16-41 4-38q-2 12 13 19H8Q0-26 1-39Q18-50 16-76;lit 3 M-20-68q1 12 8 19M-11-81l6-4M-5-35H5;ochre 4 M-27-75h54;lit 1.2 M-27-76h54;
    ochre 3 M-9-68H9v12Q8-49 0-46Q-8-49-9-56z;blue M-9-68H9v7H-9;cream M-9-61H9v6H-9;red M-9-55H9Q7-49 0-46Q-7-49-9-55;
    ${edged("blue", "navy", "M-21-18h42v12h5v5h-52v-5h5")};gold 1.6 M-21-18h42M-26-6h52;gold M-10-15h20v6h-20;
    blue 2.6 M-38-53q-5 12-5 24M38-53q5 12 5 24;linen 2.6 M-37-53q-3 13-3 27M37-53q3 13 3 27;red 2.6 M-36-53q-1 14-1 30M36-53q1 14 1 30;
    gold M36-99l1.5 5 5 1.5-5 1.5-1.5 5-1.5-5-5-1.5 5-1.5`,
};

export const PrizePicture = ({ prize }: { prize: keyof typeof PRIZES }) => (
  <svg class="prize-picture" viewBox="-50 -100 100 100" aria-hidden="true">
    <Shapes of={PRIZES[prize]} />
  </svg>
);
