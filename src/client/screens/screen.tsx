// What every screen accepts, and how the parts of a screen get it.
import type { ReactNode } from "react";
import { createContext, useContext } from "react";
import { say } from "../api/translator";
import type { AnyTranslator, Arguments, TutorialStorage, Voice } from "../index";
import type { RenderBoard } from "./board/render_board";
import type { OnEvent } from "./events";
import { Root } from "./kit";
import type { Part } from "./kit_types";
import type { Theme } from "./theme";
import { LIGHT_THEME } from "./theme";

export interface ScreenProps {
  /** The app's translator, loaded with texts/<language>.json. The default is the built-in translator. */
  t?: AnyTranslator | undefined;
  /** The language of the built-in translator and of board digits. Default: the source language. */
  language?: string | undefined;
  /** Values that override `LIGHT_THEME`. */
  theme?: Partial<Theme> | undefined;
  /** Where to save progress and games. Without a storage, nothing is saved. */
  storage?: TutorialStorage | undefined;
  onEvent?: OnEvent;
  /** Draws the app's own board in place of the built-in one. */
  renderBoard?: RenderBoard | undefined;
}

export interface ScreenContext
  extends Voice,
    Pick<ScreenProps, "storage" | "onEvent" | "renderBoard"> {
  say(key: string, args?: Arguments): string;
}

const Context = createContext<ScreenContext | undefined>(undefined);

export const useScreen = () => useContext(Context) as ScreenContext;

interface Props extends ScreenProps {
  t: AnyTranslator;
  part: Part;
  children: ReactNode;
}

export function Screen({ part, theme, children, t, language = "", ...props }: Props) {
  const { storage, onEvent, renderBoard } = props;
  const context: ScreenContext = {
    ...{ t, language, storage, onEvent, renderBoard },
    say: (key, args) => say(t, key, args),
  };
  return (
    <Context.Provider value={context}>
      <Root part={part} theme={{ ...LIGHT_THEME, ...theme }}>
        {children}
      </Root>
    </Context.Provider>
  );
}
