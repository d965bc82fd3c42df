// The club evening. The choice is remembered, so that a scanned sheet joins those chosen before.

import { remember } from "../../lib/api.js";
import { data, notify } from "../../lib/page.js";
import { showDates } from "./dates.js";

showDates();
if (String(data.chosen) !== String(data.preferences.evening ?? [])) {
  remember({ evening: data.chosen }).catch((error) => notify(error.message));
}
