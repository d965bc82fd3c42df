// The list of lessons.

import { find } from "../../lib/dom.js";
import { playGuidedDeal } from "./guided.js";

find("#guided").addEventListener("click", playGuidedDeal);
