import { drawNamedCards } from "../../cards/card.js";
import { find } from "../../lib/dom.js";

drawNamedCards();
find("#print").addEventListener("click", () => print());
