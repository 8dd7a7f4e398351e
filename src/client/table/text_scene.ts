// A board that is shown as text. The same as `addLines` in src/engine/scene/board.cpp.

import { groundOf } from "../api/board_scene";
import type { Scene, SceneItem } from "../api/scene_types";
import { PACK } from "../pack/data";

/** Texts are centred, so each line is padded to the longest, with spaces that SVG keeps. */
export function textScene(lines: string[]): Scene {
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
  const height = 36 * lines.length + 48;
  return { width, height, legend: [], cells: [], items: [groundOf(width, height), ...items] };
}
