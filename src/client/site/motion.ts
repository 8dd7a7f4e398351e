const STEP_MILLISECONDS = 260;
const LONGEST_MOVE_MILLISECONDS = 3200;

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** How long each frame of a move lasts. */
export const frameMilliseconds = (frames: number) =>
  Math.min(STEP_MILLISECONDS, LONGEST_MOVE_MILLISECONDS / frames);
