import { PACK } from "../pack/data";
import type { LessonTask, MoveOutcome } from "../pack/types";
import type { Value } from "./outcome";
import type { Condition } from "./types";

export type FactValues = Record<string, Value>;

/** An outcome leaves out a fact that does not apply. For conditions and texts, its value is "none". */
export function factsOf(outcome: object): FactValues {
  const fields = outcome as Partial<FactValues>;
  const facts: FactValues = {};
  for (const name of PACK.facts) facts[name] = fields[name] ?? "none";
  for (const name of PACK.phrases ?? []) facts[name] = fields[name] ?? "";
  return facts;
}

export function holds(condition: Condition, facts: FactValues): boolean {
  if ("all" in condition) return condition.all.every((part) => holds(part, facts));
  if ("any" in condition) return condition.any.some((part) => holds(part, facts));
  if ("not" in condition) return !holds(condition.not, facts);
  const value = facts[condition.fact];
  const plus = "plus" in condition ? condition.plus : undefined;
  if (value === undefined || (plus && facts[plus] === undefined))
    throw new RangeError(`${plus ?? condition.fact} takes a search; use playLesson`);
  if ("multipleOf" in condition) return Number(value) % condition.multipleOf === 0;
  const compared = plus ? Number(value) - Number(facts[plus]) : value;
  if ("atLeast" in condition) return Number(compared) >= condition.atLeast;
  if ("atMost" in condition) return Number(compared) <= condition.atMost;
  return compared === condition.is;
}

export function testsFact(condition: Condition, fact: string): boolean {
  if ("all" in condition) return condition.all.some((part) => testsFact(part, fact));
  if ("any" in condition) return condition.any.some((part) => testsFact(part, fact));
  return "not" in condition ? testsFact(condition.not, fact) : condition.fact === fact;
}

export const isBluff = (outcome: MoveOutcome): boolean =>
  PACK.bluff !== undefined && holds(PACK.bluff, factsOf(outcome));

/** Pass the lesson's `proved`, if it has that field. A bluff fulfils no task. */
export function fulfilsTask(
  task: LessonTask,
  outcome: MoveOutcome,
  proved: FactValues = {},
): boolean {
  if (!Object.keys(PACK.tasks).includes(task)) throw new RangeError(`There is no task ${task}`);
  const facts = { ...factsOf(outcome), ...proved };
  return !isBluff(outcome) && holds(PACK.tasks[task] as Condition, facts);
}
