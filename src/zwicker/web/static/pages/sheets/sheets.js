// The device's score sheets, and the form that begins one.

import { call } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { data } from "../../lib/page.js";
import { showDates } from "./dates.js";
import { onSubmit } from "./forms.js";
import { arrange, readHeading, select } from "./heading.js";

const form = find("#heading");
const rules = () => data.rule_sets[select(form, "rules").value];

function update() {
  const players = Number(select(form, "players").value);
  arrange(form, players, players === 4 && rules().partnerships);
}

form.addEventListener("input", (event) => event.target === select(form, "first_dealer") || update());
// Going back restores the fields without an input event.
addEventListener("pageshow", update);
onSubmit(form, async () => {
  const { id } = await call("POST", "/sheets", { body: { ...readHeading(form), rules: rules() } });
  location.assign(`/sheets/${id}`);
});
update();
showDates();
