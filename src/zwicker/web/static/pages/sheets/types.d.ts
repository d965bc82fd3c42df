// A score sheet, as the server sends it.

import type { Card } from "../../lib/types.js";

export interface Tally {
  cards: { points: number[]; tie: boolean } | { owners: Record<Card, number>; most: number | null };
  zwicks: number[];
  captures: number[] | null;
}

export interface Line {
  key: string;
  tally: Tally;
  scores: number[];
  totals: number[];
}

export interface Sheet {
  id: string;
  names: string[];
  sides: string[];
  first_dealer: number;
  length: { deals: number | null; target: number | null } | null;
  deals: Line[];
  totals: number[];
  next_dealer: string;
  over: boolean;
  winner: number | null;
  /** What the rules make it worth asking after a deal. */
  asks: {
    cards: Card[];
    most: boolean;
    tie: boolean;
    zwicks: boolean;
    captures: boolean;
    points: number;
    points_in_a_tie: number;
  };
}

/** A deal while it is being entered, with its numbers as they were typed. */
export interface Draft {
  key: string;
  tapping: boolean;
  points: string[];
  /** The side whose points were typed last. */
  typed: number;
  tie: boolean;
  owners: Record<Card, number>;
  /** Null is nobody; it is missing until somebody says. */
  most?: number | null;
  zwicks: string[];
  captures: string[];
}
