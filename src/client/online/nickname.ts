export const LONGEST_NICKNAME = 20;

/** Control characters, and the marks that would turn the sentence around a nickname backwards. */
const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;

export const tidyNickname = (typed: string): string =>
  typed.replace(/\s/g, " ").replace(INVISIBLE, "").replace(/ +/g, " ").trim().normalize();

export const isNickname = (text: string): boolean =>
  text === tidyNickname(text) &&
  /[^\p{Default_Ignorable_Code_Point} ]/u.test(text) &&
  [...text].length <= LONGEST_NICKNAME;

export const isSameNickname = (one: string, other: string): boolean =>
  one.localeCompare(other, "en", { sensitivity: "accent" }) === 0;
