import { LOOK } from "../index";
import { camelCase } from "./shapes";

export interface Theme {
  page: string;
  surface: string;
  ink: string;
  soft: string;
  line: string;
  accent: string;
  onAccent: string;
  tint: string;
  warn: string;
  warnTint: string;
  fontFamily?: string;
}

/** Overrides a theme with the page colours of the pack's look, so that screens match the site. */
function inLook(name: string, theme: Theme): Theme {
  const colours: Record<string, string> = {};
  for (const [key, colour] of Object.entries(LOOK.page[name] ?? {}))
    colours[camelCase(key)] = colour;
  return { ...theme, ...colours };
}

export const LIGHT_THEME = inLook("light", {
  page: "#faf5ec",
  surface: "#fffdf9",
  ink: "#2b2118",
  soft: "#675a4c",
  line: "#e6dac7",
  accent: "#0f6b63",
  onAccent: "#ffffff",
  tint: "#e3f1ec",
  warn: "#9a3b12",
  warnTint: "#fdeadb",
});

export const DARK_THEME = inLook("dark", {
  page: "#191613",
  surface: "#24201b",
  ink: "#f3ebdf",
  soft: "#b9ac9a",
  line: "#3b342b",
  accent: "#6fd3c3",
  onAccent: "#0c2623",
  tint: "#1b332f",
  warn: "#ffb28a",
  warnTint: "#3a2519",
});
