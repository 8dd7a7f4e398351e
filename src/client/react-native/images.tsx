// On iOS and Android, react-native-svg's `Image` hands its source to the platform's decoders of
// bitmaps, which cannot read SVG. So an SVG image is drawn from its elements, on the web too.
import type { ReactElement } from "react";
import { ClipPath, Defs, G, parse, Rect, Image as SvgImage } from "react-native-svg";
import type { Image, Picture } from "../index";
import { LOOK } from "../index";
import { fitToPicture } from "./svg_tree";

function drawingOf(id: string, { svg = "", width }: Image): ReactElement {
  const tree = parse(svg, (root) => fitToPicture(root, id));
  const { viewBox, ...inherited } = tree?.props ?? {};
  const [x = 0, y = 0, across = 1, down = 1] = `${viewBox}`.split(" ").map(Number);
  return (
    <G key={id} id={id}>
      <G transform={`scale(${width / across}) translate(${-x} ${-y})`} fill="black">
        <Defs>
          <ClipPath id={`${id}_edge`}>
            <Rect {...{ x, y }} width={across} height={down} />
          </ClipPath>
        </Defs>
        <G clipPath={`url(#${id}_edge)`}>
          <G {...inherited}>{tree?.children}</G>
        </G>
      </G>
    </G>
  );
}

const definitions = new Map<string, ReactElement>();

function definitionOf(id: string): ReactElement {
  const image = LOOK.images?.[id] as Image;
  const { url, width, height } = image;
  const definition =
    definitions.get(id) ??
    (url ? <SvgImage key={id} {...{ id, width, height }} href={url} /> : drawingOf(id, image));
  definitions.set(id, definition);
  return definition;
}

/** Defines each image that the picture draws. A native `Svg` cannot refer to another's elements. */
export function Images({ picture }: { picture: Picture }) {
  const shapes = picture.items.flatMap((item) => item.shapes);
  const names = new Set(shapes.flatMap(({ image }) => image ?? []));
  return names.size > 0 ? <Defs>{Array.from(names, definitionOf)}</Defs> : null;
}
