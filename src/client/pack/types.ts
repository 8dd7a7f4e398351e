// This folder is all that the client knows of a pack and its engine. `generate` writes a pack/ with
// the same exports, holding the pack's data and its precise types. The modules here serve the site,
// which is bundled before any pack is known: they read globals, and their types fit every pack.
import type { AnyStep, Outcome } from "../api/outcome";

export type Board = string | number | boolean | object;
export type Move = string | number;
export type Step = AnyStep;
export type MoveOutcome = Facts & Outcome<Board, Move, Step>;
export type Options = object;
export type Facts = { endsGame: boolean; result?: "win" | "draw" | "loss" };
export type RuleId = string;
export type LessonTask = string;
export type Language = string;
export type TextKey = string;
export type TextArguments = Record<never, never>;
