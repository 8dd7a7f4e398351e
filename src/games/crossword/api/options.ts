// The C++ engine declares these options, and says what each one means.
export type Options = {
  players: number;
  tiles: "english" | "turkish";
  words: string;
  judge: "list" | "challenge";
  failedChallenge: "loseTurn" | "fivePoints" | "free";
};
