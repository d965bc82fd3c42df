// The page of one table.

import { find } from "../../lib/dom.js";
import { data, notify } from "../../lib/page.js";
import { Table } from "../../table/table.js";
import { Director } from "./director.js";
import { setUpMenu } from "./menu.js";
import { Sitting } from "./sitting.js";

const table = new Table(find("#table"));
const sitting = new Sitting(data.id);
const director = new Director(table, sitting);

setUpMenu(table, director);
sitting.addEventListener("view", () => sitting.view.started && director.follow());
sitting.connect().catch((error) => notify(error.message, 0));
