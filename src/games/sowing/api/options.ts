// The C++ engine declares these options, and says what each one means.
export type Options = {
  pits: number;
  stones: number;
  firstStoneStays: boolean;
  skipOpponentStore: boolean;
  extraTurn: boolean;
  evenCapture: boolean;
  emptyPitCapture: "needsOpposite" | "always" | "never";
  remainder: "emptySide" | "owner" | "mover" | "nobody";
};
