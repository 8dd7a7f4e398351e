// Renders pictures as SVG elements. Nothing here depends on the game.
import type { Picture, SceneItem } from "../index";
import { transformOf } from "../index";

function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function drawItem(item: SceneItem): SVGElement {
  const { role, shapes, fill, opacity } = item;
  return svg(
    "g",
    { class: role, transform: transformOf(item), fill, opacity },
    ...shapes.map(({ tag, attributes, text = "" }) => svg(tag, attributes, text)),
  );
}

export function drawPicture({ width, height, items }: Picture, kind: "scene" | "icon"): SVGElement {
  const attributes = { class: kind, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  return svg("svg", attributes, ...items.map(drawItem));
}
