// What "site-like" imports, unless src/embedded.cmake points that import at a game's like.ts.
export default undefined;
