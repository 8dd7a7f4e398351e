// Draws scenes as SVG in the page. It knows no game.
import type { Scene, SceneItem, Shape } from "tutorial";
import { h, setChildren } from "./dom";
import type { Context } from "./page";

export type Words = Pick<Context, "number"> & { say(key: string, player?: number): string };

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

function drawShape({ tag, attributes, text = "", number, key, player, room }: Shape, words: Words) {
  if (tag !== "text") return svg(tag, attributes);
  const content = key ? words.say(key, player) : number === undefined ? text : words.number(number);
  // A letter is about 0.62 of its size wide.
  const size = Math.min(
    Number(attributes["font-size"]),
    (room ?? Infinity) / (0.62 * content.length),
  );
  return svg(tag, { ...attributes, "font-size": size }, content);
}

function drawItem({ role, x, y, shapes, fill, turn = 0, opacity }: SceneItem, words: Words) {
  const transform = `translate(${x} ${y}) rotate(${turn})`;
  return svg(
    "g",
    { class: role, transform, fill, opacity },
    ...shapes.map((shape) => drawShape(shape, words)),
  );
}

/** Shapes that fill a square 60 wide, on the board's colour. */
export const icon = (shapes: Shape[], words: Words, turn = 0) =>
  svg(
    "svg",
    { class: "icon", viewBox: "-38 -38 76 76", "aria-hidden": "true" },
    drawItem({ key: "", role: "sign", x: 0, y: 0, shapes, turn }, words),
  );

/** Each sign of the scenes once, with its meaning. */
export function legendEntries(scenes: Scene[], words: Words): HTMLElement[] {
  const entries = new Map(
    scenes.flatMap(({ legend }) => legend.map(({ key, shapes }) => [key, shapes])),
  );
  return [...entries].map(([key, shapes]) => h("span", {}, icon(shapes, words), words.say(key)));
}

/** Shows one scene after another, and draws again only the items that differ. */
export class SceneView {
  readonly element = svg("svg", { class: "scene", "aria-hidden": "true" });
  private drawn = new Map<string, { signature: string; element: SVGElement }>();

  constructor(private readonly words: Words) {}

  show({ width, height, items }: Scene): void {
    this.drawn = new Map(
      items.map((item) => {
        const [signature, old] = [JSON.stringify(item), this.drawn.get(item.key)];
        const element = old?.signature === signature ? old.element : drawItem(item, this.words);
        return [item.key, { signature, element }];
      }),
    );
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    setChildren(
      this.element,
      [...this.drawn.values()].map(({ element }) => element),
    );
  }

  /** Sends a copy of a piece from one point to another, until the next scene is shown. */
  fly(piece: SceneItem, points: { x: number; y: number }[], duration: number): void {
    const copy = this.element.appendChild(
      drawItem({ ...piece, role: "flying", x: 0, y: 0 }, this.words),
    );
    copy.animate(
      points.map(({ x, y }) => ({ translate: `${x}px ${y}px` })),
      { duration, easing: "ease-in-out", fill: "forwards" },
    );
  }
}
