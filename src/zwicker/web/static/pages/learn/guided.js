// The deal that the lessons end in.

import { call } from "../../lib/api.js";
import { data, guarded } from "../../lib/page.js";

export const playGuidedDeal = guarded(async () => {
  const seats = ["open", "greedy", data.rules.partnerships ? "club" : "greedy", "greedy"];
  const { id } = await call("POST", "/tables", { body: { rules: data.rules, deals: 1, seats, aids: true } });
  await call("POST", `/tables/${id}/seats`, { body: { seat: 0 } });
  location.assign(`/t/${id}?guided=1`);
});
