// Any moment of a deal, from its public record. This only moves cards as the record says; it judges nothing.

import { inPackOrder } from "../cards/card.js";

/** @import { Card, DealRecord, Pile, Play } from "../lib/types.js" */

/**
 * @typedef {object} Frame
 * @property {Pile[]} table
 * @property {Card[]} hand
 * @property {number[]} handSizes
 * @property {Card[][]} [openHands] by seat, where the other hands lie open
 * @property {number | null} turn
 * @property {number} dealer
 * @property {number} stage from 1
 * @property {number} stages
 * @property {number[]} points by side, as are the Zwicks
 * @property {number[]} zwicks
 * @property {number | null} lastCapture a side
 * @property {Play[]} history
 */

/** @param {Pile} pile */
export const cardsOf = (pile) => (typeof pile === "string" ? [pile] : pile.cards);

/** @param {Pile} pile */
export const bottomOf = (pile) => cardsOf(pile)[0];

/**
 * @param {DealRecord & {hand?: Card[], seat?: number | null}} record
 * @param {number} moves how many have been played
 * @param {number | null} seat whose hand to show
 * @param {boolean} [beforeDealing] at the end of a stage, the moment with empty hands
 * @returns {Frame}
 */
export function frameAt(record, moves, seat, beforeDealing = false) {
  const players = record.hand_sizes.length;
  const history = record.history.slice(0, moves);
  const stages = record.stage_sizes.length;
  let stage = 1;
  let stageEnd = record.stage_sizes[0] * players;
  while (stage < stages && stageEnd <= moves - Number(beforeDealing)) stageEnd += record.stage_sizes[stage++] * players;

  const seatAt = (/** @type {number} */ move) => (record.dealer + 1 + move) % players;
  const handSizes = Array(players).fill(0);
  for (let move = moves; move < stageEnd; move++) handSizes[seatAt(move)]++;
  // The hand is what the seat went on to play in this stage, and what it still holds if the stage is not over.
  const hand = record.history.slice(moves, stageEnd).flatMap((play) => (play.seat === seat ? play.card : []));
  if (record.history.length < stageEnd && record.seat === seat) hand.push(...(record.hand ?? []));

  const points = record.zwicks.map(() => 0);
  const zwicks = [...points];
  let lastCapture = null;
  for (const [number, play] of history.entries()) {
    if (!play.taken) continue;
    lastCapture = play.seat % points.length;
    points[lastCapture] += record.gains[number];
    zwicks[lastCapture] += Number(play.zwick);
  }
  return {
    table: history.reduce(tableAfter, record.bild),
    hand: inPackOrder(hand),
    handSizes,
    turn: moves < stageEnd ? seatAt(moves) : null,
    dealer: record.dealer,
    stage,
    stages,
    points,
    zwicks,
    lastCapture,
    history,
  };
}

/**
 * @param {Pile[]} table
 * @param {Play} play
 * @returns {Pile[]}
 */
function tableAfter(table, { card, taken, on, value = 0, owner = null }) {
  if (taken) return table.filter((pile) => !taken.map(bottomOf).includes(bottomOf(pile)));
  if (!on) return [...table, card];
  return table.map((pile) => (bottomOf(pile) === on ? { cards: [...cardsOf(pile), card], value, owner } : pile));
}
