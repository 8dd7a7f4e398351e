import { inOwnDigits, pluralCategory, written } from "./numbers";
import type { Language, TextArguments, TextKey } from "./pack";
import { LANGUAGE_DATA, LANGUAGE_TRAITS } from "./pack_languages";
import type { LanguageData, LanguageTraits, Message, PlainTextKey, Value } from "./types";

export type Arguments = Record<string, Value>;

export interface Translator {
  (key: PlainTextKey, args?: Arguments): string;
  <Key extends keyof TextArguments>(key: Key, args: TextArguments[Key]): string;
}

/** A client's own ICU formatter, loaded with texts/<language>.json. */
export type OwnTranslator = (key: TextKey, args: Arguments) => string;

export type AnyTranslator = Translator | OwnTranslator;

/** For keys that come from the pack's data, whose arguments no type can know. */
export const say = (t: AnyTranslator, key: string, args: Arguments = {}): string =>
  (t as OwnTranslator)(key as TextKey, args);

/** The first is the source language. */
export const LANGUAGES: Pick<LanguageData, "code" | "name" | "direction">[] =
  /* @__PURE__ */ LANGUAGE_TRAITS.map(({ code, name, direction }) => ({ code, name, direction }));

const subtagsOf = (code: string) => code.toLowerCase().split(/[-_]/);

/** Of the pack's languages that are the reader's, the one in their script, then their region. */
function nearestTo(code: string): LanguageTraits | undefined {
  const [base, ...rest] = subtagsOf(code);
  const script = rest.find((subtag) => /^[a-z]{4}$/.test(subtag));
  const region = rest.find((subtag) => /^([a-z]{2}|\d{3})$/.test(subtag)) ?? "";
  const kin = LANGUAGE_TRAITS.filter(
    (language) => subtagsOf(language.code)[0] === base || language.standard === base,
  );
  const readIn = (place: string) =>
    kin.filter((language) => language.regions.includes(place.toUpperCase()));
  const legible = script
    ? kin.filter((language) => language.script.toLowerCase() === script)
    : [...readIn(region), ...readIn("")];
  return (
    kin.find((language) => subtagsOf(language.code).join() === subtagsOf(code).join()) ??
    legible.find((language) => subtagsOf(language.code).indexOf(region) > 0) ??
    legible[0] ??
    kin[0]
  );
}

function findLanguage(wanted: readonly string[]): LanguageTraits {
  return wanted.map(nearestTo).find(Boolean) ?? LANGUAGE_TRAITS[0];
}

/** The best of the pack's languages for a user's preferences, such as `navigator.languages`. */
export function matchLanguage(wanted: readonly string[]): Language {
  return findLanguage(wanted).code;
}

/** A key may be any text, even the name of a method that every object has. */
export function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.getOwnPropertyDescriptor(record, key)?.value;
}

function show(language: LanguageTraits, value: Value): string {
  return typeof value === "number" ? inOwnDigits(language, String(value)) : String(value);
}

function format(language: LanguageData, message: Message, args: Arguments, count = 0): string {
  if (typeof message === "string") return message;
  const pieces = message.map((part) => {
    if (typeof part === "string") return part;
    if ("count" in part) return written(language, count, "decimal");
    const value = own(args, part.argument);
    if (value === undefined) return `{${part.argument}}`;
    if (part.number) return written(language, Number(value), part.number);
    const branches = part.plural ?? part.ordinal ?? part.select;
    if (!branches) return show(language, value);
    const shown = Number(value) - (part.offset ?? 0);
    const chosen = part.select
      ? own(branches, String(value))
      : (own(branches, `=${Number(value)}`) ??
        own(branches, pluralCategory(language, shown, part.ordinal !== undefined)));
    return format(language, chosen ?? own(branches, "other") ?? "", args, shown);
  });
  return pieces.join("");
}

/** A number in the language's own digits. */
export function formatNumber(language: string, value: number): string {
  return show(findLanguage([language]), value);
}

/** Takes any language code: `tr-TR` finds `tr`, and one that the pack lacks finds its first. */
export function createTranslator(language: Language | (string & {})): Translator {
  const { code } = findLanguage([language]);
  return translatorOf(LANGUAGE_DATA.find((data) => data.code === code) ?? LANGUAGE_DATA[0]);
}

/** For the `language` of a module such as `./tr`, so that a bundle holds no other's texts. */
export function translatorOf(data: LanguageData): Translator {
  const t = (key: string, args: Arguments = {}) =>
    format(data, own<Message>(data.texts, key) ?? key, args);
  return t as Translator;
}
