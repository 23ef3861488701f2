// Where rooms and areas of unshaded cells cut across each other.
import * as p from "../../vocabulary.js";

/** The groups of unshaded cells within each room. */
export const clearings = /* @__PURE__ */ p.regionsOf(p.unshaded, p.unwalled);
