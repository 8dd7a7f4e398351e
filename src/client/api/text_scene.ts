// A board that is shown as text. The same as `addLines` in src/engine/scene/board.cpp.
import { PACK } from "../pack/data";
import type { SceneItem } from "./scene_types";

/** Texts are centred, so each line is padded to the longest, with spaces that SVG keeps. */
export function textItems(lines: string[]): { width: number; height: number; items: SceneItem[] } {
  const lengthOf = (line: string) => Array.from(line).length;
  const longest = Math.max(12, ...lines.map(lengthOf));
  const width = 17 * longest + 48;
  const { ink = "" } = PACK.look.colours;
  const attributes = { y: 10, "font-size": 28, "font-family": "monospace", fill: ink };
  const items = lines.map((line, i): SceneItem => {
    const text = (line + " ".repeat(longest - lengthOf(line))).replace(/ /g, "\u00a0");
    const at = { key: `line ${i}`, role: "line", x: width >> 1, y: 42 + 36 * i };
    return {
      ...at,
      shapes: [{ tag: "text", text, attributes }],
      turn: 0,
      opacity: 1,
      fill: "black",
    };
  });
  return { width, height: 36 * lines.length + 48, items };
}
