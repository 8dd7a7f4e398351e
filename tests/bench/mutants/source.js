// Finds declarations in JavaScript source, and applies mutants to it as text.
import assert from "node:assert/strict";
import { parse } from "@babel/parser";

const DECLARATIONS = ["VariableDeclarator", "FunctionDeclaration", "ClassMethod"];

function* nodesIn(value) {
  if (typeof value !== "object" || value === null) return;
  if (value.type) yield value;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

const nodesOf = (source) => [...nodesIn(parse(source, { sourceType: "unambiguous" }).program)];

/** The lines of a constant, function or method, as `FIRST-LAST`. */
export function linesOf(source, name) {
  const found = nodesOf(source).filter(
    (node) => DECLARATIONS.includes(node.type) && (node.id ?? node.key).name === name,
  );
  assert.equal(found.length, 1, `${name} must be declared exactly once`);
  return `${found[0].loc.start.line}-${found[0].loc.end.line}`;
}

/** Turns the mutants of Stryker's report into edits of the text. */
export function editsOf(source, mutants) {
  const nodes = nodesOf(source);
  // The report counts columns from 1, and Babel counts them from 0.
  const isSame = (a, b) => a.line === b.line && a.column + 1 === b.column;
  return mutants.map(({ location, replacement }) => {
    const node = nodes.findLast(
      ({ loc }) => isSame(loc.start, location.start) && isSame(loc.end, location.end),
    );
    assert.ok(node, `no code at ${JSON.stringify(location)}`);
    return {
      line: location.start.line,
      start: node.start,
      end: node.end,
      original: source.slice(node.start, node.end),
      replacement,
      isExpression: /(Expression|Literal|Identifier)$/.test(node.type),
    };
  });
}

/** Stryker replaces a node of the tree. In text, only parentheses keep the same precedence. */
export const mutated = (source, { start, end, replacement, isExpression }) =>
  source.slice(0, start) + (isExpression ? `(${replacement})` : replacement) + source.slice(end);
