// The house rules editor. The server reads the fields and says what follows from them.

import { cardToken, labelledPicture } from "../../cards/card.js";
import { call } from "../../lib/api.js";
import { el, fill, find } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { data, guarded, notify } from "../../lib/page.js";
import { revealProblem, showProblems, typed, wireJokers } from "./fields.js";
import { keep, showKept } from "./kept.js";
import { showLink } from "./share.js";

/** @typedef {import("./kept.js").Kept & {pack: object, shown: string[], summary: string, dealing: string[]}} Preview */

const form = find("#editor");
const file = /** @type {HTMLInputElement} */ (find("#file"));
let latest = 0;

/** @param {Preview} preview */
function showPreview({ pack, shown, summary, dealing }) {
  data.pack = pack;
  fill(find("#summary"), summary);
  fill(
    find("#preview"),
    el("div", { class: "shown" }, shown.map(labelledPicture)),
    dealing.map((line) => el("p", {}, line)),
  );
}

/** @returns {Promise<Preview | null>} null while a field is wrong */
async function check() {
  const asked = ++latest;
  const { problems, preview } = await call("POST", "/house/preview", { body: { fields: typed() } });
  if (asked !== latest) return preview;
  showProblems(problems);
  find("#preview").classList.toggle("stale", !preview);
  if (preview) {
    showPreview(preview);
    // So that a reload, or the way back from another page, finds the changes.
    history.replaceState(null, "", `?rules=${preview.value}`);
  } else fill(find("#summary"), Object.values(problems)[0]);
  return preview;
}

const follow = () => check().catch((error) => notify(error.message));

/**
 * A listener that acts on the rules as they are typed, or else leads to what is wrong.
 * @param {(preview: Preview) => unknown} action
 */
function withRules(action) {
  return guarded(async () => {
    const preview = await check();
    if (preview) await action(preview);
    else revealProblem();
  });
}

/** @param {Preview} preview */
async function keepNamed(preview) {
  if (typed().name.trim()) return keep(preview);
  showProblems({ name: _("Please give these rules a name first.") });
  revealProblem();
}

async function upload() {
  const [chosen] = file.files ?? [];
  if (!chosen) return;
  try {
    location.assign(`/house?rules=${(await call("POST", "/house/file", { body: chosen })).value}`);
  } catch (error) {
    notify(/** @type {Error} */ (error).message, 20);
  } finally {
    file.value = ""; // Otherwise the same file, once corrected, would be no change.
  }
}

for (const place of form.querySelectorAll("[data-token]")) {
  place.replaceWith(cardToken(place.getAttribute("data-token") ?? ""));
}
for (const button of document.querySelectorAll("[data-go]")) {
  const go = withRules(({ value }) => location.assign(`${button.getAttribute("data-go")}?rules=${value}`));
  button.addEventListener("click", go);
}
showPreview(data.preview);
showKept(data.kept);
wireJokers(follow);
form.addEventListener("input", follow);
form.addEventListener("submit", withRules(keepNamed));
find("#share").addEventListener("click", withRules(showLink));
find("#upload").addEventListener("click", () => file.click());
file.addEventListener("change", upload);
