// Prepares the parsed elements of an SVG image to be drawn among the other elements of a picture.
import type { XmlAST } from "react-native-svg";
import { applyStyles } from "./svg_styles";

type Props = Record<string, unknown>;

/** react-native-svg hands an element's props on, so only those that draw are kept. */
const DRAWING_PROPS = new RegExp(
  `^(${[
    "id|d|points|transform|viewBox|preserveAspectRatio|opacity|color|display|visibility|offset",
    "[cdfr]?[xy][12]?|f?r|width|height|rotate|ref[XY]|orient|spreadMethod|startOffset",
    "fill(Rule|Opacity)?|stroke(Width|Opacity|Linecap|Linejoin|Miterlimit|Dasharray|Dashoffset)?",
    "(stop|flood)(Color|Opacity)|font(Family|Size|Style|Weight)|text(Anchor|Decoration)",
    "(letter|word)Spacing|clip(Path|Rule)|mask|filter|marker(Start|Mid|End|Width|Height)",
    "(clipPath|(mask|pattern)(Content)?|marker|gradient|filter)Units|(pattern|gradient)Transform",
    "in2?|result|mode|type|values|operator|k[1-4]|stdDeviation|primitiveUnits|paintOrder",
    "colorInterpolationFilters|vectorEffect|(alignment|dominant)Baseline",
  ].join("|")})$`,
);

/** mangala has removed every outside link. This holds even if the parser reads the file otherwise. */
const MAY_LOAD = /\\|url\((?!#)|image|src\(/i;

const decoded = (text: string) =>
  text.replace(/&lt;/g, "<").replace(/&gt;/g, ">").replace(/&amp;/g, "&");

const elementsUnder = (element: XmlAST | string): XmlAST[] =>
  typeof element === "string" ? [] : [element, ...element.children.flatMap(elementsUnder)];

/** An element's attributes and styles as props, with `prefix` before each id. */
function propsOf({ tag, props: { style, ...attributes } }: XmlAST, prefix: string): Props {
  const props: Props = {};
  for (const [name, given] of Object.entries({ ...attributes, ...(style as object) })) {
    const value = `${given}`.replace(/url\(\s*["']?#([^"')]*)["']?\s*\)/g, `url(#${prefix}$1)`);
    if (name === "id") props.id = prefix + value;
    else if (name === "xlinkHref" && value.startsWith("#"))
      props.href = `#${prefix}${value.slice(1)}`;
    else if (name === "xlinkHref" && tag === "image" && value.startsWith("data:"))
      props.href = value;
    else if (DRAWING_PROPS.test(name) && !MAY_LOAD.test(value.replace(/url\(#[^)]*\)/g, "")))
      props[name] = typeof given === "number" ? given : value.replace(/^([-.\d]+)px$/, "$1");
  }
  return props;
}

/**
 * Moves styles into props, makes ids unique, and resolves what react-native-svg would not: a
 * gradient that takes its stops from another, and a percentage of the image's own size.
 */
export function fitToPicture(root: XmlAST, imageName: string): XmlAST {
  const [, , width = 0, height = 0] = `${root.props.viewBox}`.split(" ").map(Number);
  const elements = elementsUnder(root);
  applyStyles(elements);
  for (const element of elements) {
    element.props = propsOf(element, `${imageName}-`) as XmlAST["props"];
    element.children = element.children.map((child) =>
      typeof child === "string" ? decoded(child) : child,
    );
  }
  const byLink = new Map<unknown, XmlAST>(elements.map((each) => [`#${each.props.id}`, each]));
  for (const element of elements) {
    if (element.tag.endsWith("Gradient")) inheritGradient(element, byLink);
    for (const [name, whole] of Object.entries({ x: width, y: height, width, height })) {
      const value = `${element.props[name]}`;
      if (/^(rect|image)$/.test(element.tag) && value.endsWith("%"))
        element.props[name] = `${(Number.parseFloat(value) * whole) / 100}`;
    }
  }
  for (const name of ["id", "width", "height"]) delete root.props[name];
  return root;
}

/** Inkscape saves nearly every gradient as a link to one that holds the stops. */
function inheritGradient(gradient: XmlAST, byLink: Map<unknown, XmlAST>): void {
  const { href, ...own } = gradient.props;
  const parent = byLink.get(href);
  // Dropping the link first ends a loop of links.
  gradient.props = own;
  if (!parent) return;
  inheritGradient(parent, byLink);
  gradient.props = { ...parent.props, ...own };
  if (gradient.children.length === 0) gradient.children = parent.children;
}
