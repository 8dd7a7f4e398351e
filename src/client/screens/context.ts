// The props that every screen accepts.

import { say } from "../api/translator";
import type { AnyTranslator, Arguments, Voice } from "../index";
import { createTranslator, LANGUAGES } from "../index";
import type { Theme } from "./theme";
import { LIGHT_THEME } from "./theme";

export interface ScreenProps {
  /** The app's translator, loaded with texts/<language>.json. The default is the built-in translator. */
  t?: AnyTranslator | undefined;
  /** The language of the built-in translator and of board digits. Default: the source language. */
  language?: string | undefined;
  /** Values that override `LIGHT_THEME`. */
  theme?: Partial<Theme> | undefined;
}

export interface ScreenContext extends Voice {
  theme: Theme;
  say(key: string, args?: Arguments): string;
}

export function contextOf(props: ScreenProps): ScreenContext {
  const { language = LANGUAGES[0]?.code ?? "", t = createTranslator(language) } = props;
  return {
    t,
    language,
    theme: { ...LIGHT_THEME, ...props.theme },
    say: (key, args) => say(t, key, args),
  };
}
