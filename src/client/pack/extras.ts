// In generated output, this module re-exports the game's extras.ts. The site uses no extras.
export {};
