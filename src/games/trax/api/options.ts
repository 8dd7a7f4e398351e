// The C++ engine declares these options, and says what each one means.
export type Options = {
  variant: "trax" | "traxloop" | "trax8";
};
