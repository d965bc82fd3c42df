import { language } from "../../lib/i18n.js";

/** Only the browser knows the reader's time zone. */
export function showDates() {
  for (const time of document.querySelectorAll("time")) {
    const when = new Date(Number(time.dataset.when) * 1000);
    time.dateTime = when.toISOString();
    time.textContent = when.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  }
}
