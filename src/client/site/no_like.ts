// The default for the "site-like" import. src/embedded.cmake can substitute a game's like.ts.
export default undefined;
