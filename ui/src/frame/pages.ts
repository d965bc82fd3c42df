// The view of each page, by the name of the function in `app/` that gives its data.

import type { ComponentType } from "preact";
import type { Pages } from "../lib/types";

export type PageProps<Name extends keyof Pages> = { data: Pages[Name] };

export const PAGES: { [Name in keyof Pages]: () => Promise<{ default: ComponentType<PageProps<Name>> }> } = {
  board: () => import("../pages/club/board-page"),
  calendar: () => import("../pages/days/calendar-page"),
  card: () => import("../pages/me/card-page"),
  clashes: () => import("../pages/clashes/clashes-page"),
  compare: () => import("../pages/house/compare-page"),
  evening: () => import("../pages/club/evening-page"),
  evenings: () => import("../pages/club/evenings-page"),
  group: () => import("../pages/group/group-page"),
  house: () => import("../pages/house/house-page"),
  inn: () => import("../pages/inn/inn-page"),
  join: () => import("../pages/group/join-page"),
  lesson: () => import("../pages/learn/lesson-page"),
  lessons: () => import("../pages/learn/lessons-page"),
  matches: () => import("../pages/matches/matches-page"),
  me: () => import("../pages/me/me-page"),
  missed: () => import("../pages/progress/missed-page"),
  organise: () => import("../pages/club/organise-page"),
  paper: () => import("../pages/club/paper-page"),
  play: () => import("../pages/play/play-page"),
  progress: () => import("../pages/progress/progress-page"),
  puzzle: () => import("../pages/puzzles/puzzle-page"),
  puzzles: () => import("../pages/puzzles/puzzles-page"),
  referee: () => import("../pages/referee/referee-page"),
  review: () => import("../pages/review/review-page"),
  rules: () => import("../pages/rules/rules-page"),
  same_cards: () => import("../pages/inn/same-cards-page"),
  season: () => import("../pages/club/season-page"),
  settings: () => import("../pages/settings/settings-page"),
  sheet: () => import("../pages/sheets/sheet-page"),
  sheets: () => import("../pages/sheets/sheets-page"),
  shelf: () => import("../pages/inn/shelf-page"),
  side_by_side: () => import("../pages/group/side-by-side-page"),
  slip: () => import("../pages/sheets/slip-page"),
  start: () => import("../pages/start/start-page"),
  welcome: () => import("../pages/start/welcome-page"),
};

/** These need no data. */
export const TEXT_PAGES = {
  guide: () => import("../pages/guide/guide-page"),
  imprint: () => import("../pages/legal/imprint-page"),
  privacy: () => import("../pages/legal/privacy-page"),
};
