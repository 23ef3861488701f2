import * as p from "../../vocabulary.js";

/** Two lists of columns as one: in each, the rows of the first and then those of the second. */
export function concatenated(first: p.Column[], second: p.Column[]): p.Column[] {
  const [{ length }] = first;
  const rows = p.Column.indices(second[0].and(0).plus(1).total("sum", length));
  return first.map((upper, i) => rows.below(length).choose(upper.at(rows), second[i].at(rows.minus(length))));
}
