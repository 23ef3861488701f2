// The tests that go through every genre share their work out, so that more genres do not slow the suite in step.
import { genres } from "pencilcheck";

const factor = Number(process.env.TEST_ROUNDS ?? 1);
if (!(factor >= 1)) throw new RangeError("TEST_ROUNDS multiplies the rounds of the tests: it must be 1 or more");

/** One genre's share of `total` rounds: at least `floor`, and times `TEST_ROUNDS`. */
export const share = (total, floor) => Math.ceil(factor * Math.max(floor, total / genres.length));
