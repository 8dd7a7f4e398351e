// What this game adds to the API that all games share.
export {};
