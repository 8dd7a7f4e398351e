/** The pack's `online` settings, which `generate` writes at the top of online.js. */
declare const MANGALA_ONLINE: {
  broker: string;
  iceServers: RTCIceServer[];
  dealer: string;
  /** A hash of the rules and of this code. Friends and their dealer must all have the same. */
  version: string;
};

export const SETTINGS = MANGALA_ONLINE;
