// Those who come to the inn's evenings, in the notation of cast.ts. They are loaded when the first one is shown.

import { BOLD, BULB, COAT, COLLAR, type Drawing, FINE, LINES, LONG, OVAL, ROUND, SNUB, SQUARE, TEMPLES } from "./cast";
import type { Visitor } from "./portrait";

export const VISITORS: Record<Visitor, Drawing> = {
  Tede: {
    ground: "copper",
    skin: "ruddy",
    face: LONG,
    nose: BULB,
    brows: "cream 3",
    dress: `blue ${COAT};cream .9 M-33 39v11m6-14v14m6-16v16M33 39v11m-6-14v14m-6-16v16;gold 6 M-15 33v17M16 33v17;gold M-15 44h31v6h-31`,
    beard: `${LINES};cream M-20-16h3C-20 14-10 26 3 26S20 14 17-16h3v22Q26 18 19 28l-1 6-5-1-4 6-5-3-6 3-3-6-6 1-1-6Q-25 18-20 6;silver 1 M-18 18l3 7M-5 29l2 4M9 29l-1 4M20 17l-3 8`,
    front: `gold 1.5 M-23 7a3 3 0 1 0 .1 0;
      slate M-21-18C-26-42 22-44 21-20;slate 8 M-19-19q19-8 38-2;grey 6 1 M-21-18q21-9 42-3;
      slate 3 M0-37v-2`,
  },
  Gesche: {
    ground: "teal",
    face: OVAL,
    nose: SNUB,
    brows: "brown 1.7",
    lips: "red",
    back: "brown M-18-14C-42-20-32 8-41 20Q-20 22-19 0;red 4 M-25-13v6",
    dress: `gold ${COAT};navy M-14 25 1 35 15 25l2 8L1 42-16 33;navy 1.5 M1 42v8;
      cream M13 26l19-5 4 13-19 5;tan .8 M13 26l12 5 7-10;red 3.4 M25 31h0`,
    beard: "crease 1.1 M-12 7h0m3 2h0m-5 1h0M13 7h0m3 2h0m-4 1h0",
    front: `brown M-22 0V-22H22V-2L16-16Q0-8-16-10;navy 1.2 M-19-8Q-19 16-6 26M20-8Q20 18 10 26;
      gold M-26-12C-30-48 28-50 28-15Q2-24-26-12;navy 3 M-17-24q1-6 6-10M-4-27l1-10M9-27l-1-10M20-24q-1-6-4-9;navy 2.6 M-25-13Q2-24 28-15`,
  },
  Broder: {
    ground: "flax",
    skin: "ruddy",
    face: "M-19-14C-32 20-16 30 2 30S31 20 19-14Q0-38-19-14",
    nose: BULB,
    brows: "brown 2.8",
    dress: `red ${COAT};wine 2 M-40 42h80M-32 34v16M-22 30v20M22 30v20;moss M-17 30h6v12h23V30h6v20h-35;
      moss 11 M21 29h0m3-6h0m8 0h0m3 6h0;sage 16 M28 28h0;moss .8 M30 20q-7 4-5 11;moss M16 28q9-1 12 7q3-7 12-7v12H19;sage .8 M20 32l6 6`,
    beard: `blush 13 M-12 10h0M16 9h0;crease .7 M-3 25q6 3 12 0;
      brown M-21-16h5q-2 12 3 24q-1 7-9 8q3-16 1-32M21-16h-4q3 12 1 24q1 6 6 7q-3-16-3-31`,
    front: `brown M-22-4Q-29-24-14-31Q-12-38-4-39l-1 4Q4-41 13-37l-3 3Q28-30 22-4L17-18q-5 1-8-3q-3 5-10 4l1-4q-7 6-16 4;tan 1 M-17-23q4-6 11-7M-1-27q4-5 10-3`,
  },
  Silke: {
    ground: "blue",
    skin: "wheat",
    face: ROUND,
    nose: FINE,
    brows: "ink 1.8",
    lips: "red",
    back: "ink 14 M-22-8h0m-2 10h0m3 9h0M22-8h0m2 10h0m-3 9h0",
    dress: `cream ${COAT};silver 1 M-13 30 8 41v9;copper 2.6 M-19 38l7-8c4-4 8 0 7 4c-2 8-18 8-20 0c-1-4 3-8 7-4l7 8`,
    beard: "cream 1.4 M12 9h0m3 1h0m1-3h0m2 3h0m-3 3h0",
    front: `ink M-23 0V-22H23V0Q18-8 16-15Q8-6 2-15Q-8-6-14-14Q-18-8-23 0;red M-24-10C-30-44 28-44 24-11Q0-28-24-10;
      wine M2-32Q-16-50-16-35Q-8-29 2-32Q20-50 20-35Q12-29 2-32;red 6 M2-33h0;cream 2.2 M-19-19h0m6-7h0m6 4h0M3-25h0m9 3h0m4-5h0m4 9h0`,
  },
  Heike: {
    ground: "ochre",
    face: OVAL,
    nose: BOLD,
    brows: "brown 2",
    lips: "wine",
    dress: `moss ${COAT};brown ${COLLAR};sand 8 M-7 30q8 4 16 0;
      cream 9 M-31 21h0m6-2h0m5 3h0M-28 40h8m-4 6h0;ink 4 M-35 25l-5 3M-16 25l5 3;ink 12 M-25 27v6;cream 7 M-28 21h5;cream 1.8 M-28 28h0m6 0h0;rose 2.4 M-25 35h0`,
    beard: "crease .7 M-14 1l-3 2M-10 4q3 2 6 0M9 4q3 2 6 0M-5 11l-2 5M12 11l2 4",
    front: `tan M-22 4Q-32-6-26-16Q-30-30-16-32Q-10-42 2-37Q16-42 20-30Q32-26 25-14Q28-4 21 3L17-16Q12-10 6-18Q0-8-7-15Q-12-8-17-11;
      brown 1 M-22-16q0-8 7-9M-10-29q6-5 12-2M8-31q8-1 10 7M-4-23q4 2 7-1;silver 1.4 M-23-6q-2-4 0-7M10-24q5 2 7 6`,
  },
  Sönke: {
    ground: "navy",
    face: SQUARE,
    nose: SNUB,
    brows: "ochre 2.6",
    dress: `copper ${COAT};teal M-12 28 1 50 13 28Q0 36-12 28;silver 4 M-19 32v18M20 32v18`,
    beard: `flax M-21-6h3Q-17 14-8 13Q3 8 13 13Q19 12 19-6h2Q25 32 3 34Q-24 32-21-6;skin 7 M-2 18h10;ochre 1 M-14 20l3 6M0 27v4M7 27v4M17 19l-3 6`,
    front: `flax ${TEMPLES};cream M-22-18C-24-46 24-46 23-18;silver 1.4 M-4-37v15M7-37v15;silver 4 M-25-16Q2-23 28-16`,
  },
  Yusuf: {
    crease: "deep",
    ground: "red",
    skin: "olive",
    lips: "berry",
    face: ROUND,
    nose: BOLD,
    brows: "ink 3",
    dress: `sky ${COAT};navy M-30 34l14-5L1 46l16-17 14 5v16h-61;cream ${COLLAR};gold M1 35l4 3-2 8h-4l-2-8`,
    beard:
      "shade M-21 10Q-8 18-4 12H10q6 5 11-2Q18 28 2 28Q-16 28-21 10;crease .7 M-14 1l-3 2M-10 4q3 2 6 0M9 4q3 2 6 0",
    front: `ink M-22-2Q-28-24-16-31Q2-40 18-30Q27-22 22-2L17-13Q16-21 9-20Q2-17-7-20Q-16-21-17-12;grey 2.4 M-20-11v6M20-11v6;
      slate 1.2 M-12-28q12-6 25-1;ink M-8 14Q-5 8 3 10.5Q11 8 14 14Q3 12.5-8 14`,
  },
  Frauke: {
    ground: "plum",
    face: OVAL,
    nose: FINE,
    brows: "umber 1.7",
    lips: "wine",
    back: "brick M-26 12C-36-48 36-48 26 12Q0 20-26 12",
    dress: `ink ${COAT};silver 15 M-22 26q23 17 46 0;cream 13 M-22 25q23 17 46 0;
      silver 1.2 M-17 24l-9 6M-13 27l-7 7M-8 29l-4 9M-2 30l-1 10M4 30l1 10M10 29l4 9M15 27l7 7M19 24l9 6`,
    front: `brick M-24 12C-36-44 34-44 24 12Q20 0 18-8Q8-12 4-21Q-4-10-17-8Q-19 2-24 12;copper 1.2 M0-27Q-18-24-23-4M8-27Q21-20 23-4;
      ink 1.1 M0-1a7 7 0 1 0 0 .1M19.5-1a7 7 0 1 0 0 .1M0-2q3-2 5.5 0M-14-2l-5-2`,
  },
  Uwe: {
    ground: "sky",
    skin: "bronze",
    crease: "deep",
    face: SQUARE,
    nose: BULB,
    brows: "silver 3",
    back: "red 11 M0-37A37 37 0 0 0 0 37A37 37 0 0 0 0-37;cream 11 29.06 M0-37A37 37 0 0 0 0 37A37 37 0 0 0 0-37",
    dress: `navy ${COAT};cream M-12 28 1 50 13 28;cream 9 M-9 32q10 4 20 0;silver 7 1 M-11 32q12 5 24 0;gold 3 M-12 44h0M14 44h0;gold 1.6 M-30 38l9-4M30 38l-9-4`,
    beard: `${LINES};silver M-8 14Q3 6 14 14L13 28Q3 37-7 28;skin 7 M-1 18.5h8`,
    front: `silver ${TEMPLES};navy M-21-16-26-29Q0-42 26-30L21-16;ink M-22-17Q2-25 24-17Q4-8-22-17;gold 1.4 M-19-20q21-5 39 0M-5-29q7 5 14 0;gold 4.5 M2-30h0`,
  },
  Margret: {
    ground: "moss",
    face: LONG,
    nose: BOLD,
    brows: "slate 1.6",
    lips: "wine",
    back: "grey 17 M-21 14h0;silver 1 M-26 11q-1 8 6 8",
    dress: `plum ${COAT};cream M-11 28 1 50 13 28;cream 7 M-9 32q10 5 20 0;gold 7 M1 39h0;rose 4 M1 39h0`,
    beard: LINES,
    front: `grey M-22 4C-36-40 34-46 21 0Q18-10 15-18Q4-16-6-22Q-16-16-18-2;silver 1.6 M-5-26Q8-20 18-22M-4-31q9 4 17 2M-10-25q-9 4-12 16;
      wine 1.5 M-13 4H0q-1 7-6.5 7T-13 4M7 4h12q0 7-6 7T7 4M0 5h7;gold 1.2 1.5 M-14 4Q-22 20-14 34M20 4Q25 20 17 34`,
  },
  Karsten: {
    ground: "rose",
    face: LONG,
    nose: FINE,
    brows: "ink 1.8",
    dress: `cream ${COAT};navy M-27 33l13-4L1 46l14-17 13 4v17h-55;red M-7 33 9 41v-8L-7 41;gold 1.2 M7 44q7 1 11-5;gold 9 M19 35h0;cream 6.5 M19 35h0;ink .8 M19 33v2h2`,
    beard: "crease .7 M-10 4q3 2 6 0M9 4q3 2 6 0;ink 1.4 M-5 14l6-2M5 12l6 2",
    front: `ink M-21 0C-32-42 30-42 21-2Q18-18 6-19L1-24-4-19Q-17-18-18-2;slate 1.2 M-5-28q-10 1-14 10M6-28q9 2 12 10;
      tan 2 M-21-13Q0-20 21-14;ochre 15 M11-19h0;slate 12 M11-19h0;sky 8 M11-19h0;cream 1.2 M9-19l2-2`,
  },
  Lisbeth: {
    ground: "wine",
    face: "M-20-14C-25 12-12 25 2 25S24 12 20-14Q0-38-20-14",
    nose: SNUB,
    brows: "copper 1.5",
    lips: "red",
    back: "copper 19 M-22-28h0M22-28h0;umber 1 M-27-27q0-7 7-5M27-27q0-7-7-5",
    dress: `skin M-18 32h36v18h-36;sage M-38 50Q-34 35-14 30Q0 46 14 30Q34 35 38 50;teal M-20 32h6l1 11h26l1-11h6v18h-40;gold 2.6 M-16 43h0M16 43h0`,
    beard: "crease 1.1 M-12 7h0m3 2h0m-5 1h0M13 7h0m3 2h0m-4 1h0",
    front: `copper M-22 4C-34-42 32-42 22 3Q18-14 2-21Q-14-14-18-4;umber 1 M2-21v-9M-3-24q-12 3-16 12M7-24q9 4 12 12;copper 1.8 M-19-4q4 8-2 14M20-4q4 8 0 14;
      teal 3 M-21-21l7-7M21-21l-7-7;gold 4 M-22 9h0`,
  },
};
