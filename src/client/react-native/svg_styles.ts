// Applies an SVG's `<style>` rules, which react-native-svg's parser leaves alone. Its own module for
// CSS would do this too, but that module cannot be bundled for the web outside Metro.
import type { XmlAST } from "react-native-svg";
import { camelCase } from "../screens/shapes";

interface Rule {
  /** Such as `g`, `>` and `.st0`, from the outside in. */
  selector: string[];
  style: Record<string, string>;
}

const partsOf = (compound: string) => compound.match(/[.#]?[^.#]+/g) ?? [];

function rulesIn(css: string): Rule[] {
  // At-rules, such as a media query, apply to no phone's drawing.
  const plain = css.replace(/\/\*[\s\S]*?\*\/|@[^{;]*(;|\{([^{}]|\{[^{}]*\})*\})/g, "");
  return plain.split("}").flatMap((block) => {
    const [selectors = "", body = ""] = block.split("{");
    const style: Rule["style"] = {};
    for (const declaration of body.split(";")) {
      const [name = "", value] = declaration.split(":");
      if (value) style[camelCase(name.trim())] = value.replace("!important", "").trim();
    }
    return selectors
      .split(",")
      .map((each) => ({ selector: each.match(/>|[^\s>]+/g) ?? [], style }));
  });
}

function weightOf({ selector }: Rule): number {
  const weights = selector.flatMap(partsOf).map((part) => {
    if (/^[.#]/.test(part)) return part.startsWith("#") ? 10_000 : 100;
    return Number(/^\w/.test(part));
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** Knows tags, classes, ids, descendants and children, which is all that editors write. */
function matches(element: XmlAST | null, selector: string[]): boolean {
  const outer = selector.slice(0, -1);
  const last = selector[outer.length];
  if (!element || !last) return false;
  const { tag, props, parent } = element;
  const classes = `${props.class ?? ""}`.split(/\s+/).map((name) => `.${name}`);
  if (!partsOf(last).every((part) => ["*", tag, `#${props.id}`, ...classes].includes(part)))
    return false;
  if (outer[outer.length - 1] === ">") return matches(parent, outer.slice(0, -1));
  let above = parent;
  while (above && !matches(above, outer)) above = above.parent;
  return outer.length === 0 || above !== null;
}

/** Adds the rules to each element's `style`, which keeps what it already has. */
export function applyStyles(elements: XmlAST[]): void {
  const rules = elements
    .flatMap(({ tag, children }) => (tag === "style" ? rulesIn(children.join("")) : []))
    .map((rule, order) => ({ ...rule, order, weight: weightOf(rule) }))
    .sort((a, b) => a.weight - b.weight || a.order - b.order);
  for (const element of elements) {
    const styles = rules
      .filter((rule) => matches(element, rule.selector))
      .map((rule) => rule.style);
    element.props.style = Object.assign({}, ...styles, element.props.style);
  }
}
