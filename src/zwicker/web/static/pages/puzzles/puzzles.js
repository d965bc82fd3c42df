// The list of puzzles.

import { drawNamedCards } from "../../cards/card.js";

drawNamedCards();
