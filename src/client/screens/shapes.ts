// Converts a picture to React elements. React DOM and react-native-svg use the same attributes.
import type { ElementType, ReactElement } from "react";
import { createElement } from "react";
import type { Picture, SceneItem, Shape } from "../index";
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

/** `more` gives further props for an item's group. */
export function elementsOf({ items }: Picture, tags: Tags, more?: (item: SceneItem) => object) {
  return items.map((item) => {
    const { key, fill, opacity } = item;
    return createElement(
      tags.g,
      { key, fill, opacity, transform: transformOf(item), ...more?.(item) },
      item.shapes.map((shape, i) => shapeElement(shape, i, tags)),
    );
  });
}
