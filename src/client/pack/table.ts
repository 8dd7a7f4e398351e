// Only an external engine has zones, stacks and moves of several taps. For a built-in game, this
// import is api/no_table.ts, so that its site has none of that code.
export * from "site-table";
