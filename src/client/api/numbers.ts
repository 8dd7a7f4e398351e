// Replaces `Intl` for numbers, using the tables that `generate` writes.
import type { LanguageData, LanguageTraits, NumberStyle } from "./types";

export function localiseDigits(language: LanguageTraits, text: string): string {
  return text.replace(/\d/g, (digit) => language.digits[Number(digit)] ?? digit);
}

/** Formats a number with the language's separators and signs, for `{n, number}` and `#`. */
export function formatStyled(language: LanguageData, value: number, style: NumberStyle): string {
  const { marks } = language;
  const scale = { decimal: 1000, integer: 1, percent: 100 }[style];
  const rounded = Math.round(Number((Math.abs(value) * scale).toPrecision(15)));
  const size = style === "decimal" ? rounded / scale : rounded;
  const [whole = "", fraction] = String(size).split(".");
  const groups = new RegExp(`\\B(?=(\\d{${marks.otherGroups}})*\\d{${marks.lastGroup}}$)`, "g");
  const grouped = size >= marks.groupsFrom ? whole.replace(groups, marks.group) : whole;
  const digits = localiseDigits(language, fraction ? grouped + marks.decimal + fraction : grouped);
  const signed = value < 0 ? marks.negative.replace("#", digits) : digits;
  return style === "percent" ? marks.percent.replace("#", signed) : signed;
}

/** A count beyond the end of the table wraps round within the table's second half. */
export function pluralCategory(language: LanguageData, count: number, isOrdinal: boolean): string {
  const table = (isOrdinal ? language.ordinals : language.plurals) ?? "";
  const names = isOrdinal ? language.ordinalCategories : language.pluralCategories;
  const [size, half] = [Math.abs(count), table.length / 2];
  return names?.[Number(table[size < table.length ? size : half + (size % half)])] ?? "other";
}
