// Gives the screens their styles, with no file for an app to import.
import { useSyncExternalStore } from "react";
import { STYLES } from "./styles";

/**
 * Every selector gets the weight of three element names, which `:not(_ _ _)` adds. So these styles
 * beat an app's reset of `button`, and lose to any rule of the app's with a class, in any order.
 */
const RULES = STYLES.replace(
  /(^|[{}])([^{}@]+?)(::?(?:before|after|backdrop))?(?={)/g,
  "$1:where($2):not(_ _ _)$3",
);

let sheet: CSSStyleSheet | undefined;

/** Unlike a `style` element, an adopted sheet passes a strict content security policy. */
function adoptStyles(element: Element | null): void {
  const root = element?.getRootNode() as Document | undefined;
  // jsdom, in which apps run their tests, adopts no sheets.
  if (!root?.adoptedStyleSheets) return;
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(RULES);
  }
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

const never = () => () => {};

/** A `style` element serves the page that a server renders, until the page is hydrated. */
export function Styles() {
  const isServer = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the rules are ours, and React 18 would escape them
  if (isServer) return <style dangerouslySetInnerHTML={{ __html: RULES }} />;
  return <span hidden ref={adoptStyles} />;
}
