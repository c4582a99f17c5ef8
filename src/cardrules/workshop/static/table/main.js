// The page of a seat's link.

import { sitAt } from "./table.js";

sitAt(document.getElementById("table"), location.pathname.split("/")[2], { ownsPage: true });
