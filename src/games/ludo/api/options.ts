// The C++ engine declares these options, and says what each one means.
export type Options = {
  players: number;
  safeSquares: boolean;
  blocks: boolean;
  thirdSix: "plays" | "void";
  rollAfterCapture: boolean;
  rollAfterHome: boolean;
  rollAfterIdleSix: boolean;
};
