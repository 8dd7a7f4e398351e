import type { Language, TextArguments, TextKey } from "./pack";
import { PACK } from "./pack";
import type { LanguageData, Message, PlainTextKey, Value } from "./types";

export type Arguments = Record<string, Value>;

export interface Translator {
  (key: PlainTextKey, args?: Arguments): string;
  <Key extends keyof TextArguments>(key: Key, args: TextArguments[Key]): string;
}

/** A client's own ICU formatter, loaded with texts/<language>.json. */
export type OwnTranslator = (key: TextKey, args: Arguments) => string;

/** The first is the source language. */
export const LANGUAGES: Pick<LanguageData, "code" | "name" | "direction">[] = PACK.languages.map(
  ({ code, name, direction }) => ({ code, name, direction }),
);

function findLanguage(wanted: readonly string[]): LanguageData {
  const tagOf = (code: string) => code.toLowerCase().replace(/_/g, "-");
  const baseOf = (code: string) => tagOf(code).split("-")[0];
  for (const code of wanted) {
    const found =
      PACK.languages.find((language) => tagOf(language.code) === tagOf(code)) ??
      PACK.languages.find((language) => baseOf(language.code) === baseOf(code));
    if (found) return found;
  }
  return PACK.languages[0];
}

/** The best of the pack's languages for a user's preferences, such as `navigator.languages`. */
export function matchLanguage(wanted: readonly string[]): Language {
  return findLanguage(wanted).code;
}

function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.getOwnPropertyDescriptor(record, key)?.value;
}

function pluralCategory(language: LanguageData, count: number): string {
  const size = Math.abs(count);
  const index = language.plurals[size < 200 ? size : 100 + (size % 100)];
  return language.pluralCategories[Number(index)] ?? "other";
}

function show(language: LanguageData, value: Value): string {
  if (typeof value !== "number") return String(value);
  return String(value).replace(/\d/g, (digit) => language.digits[Number(digit)] ?? digit);
}

function format(language: LanguageData, message: Message, args: Arguments, count = 0): string {
  if (typeof message === "string") return message;
  const pieces = message.map((part) => {
    if (typeof part === "string") return part;
    if ("count" in part) return show(language, count);
    const value = own(args, part.argument);
    if (value === undefined) return `{${part.argument}}`;
    const branches = part.plural ?? part.select;
    if (!branches) return show(language, value);
    const number = Number(value);
    const chosen = part.plural
      ? (own(branches, `=${number}`) ?? own(branches, pluralCategory(language, number)))
      : own(branches, String(value));
    return format(language, chosen ?? own(branches, "other") ?? "", args, number);
  });
  return pieces.join("");
}

/** A number in the language's own digits. */
export function formatNumber(language: string, value: number): string {
  return show(findLanguage([language]), value);
}

/** Takes any language code: `tr-TR` finds `tr`, and one that the pack lacks finds its first. */
export function createTranslator(language: Language | (string & {})): Translator {
  const data = findLanguage([language]);
  const t = (key: string, args: Arguments = {}) =>
    format(data, own<Message>(data.texts, key) ?? key, args);
  return t as Translator;
}
