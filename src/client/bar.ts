/** Shows a message above the page. It needs no style sheet, since it reports on a broken page too. */
export function showBar(id: string, colour: string, heading: string, items: string[] = []): void {
  document.getElementById(id)?.remove();
  const withText = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const bar = Object.assign(document.createElement("div"), { id, role: "alert", tabIndex: 0 });
  Object.assign(bar, { lang: "en", dir: "ltr" });
  bar.style.cssText = `max-height:25vh;overflow:auto;overflow-wrap:anywhere;padding:.5rem 1rem;
    font:14px/1.4 system-ui,sans-serif;background:${colour};color:#fff`;
  bar.append(withText("strong", heading), ...items.map((item) => withText("div", item)));
  document.body.prepend(bar);
}

export const RED = "#8c1d18";
export const AMBER = "#6b4a00";
