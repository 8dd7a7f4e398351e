/** `generate` writes this at the top of dealer.mjs. */
declare const MANGALA_DEALER: {
  version: string;
  /** The fields of an outcome that the screens show only to its mover, and to every player. */
  moverFields: string[];
  publicFields: string[];
};

export const SETTINGS = MANGALA_DEALER;
