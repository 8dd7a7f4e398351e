import { useScreen } from "../screens/screen";

/** art.ts sets the logo's URL. */
declare const MANGALA_PACK: { logo?: string };

/** The game's name, or its logo with the name as its text alternative. */
export function GameTitle() {
  const [title, { logo }] = [useScreen().say("GameTitle"), MANGALA_PACK];
  return logo ? <img className="mangala-logo" src={logo} alt={title} /> : title;
}
