// The buttons for a draft (a half-made move), and the field for typing a move.
import { useState } from "react";
import type { DraftChoice } from "../index";
import { Field } from "./kit";
import { Button } from "./parts";
import type { Theme } from "./theme";

interface DraftButtonProps {
  choice: DraftChoice;
  theme: Theme;
  takesFocus: boolean;
  onPress(): void;
}

export function DraftButton({ choice, ...rest }: DraftButtonProps) {
  const { id, label, hint, isChief, isDisabled } = choice;
  return (
    <Button {...rest} {...{ isChief, isDisabled }} testID={`button-${id}`}>
      {[label, hint].filter(Boolean).join(". ")}
    </Button>
  );
}

interface TypingProps {
  label: string;
  button: string;
  theme: Theme;
  onType(text: string): void;
}

export function Typing({ label, button, theme, onType }: TypingProps) {
  const [text, setText] = useState("");
  const { ink: color, surface: backgroundColor, soft: borderColor } = theme;
  const size = { minHeight: 44, width: 160, paddingLeft: 10, borderWidth: 1, borderRadius: 10 };
  return (
    <>
      <Field
        label={label}
        value={text}
        style={{ ...size, color, backgroundColor, borderColor }}
        onChange={setText}
        onSubmit={() => onType(text)}
      />
      <Button theme={theme} testID="typed" onPress={() => onType(text)}>
        {button}
      </Button>
    </>
  );
}
