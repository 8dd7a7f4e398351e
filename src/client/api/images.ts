// A page holds each image once, and draws it with `use`. The TypeScript version of
// src/output/svg_images.cpp.
import { PACK } from "../pack/data";
import type { Image, Shape } from "./scene_types";

/** An SVG element. A shape is one too. */
export interface SvgNode extends Pick<Shape, "attributes" | "text" | "image"> {
  tag: string;
  children?: SvgNode[];
}

/** A `data:` URL. A browser runs and fetches nothing in an SVG that it shows as an image. */
export const imageUrl = ({ url, svg = "" }: Image): string =>
  url ?? `data:image/svg+xml,${encodeURIComponent(svg)}`;

function spriteOf(images: Record<string, Image>): SvgNode {
  const children = Object.entries(images).map(([id, image]) => ({
    tag: "image",
    attributes: { id, width: image.width, height: image.height, href: imageUrl(image) },
  }));
  return {
    tag: "svg",
    attributes: { display: "none" },
    children: [{ tag: "defs", attributes: {}, children }],
  };
}

/** A hidden element that defines every image of the look, with the image's name as its id. */
export const SPRITE: SvgNode | undefined = /* @__PURE__ */ (() =>
  PACK.look.images && spriteOf(PACK.look.images))();

/** The elements that draw an image shape. They refer to the image by its id. */
export function placeImage({ image: name = "", attributes }: SvgNode): SvgNode {
  const { transform = "", opacity = 1, preserveAspectRatio: covers } = attributes;
  const { x = 0, y = 0, width = 0, height = 0, rx = 0 } = attributes as Record<string, number>;
  const image = PACK.look.images?.[name] as Image;
  const scale = (covers ? Math.max : Math.min)(width / image.width, height / image.height);
  const [left, top] = [
    x + (width - scale * image.width) / 2,
    y + (height - scale * image.height) / 2,
  ];
  const use = {
    tag: "use",
    attributes: {
      href: `#${name}`,
      transform: `${transform} translate(${left} ${top}) scale(${scale})`.trim(),
      opacity,
    },
  };
  if (!covers) return use;
  // Pictures share a page, so only edges that are alike have the same id.
  const id = `edge-${width}-${height}-${rx}`;
  const edge = { tag: "rect", attributes: { x, y, width, height, rx } };
  return {
    tag: "g",
    attributes: {},
    children: [
      {
        tag: "defs",
        attributes: {},
        children: [{ tag: "clipPath", attributes: { id }, children: [edge] }],
      },
      { tag: "g", attributes: { "clip-path": `url(#${id})` }, children: [use] },
    ],
  };
}
