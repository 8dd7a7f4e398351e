// What the sowing games add to the API that all games share.

/** The cells that a move sows a stone into, in order. Empty for an illegal move. */
export { getMovePath as getSowingPath } from "../../../client/api/moves";
