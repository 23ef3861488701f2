import * as p from "../../vocabulary.js";

/** Numbers, of which 0 stands for a black circle. */
export const eggClues = /* @__PURE__ */ ((): p.PlaneLayer<p.Code> & { url: p.UrlSection } => {
  const look: p.Look = { glyphs: { "*": [{ shape: "text" }], 0: [{ shape: "circle", tone: "ink" }] } };
  return p.digitsOrHexIn(p.numberPlane("numbers", { look }));
})();
