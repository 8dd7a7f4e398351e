// The C++ engine declares these options, and says what each one means.
export type Options = {
  columns: number;
  depth: number;
  health: number;
  movesATurn: number;
  absorbs: number;
  first: "karm" | "koray";
  second: "karm" | "koray";
};
