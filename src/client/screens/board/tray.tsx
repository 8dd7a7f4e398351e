// The row under a board: the buttons that make or finish a move, and the prompt.
import type { ReactNode } from "react";
import { useState } from "react";
import type { BoardDisplay, Picture } from "../../index";
import { LAYOUT, LOOK } from "../../index";
import { Box, Drawing, Field, Press, Words } from "../kit";
import type { PressProps } from "../kit_types";
import { Button } from "../parts";
import type { Selector } from "./use_selection";

interface TrayButton extends Omit<PressProps, "part"> {
  testID: string;
  label: string;
  hint?: string;
  picture?: Picture | undefined;
  isChief?: boolean;
  /** In the far half of the tray, where no button of the turn before or after it appears. */
  isApart: boolean;
}

function Choice({ label, hint, picture, isChief, isApart: _, ...props }: TrayButton) {
  return (
    <Press
      part={["choice", !picture && "button", isChief && "primary"]}
      label={[label, hint].filter(Boolean).join(". ")}
      {...props}
    >
      {picture ? (
        <Drawing part="icon tile" picture={picture} />
      ) : (
        <Words part="label">{label}</Words>
      )}
      {/* The space keeps the hint apart from any text in the picture, as it is in the label. */}
      <Words part="choice-hint">{picture && hint ? ` ${hint}` : hint}</Words>
    </Press>
  );
}

function Typing({
  label,
  button,
  onType,
}: {
  label: string;
  button: string;
  onType(text: string): void;
}) {
  const [text, setText] = useState("");
  return (
    <Box part="row">
      <Field label={label} value={text} onChange={setText} onSubmit={() => onType(text)} />
      <Button testID="typed" onPress={() => onType(text)}>
        {button}
      </Button>
    </Box>
  );
}

interface TrayProps {
  display: BoardDisplay;
  selector: Selector;
  onChance: (() => void) | undefined;
  /** No cell can take the focus, so the first button stands in. */
  isFallback: boolean;
  takesFocus: boolean;
  children: ReactNode;
}

function buttonsOf({ display, selector, onChance }: TrayProps): TrayButton[] {
  const { chanceLabel: label, choices, draftChoices } = display;
  return [
    ...(label
      ? [{ testID: "chance", label, isChief: true, isApart: true, onPress: onChance }]
      : []),
    ...choices.map(({ tap, ...choice }) => ({
      ...choice,
      testID: `choice-${tap.move}`,
      isApart: tap.cells.length === 0 && !LAYOUT.isText,
      onPress: () => selector.choose(tap),
      onPoint: (isPointed: boolean) => selector.preview(isPointed ? tap.move : undefined),
    })),
    ...draftChoices.map(({ id, ...choice }) => ({
      ...choice,
      testID: `button-${id}`,
      onPress: () => selector.input({ button: id }),
    })),
  ];
}

export function Tray(props: TrayProps) {
  const { display, selector, isFallback, takesFocus, children } = props;
  const { typing, prompt, isForbidden, isChoiceDue, draftChoices } = display;
  const buttons = buttonsOf(props);
  const first = buttons.find(({ isChief }) => isChief) ?? buttons[0];
  const half = (isApart: boolean) => {
    const here = buttons.filter((each) => each.isApart === isApart);
    const isOverBoard = isChoiceDue && draftChoices.length > 0;
    return (
      here.length > 0 && (
        <Box part={["choices", isApart && "apart", isOverBoard && "due"]} hasArrows>
          {here.map((each) => (
            <Choice
              key={each.testID}
              {...each}
              takesFocus={each === first && (isChoiceDue || takesFocus)}
              isFallback={each === first && isFallback}
            />
          ))}
        </Box>
      )
    );
  };
  return (
    <Box part={["tray", LOOK.texts && "drafts", LOOK.roll && "rolls"]}>
      <Words part={["prompt draft-prompt", isForbidden && "forbidden"]}>
        {LOOK.texts && prompt}
      </Words>
      {half(false)}
      {typing && <Typing key={selector.turn} {...typing} onType={selector.type} />}
      <Words part={["prompt", isForbidden && "forbidden"]}>{LOOK.texts ? "" : prompt}</Words>
      {half(true)}
      {children}
    </Box>
  );
}
