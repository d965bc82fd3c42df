import { drawNamedCards } from "../../cards/card.js";

drawNamedCards();
