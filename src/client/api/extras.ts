// A game's own extras.ts takes the place of this one, if it adds to the API that all games share.
export {};
