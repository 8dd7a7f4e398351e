// Converts a picture to React elements. React DOM and react-native-svg use the same attributes.
import type { ElementType, ReactElement } from "react";
import { createElement } from "react";
import type { SvgNode } from "../api/images";
import type { Picture, SceneItem } from "../index";
import { transformOf } from "../index";
import { placeImage } from "../pack/images";

/** The component for each SVG tag. A browser needs none. */
export type Tags = Record<string, ElementType>;

export const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export function shapeElement(shape: SvgNode, key: number, tags: Tags): ReactElement {
  const { tag, attributes, text, children } = shape.image ? placeImage(shape) : shape;
  const props: Record<string, unknown> =
    tag === "text" ? { key, textAnchor: "middle", fontWeight: "bold" } : { key };
  for (const [name, value] of Object.entries(attributes)) props[camelCase(name)] = value;
  return createElement(
    tags[tag] ?? tag,
    props,
    text ?? children?.map((shape, i) => shapeElement(shape, i, tags)),
  );
}

/** `more` gives further props for an item's group. */
export function elementsOf({ items }: Picture, tags: Tags, more?: (item: SceneItem) => object) {
  return items.map((item) => {
    const { key, fill, opacity } = item;
    return createElement(
      tags.g ?? "g",
      { key, fill, opacity, transform: transformOf(item), ...more?.(item) },
      item.shapes.map((shape, i) => shapeElement(shape, i, tags)),
    );
  });
}
