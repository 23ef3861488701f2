// Elements of a picture. Lengths are in cells, and a cell is `CELL` units of the drawing.

export const CELL = 40;
export const INK = "#1a1a1a";
export const PAPER = "#fff";
export const ANSWER = "#14683c";
export const NOTE = "#7a869a";
export const ERROR = "#d1112b";

const BATCH = 1024;

/** Text stays text, and characters that XML forbids are replaced. */
export function escapeXml(text: string): string {
  if (!/[^ !#-%(-;=?-~]/.test(text)) return text;
  return text
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

/** The markup for each index in turn. Joining a batch at a time frees the many small strings that each part is made of. */
export function forEachIndex(count: number, draw: (index: number) => string): string {
  let markup = "";
  for (let start = 0; start < count; start += BATCH) {
    const parts = [];
    for (let index = start; index < Math.min(start + BATCH, count); index++) parts.push(draw(index));
    markup += parts.join("");
  }
  return markup;
}

export const units = (cells: number): number => Math.round(cells * CELL * 10) / 10;

type Attributes = Readonly<Record<string, string | number>>;

/** `content` is markup; attribute values are escaped. */
export function element(name: string, attributes: Attributes, content = ""): string {
  let tag = `<${name}`;
  for (const key of Object.keys(attributes)) {
    const value = attributes[key];
    tag += ` ${key}="${typeof value === "number" ? value : escapeXml(value)}"`;
  }
  return content ? `${tag}>${content}</${name}>` : `${tag}/>`;
}

export function rect(x: number, y: number, width: number, height: number, style: Attributes): string {
  return element("rect", { x: units(x), y: units(y), width: units(width), height: units(height), ...style });
}

export function circle(x: number, y: number, radius: number, fill: string, stroke = "none"): string {
  return element("circle", { cx: units(x), cy: units(y), r: units(radius), fill, stroke, "stroke-width": 1.5 });
}

/** Path data through points given as x, y, x, y and so on. */
export function through(...points: number[]): string {
  return `M${points.map(units).join(" ")}`;
}

export function stroke(d: string, colour: string, width: number): string {
  return d && element("path", { d, fill: "none", stroke: colour, "stroke-width": width, "stroke-linecap": "round" });
}

/** Centred on x and y, and shrunk to stay within `room`. */
export function text(x: number, y: number, content: string, fill: string, size: number, room = 0.86): string {
  const fitted = Math.min(size, room / (0.6 * [...content].length));
  return (
    content &&
    element("text", { x: units(x), y: units(y + 0.36 * fitted), "font-size": units(fitted), fill }, escapeXml(content))
  );
}
