// Draws scenes as SVG in the page. It knows no game.
import type { Scene, SceneItem, Shape } from "tutorial";
import { h } from "./dom";
import type { Context } from "./page";

function svg(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function drawShape(
  { tag, attributes, text = "", number, key, player = 0, room }: Shape,
  context: Context,
) {
  if (tag !== "text") return svg(tag, attributes);
  const content = key
    ? context.t(key, { player })
    : number === undefined
      ? text
      : context.number(number);
  // A letter is about 0.62 of its size wide.
  const size = Math.min(
    Number(attributes["font-size"]),
    (room ?? Infinity) / (0.62 * content.length),
  );
  return svg(tag, { ...attributes, "font-size": size }, content);
}

export function drawItem(
  { role, x = 0, y = 0, shapes = [], fill, turn = 0, opacity }: Partial<SceneItem>,
  context: Context,
) {
  const transform = `translate(${x} ${y}) rotate(${turn})`;
  return svg(
    "g",
    { class: role, transform, fill, opacity },
    ...shapes.map((shape) => drawShape(shape, context)),
  );
}

/** Shapes that fill a square 60 wide, on the board's colour. */
export const icon = (shapes: Shape[], context: Context, turn = 0) =>
  svg(
    "svg",
    { class: "icon", viewBox: "-38 -38 76 76", "aria-hidden": "true" },
    drawItem({ shapes, turn }, context),
  );

/** Each sign of the scenes once, with its meaning. */
export function legendEntries(scenes: Scene[], context: Context): HTMLElement[] {
  const entries = new Map(
    scenes.flatMap(({ legend }) => legend.map(({ key, shapes }) => [key, shapes])),
  );
  return [...entries].map(([key, shapes]) => h("span", {}, icon(shapes, context), context.t(key)));
}

export function drawScene({ width, height, items }: Scene, context: Context): SVGElement {
  const attributes = { class: "scene", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  return svg("svg", attributes, ...items.map((item) => drawItem(item, context)));
}
