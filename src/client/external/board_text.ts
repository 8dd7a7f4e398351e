// Any board as a few short lines. The TypeScript version of src/engine/board_lines.cpp.
const WIDEST = 48;
const MOST_LINES = 40;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

function rawLines(value: unknown): string[] {
  if (Array.isArray(value)) {
    const hasRows = value.some(
      (item) => isNested(item) || (typeof item === "string" && Array.from(item).length > 2),
    );
    const lines = value.map((item) =>
      rawLines(item).join(Array.isArray(item) || !isNested(item) ? " " : ", "),
    );
    return hasRows ? lines : [lines.join(" ")];
  }
  if (!isNested(value))
    return `${value ?? ""}`
      .replace(/^$/, "·")
      .split(/[\r\n]/)
      .filter(Boolean);
  const lines: string[] = [];
  for (const [key, field] of Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (field === undefined) continue;
    const inner = rawLines(field);
    if (inner.length === 1) lines.push(`${key}: ${inner[0]}`);
    else lines.push(`${key}:`, ...inner.map((line) => `  ${line}`));
  }
  return lines;
}

const isControl = (character: string) =>
  character < " " || (character >= "\x7f" && character < "\xa0");

export function boardLines(board: unknown): string[] {
  const lines: string[] = [];
  for (const line of rawLines(board)) {
    const characters = Array.from(line, (each) => (isControl(each) ? " " : each));
    for (let at = 0; at < characters.length && lines.length <= MOST_LINES; at += WIDEST)
      lines.push(lines.length < MOST_LINES ? characters.slice(at, at + WIDEST).join("") : "…");
  }
  return lines;
}
