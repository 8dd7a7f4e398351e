import type { ComponentType } from "react";
import type { AnyTranslator } from "../index";
import type { ScreenProps } from "./screen";
import { Screen } from "./screen";

/** Gives the translator for a screen's props, or undefined while its language is loading. */
export type UseTranslator = (props: ScreenProps) => AnyTranslator | undefined;

/** Makes a screen for an app out of a view, which reads its texts and settings from the context. */
export function asScreen<Props extends ScreenProps>(
  View: ComponentType<Props>,
  useTranslator: UseTranslator,
  part = "screen",
) {
  return function AppScreen(props: Props) {
    const t = useTranslator(props);
    return t ? (
      <Screen {...props} {...{ t, part }}>
        <View {...props} />
      </Screen>
    ) : null;
  };
}
