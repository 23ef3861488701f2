import * as p from "../../vocabulary.js";
import { text } from "./haisu.text.js";
import { numbersCountVisits, visitingLayout, visitingRules } from "./room-visits.js";

export const haisu = p.defineGenre({
  id: "haisu",
  text,
  layout: visitingLayout(p.numbers),
  rules: { ...visitingRules(numbersCountVisits()), xNumberRange: p.noZero(p.numbers) },
});
