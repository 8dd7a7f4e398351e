// `generate` replaces the four pack modules with ones that hold a pack's data and the unions of its
// ids. These give the same names their widest types, so that the rest compiles without a pack.
export type RuleId = string;
export type LessonTask = string;
export type Language = string;
export type TextKey = string;
export type TextArguments = Record<never, never>;
