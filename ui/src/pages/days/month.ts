// The arithmetic and the names of a calendar. Days are such as "2026-12-25", and months such as "2026-12".

import { dateFormat, language } from "../../lib/i18n";

const DAY_MS = 86_400_000;
const MONDAY = 1;

export const monthOf = (day: string) => day.slice(0, 7);

export const dayAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysOf = (month: string) =>
  Array.from({ length: 31 }, (_, step) => dayAfter(`${month}-01`, step)).filter((day) => monthOf(day) === month);

export const named = (day: string, style: Intl.DateTimeFormatOptions) =>
  dateFormat({ ...style, timeZone: "UTC" }).format(new Date(day));

export const inFull = (day: string) => named(day, { weekday: "long", day: "numeric", month: "long" });

type Week = { firstDay: number }; // from 1 for Monday to 7 for Sunday

/** Our languages begin the week on Monday, unless the browser speaks one as they do in America, for example. */
function firstWeekday() {
  const spoken = navigator.languages.find((it) => it.startsWith(`${language}-`));
  try {
    const locale: Intl.Locale & { weekInfo?: Week; getWeekInfo?: () => Week } = new Intl.Locale(spoken ?? "en-GB");
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  } catch {
    return MONDAY; // Some systems name a language such as "en-US@posix".
  }
}

/** The days of the week in which this one lies. */
export function weekOf(day: string) {
  const before = (new Date(day).getUTCDay() - firstWeekday() + 7) % 7;
  return Array.from({ length: 7 }, (_, step) => dayAfter(day, step - before));
}
