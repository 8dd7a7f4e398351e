// The buttons for a draft (a half-made move), and the form for typing a move.
import type { DraftChoice } from "../index";
import { button, fill, h, setChildren } from "./dom";

export class DraftTray {
  readonly element = h("div", { class: "choices drafts", dir: "ltr" });
  private buttons = new Map<string, HTMLButtonElement>();

  constructor(private readonly onPress: (id: string) => void) {}

  /** Reuses each choice's button element, so that the button keeps the focus. */
  update(choices: DraftChoice[], isDue: boolean): void {
    const wasDue = this.element.classList.contains("due");
    this.buttons = new Map(choices.map((choice) => [choice.id, this.updated(choice)]));
    setChildren(this.element, [...this.buttons.values()]);
    this.element.classList.toggle("due", isDue);
    if (isDue && !wasDue) this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  private updated({ id, label, hint, isChief, isDisabled }: DraftChoice): HTMLButtonElement {
    const element = this.buttons.get(id) ?? button("choice named", "", () => this.onPress(id));
    element.setAttribute("data-button", id);
    element.classList.toggle("chief", isChief);
    element.ariaDisabled = String(isDisabled);
    fill(element, label, hint && h("span", { class: "chip", dir: "auto" }, hint));
    return element;
  }
}

export function typingForm(
  { label, button: play }: { label: string; button: string },
  onType: (text: string) => void,
): HTMLElement {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const field = h("input", { type: "text", "aria-label": label, placeholder: label, ...plain });
  const form = h("form", { class: "typing" }, field, h("button", { class: "choice named" }, play));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onType(field.value);
  });
  return form;
}
