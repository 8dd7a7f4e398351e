// Only an external engine can have teams. For a built-in game, this import is api/no_teams.ts.
export * from "site-teams";
