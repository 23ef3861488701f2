// Lines from cell to cell that may also run through the frame.
import * as p from "../../vocabulary.js";

export const linePlane = /* @__PURE__ */ (() => p.plane({ ...p.lines, frame: true }))();

export const linesThroughFrame = (gestures: p.Gestures): p.Layer => ({
  file: p.tokens(p.table(linePlane, "0 1 -1"), { frame: true }),
  answer: p.directedLines({ frame: true }).answer,
  gestures,
});

/** Their steps, as links of the surround. */
export const frameSteps = /* @__PURE__ */ (() => p.linksThroughFrame(linePlane, p.Mark.drawn))();

/** The edges that they cross, as links between corners. */
export const crossedEdges = /* @__PURE__ */ p.drawnAlong(linePlane);
