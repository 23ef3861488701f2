// A line that may not touch itself, even at a corner.
import * as p from "../../vocabulary.js";

/** The cells that a line passes with another part of it beside them or, at a turn, beyond their outer corner. */
export const passedInContact = /* @__PURE__ */ p.formula((scene) => {
  const steps = scene.get(p.steps).sure;
  const [visited, [up, down, left, right]] = [steps.ends(), steps.leading()];
  const besideLine = p.Links.within(visited).without(steps).ends();
  const atCorner = [-1, 1].flatMap((dx) =>
    [-1, 1].map((dy) =>
      visited
        .beside(dx, dy)
        .and(dx < 0 ? right : left)
        .and(dy < 0 ? down : up),
    ),
  );
  return atCorner.reduce((some, more) => some.or(more), besideLine).and(steps.withExits(p.Exits.two));
});

/** Those of some ends that touch another, unless one step or one turn joins the two. */
export const touchingEnds = (endsFact: p.Fact<p.Mask>): p.Fact<p.Mask> =>
  p.formula((scene) => {
    const [steps, ends] = [scene.get(p.steps), scene.get(endsFact)];
    const [up, down, left, right] = steps.leading();
    const atCorner = [-1, 1].flatMap((dx) =>
      [-1, 1].map((dy) => {
        const [level, upright] = [dx < 0 ? left : right, dy < 0 ? up : down];
        const byTurn = level.and(upright.beside(dx, 0)).or(upright.and(level.beside(0, dy)));
        return ends.and(ends.beside(dx, dy)).without(byTurn);
      }),
    );
    return atCorner.reduce((some, more) => some.or(more), p.Links.within(ends).without(steps).ends());
  });
