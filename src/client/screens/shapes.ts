// Converts a picture to React elements. React DOM and react-native-svg use the same attributes.
import type { ElementType, ReactElement } from "react";
import { createElement } from "react";
import type { Picture, Shape } from "../index";
import { transformOf } from "../index";

export type Tags = Record<Shape["tag"] | "g", ElementType>;

export const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

function shapeElement({ tag, attributes, text }: Shape, key: number, tags: Tags): ReactElement {
  const props: Record<string, unknown> =
    tag === "text" ? { key, textAnchor: "middle", fontWeight: "bold" } : { key };
  for (const [name, value] of Object.entries(attributes)) props[camelCase(name)] = value;
  return createElement(tags[tag], props, text);
}

export function elementsOf({ items }: Picture, tags: Tags): ReactElement[] {
  return items.map((item) =>
    createElement(
      tags.g,
      { key: item.key, transform: transformOf(item), fill: item.fill, opacity: item.opacity },
      item.shapes.map((shape, i) => shapeElement(shape, i, tags)),
    ),
  );
}
