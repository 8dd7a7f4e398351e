import { LANGUAGE_DATA, LANGUAGE_TRAITS } from "../pack/languages";
import type { Language, TextArguments, TextKey } from "../pack/types";
import { lookUp } from "./json";
import { formatStyled, localiseDigits, pluralCategory } from "./numbers";
import type { Value } from "./outcome";
import type { LanguageData, LanguageTraits, Message, PlainTextKey } from "./types";

export type Arguments = Record<string, Value>;

export interface Translator {
  (key: PlainTextKey, args?: Arguments): string;
  <Key extends keyof TextArguments>(key: Key, args: TextArguments[Key]): string;
}

/** An app's ICU formatter, loaded with texts/<language>.json. */
export type OwnTranslator = (key: TextKey, args: Arguments) => string;

export type AnyTranslator = Translator | OwnTranslator;

/** For keys that come from the pack's data, whose arguments no type can know. */
export const say = (t: AnyTranslator, key: string, args: Arguments = {}): string =>
  (t as OwnTranslator)(key as TextKey, args);

/** The first is the source language. */
export const LANGUAGES: Pick<LanguageData, "code" | "name" | "direction">[] =
  /* @__PURE__ */ LANGUAGE_TRAITS.map(({ code, name, direction }) => ({ code, name, direction }));

const subtagsOf = (code: string) => code.toLowerCase().split(/[-_]/);

/** The pack's closest variant of a language: the same script counts first, then the same region. */
function nearestTo(code: string): LanguageTraits | undefined {
  const [base, ...rest] = subtagsOf(code);
  const script = rest.find((subtag) => /^[a-z]{4}$/.test(subtag));
  const region = rest.find((subtag) => /^([a-z]{2}|\d{3})$/.test(subtag)) ?? "";
  const variants = LANGUAGE_TRAITS.filter(
    (language) => subtagsOf(language.code)[0] === base || language.standard === base,
  );
  const readIn = (place: string) =>
    variants.filter((language) => language.regions.includes(place.toUpperCase()));
  const legible = script
    ? variants.filter((language) => language.script.toLowerCase() === script)
    : [...readIn(region), ...readIn("")];
  return (
    variants.find((language) => subtagsOf(language.code).join() === subtagsOf(code).join()) ??
    legible.find((language) => subtagsOf(language.code).indexOf(region) > 0) ??
    legible[0] ??
    variants[0]
  );
}

function findLanguage(wanted: readonly string[]): LanguageTraits {
  return wanted.map(nearestTo).find(Boolean) ?? LANGUAGE_TRAITS[0];
}

/** The best of the pack's languages for a user's preferences, such as `navigator.languages`. */
export function matchLanguage(wanted: readonly string[]): Language {
  return findLanguage(wanted).code;
}

function show(language: LanguageTraits, value: Value): string {
  return typeof value === "number" ? localiseDigits(language, String(value)) : String(value);
}

function format(language: LanguageData, message: Message, args: Arguments, count = 0): string {
  if (typeof message === "string") return message;
  const pieces = message.map((part) => {
    if (typeof part === "string") return part;
    if ("count" in part) return formatStyled(language, count, "decimal");
    const value = lookUp(args, part.argument);
    if (value === undefined) return `{${part.argument}}`;
    if (part.number) return formatStyled(language, Number(value), part.number);
    const branches = part.plural ?? part.ordinal ?? part.select;
    if (!branches) return show(language, value);
    const shown = Number(value) - (part.offset ?? 0);
    const chosen = part.select
      ? lookUp(branches, String(value))
      : (lookUp(branches, `=${Number(value)}`) ??
        lookUp(branches, pluralCategory(language, shown, part.ordinal !== undefined)));
    return format(language, chosen ?? lookUp(branches, "other") ?? "", args, shown);
  });
  return pieces.join("");
}

/** A number in the language's digits. */
export function formatNumber(language: string, value: number): string {
  return show(findLanguage([language]), value);
}

/** Takes any language code: `tr-TR` finds `tr`, and an unknown code finds the source language. */
export function createTranslator(language: Language | (string & {})): Translator {
  const { code } = findLanguage([language]);
  return translatorOf(LANGUAGE_DATA.find((data) => data.code === code) ?? LANGUAGE_DATA[0]);
}

/** Takes the `language` of a module such as `./tr`, so that a bundle holds only that language. */
export function translatorOf(data: LanguageData): Translator {
  const t = (key: string, args: Arguments = {}) =>
    format(data, lookUp<Message>(data.texts, key) ?? key, args);
  return t as Translator;
}
