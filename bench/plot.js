import { range } from "./random.js";

const STYLES = [
  ["#b3261e", "2 4"],
  ["#8a6100", "8 4"],
  ["#14683c", "none"],
  ["#1d5fa8", "12 3 2 3"],
];
const TIMES = ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"];

/** Microseconds against cells, from a list of [cells, time] for each name. */
export function logLogPlot(title, lines) {
  const x = (cells) => Math.round(70 + 110 * (Math.log10(cells) - 2));
  const y = (time) => Math.round(350 - 50 * Math.log10(time));
  const label = (left, top, text, rest = 'text-anchor="middle"') =>
    `<text x="${left}" y="${top}" ${rest}>${text}</text>`;
  const parts = [
    '<rect width="700" height="420" fill="#fff"/>',
    label(290, 24, title, 'text-anchor="middle" font-weight="bold"'),
    ...TIMES.map(
      (text, i) =>
        `<path d="M70 ${y(10 ** i)}H510" stroke="#ddd"/>${label(62, y(10 ** i) + 4, text, 'text-anchor="end"')}`,
    ),
    ...range(5).map(
      (i) =>
        `<path d="M${x(10 ** (i + 2))} 50V370" stroke="#ddd"/>${label(x(10 ** (i + 2)), 386, (10 ** (i + 2)).toLocaleString("en"))}`,
    ),
    label(290, 410, "cells"),
    ...Object.entries(lines).map(([name, points], i) => {
      if (points.length === 0) return "";
      const [colour, dashes] = STYLES[i];
      const path = `<path d="M${points.map(([cells, time]) => `${x(cells)} ${y(time)}`).join(" ")}" fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"/>`;
      const dots = points.map(([cells, time]) => `<circle cx="${x(cells)}" cy="${y(time)}" r="3" fill="${colour}"/>`);
      return path + dots.join("") + label(x(points.at(-1)[0]) + 10, y(points.at(-1)[1]) + 4, name, `fill="${colour}"`);
    }),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 420" width="700" font-family="sans-serif" font-size="13">\n${parts.join("\n")}\n</svg>\n`;
}
