export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | boolean | undefined>;

/** Replaces an element's children. Strings become text, never markup. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Replaces an element's children without detaching the children that stay, to keep the focus. */
export function setChildren(element: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of Array.from(element.children)) if (!wanted.has(child)) child.remove();
  let next = element.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else element.insertBefore(child, next);
  }
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

export function button(className: string, label: Child, onClick: () => void): HTMLButtonElement {
  const element = h("button", { type: "button", class: className }, label);
  element.addEventListener("click", onClick);
  return element;
}

export const link = (className: string, path: string, ...children: Child[]) =>
  h("a", { class: className, href: `#/${path}` }, ...children);
