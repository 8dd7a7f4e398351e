import { useMemo, useState } from "react";
import type {
  CellButton,
  Choice,
  Diagram,
  DraftInput,
  Board as GameBoard,
  Move,
  MoveOutcome,
  Player,
  Selection,
} from "../index";
import {
  awaitsChance,
  displayBoard,
  drawChance,
  getDiagram,
  getLegalMoves,
  getOutcomeDiagram,
  getTaps,
  HAS_CHANCE,
  HAS_SECRETS,
  IS_OPEN_GRID,
  LOOK,
  START,
  selectCell,
  selectInput,
  selectTap,
  selectTyped,
  viewDraft,
} from "../index";
import type { ScreenProps } from "./context";
import { contextOf } from "./context";
import { DraftButton, Typing } from "./draft_parts";
import { Announcer, Box, Press, Stage } from "./kit";
import { Button, Icon, Legend, ROW, Text } from "./parts";
import type { Theme } from "./theme";

/** The default height limit in a game with drafts: enough for the board to fill a phone's width. */
const DRAFT_HEIGHT = 520;

export interface BoardProps extends ScreenProps {
  board: GameBoard;
  /** The player to move. The default is the starting player. */
  player?: Player | undefined;
  /** The player at the bottom, whose secrets show (0 for none). Default: the starting player. */
  viewer?: Player | undefined;
  /** Called with the chosen move. Without `onMove`, the board is read-only. */
  onMove?: ((move: Move) => void) | undefined;
  /** The random generator for the button that makes a chance move. Default: `Math.random`. */
  random?: (() => number) | undefined;
  /** The move that led to this position, which is marked on the board. */
  last?: MoveOutcome | undefined;
  /** A diagram to draw instead of `board` and `last`. */
  diagram?: Diagram | undefined;
  /** The hints to show, as returned by `getHints`. */
  hints?: Partial<Record<Move, string>> | undefined;
  /** In pixels. The default is 40% of the window's height, or `DRAFT_HEIGHT` with drafts. */
  maxHeight?: number | undefined;
  /** The board takes the focus when this becomes true, unless the app's own UI has the focus. */
  takesFocus?: boolean | undefined;
}

interface PartProps {
  theme: Theme;
  takesFocus: boolean;
  onPress(): void;
}

/** A cell shows only its hint's number, since text would not fit. Hints are listed below. */
function Cell({ cell, sign, theme, ...rest }: PartProps & { cell: CellButton; sign: number }) {
  const { left, top, width, height } = cell.box;
  const { played = theme.accent } = LOOK.colours;
  return (
    <Press
      {...rest}
      testID={`cell-${cell.id}`}
      label={cell.label}
      isDisabled={!cell.isPlayable}
      isExpanded={cell.isPicked}
      isTabStop={cell.isTabStop}
      style={{
        position: "absolute",
        alignItems: "center",
        borderRadius: 6,
        borderColor: played,
        left: `${left}%`,
        top: `${top}%`,
        width: `${width}%`,
        height: `${height}%`,
        borderWidth: cell.isPicked ? 3 : 0,
      }}
    >
      {sign > 0 && (
        <Box
          isDecor
          style={{
            paddingLeft: 4,
            paddingRight: 4,
            borderRadius: 8,
            backgroundColor: theme.surface,
          }}
        >
          <Text theme={theme} kind="small">{`(${sign})`}</Text>
        </Box>
      )}
    </Press>
  );
}

function ChoiceButton({ choice, theme, ...rest }: PartProps & { choice: Choice }) {
  const { tap, picture, hint } = choice;
  const label = [choice.label, hint].filter(Boolean).join(". ");
  const testID = `choice-${tap.move}`;
  return picture ? (
    <Press {...rest} testID={testID} label={label} style={{ alignItems: "center" }}>
      <Icon picture={picture} size={48} />
      <Text theme={theme} kind="small">
        {hint}
      </Text>
    </Press>
  ) : (
    <Button {...rest} testID={testID} theme={theme}>
      {label}
    </Button>
  );
}

/** Shows any position of the game, and lets the user play a move if `onMove` is given. */
export function Board(props: BoardProps) {
  const { board, player = START.player, viewer = START.player, last, hints, onMove } = props;
  const context = contextOf(props);
  const { theme } = context;
  // `turn` compares boards by value, so a draft survives if the app rebuilds `board` each render.
  const mayMove =
    onMove !== undefined && (!HAS_SECRETS || viewer === player || awaitsChance(board));
  const turn = mayMove ? JSON.stringify([board, player]) : "";
  // biome-ignore lint/correctness/useExhaustiveDependencies: `turn` stands for the board and the player
  const taps = useMemo(
    () =>
      turn && !viewDraft({ board, player })
        ? getTaps(board, getLegalMoves(board, player), player)
        : [],
    [turn],
  );
  const [held, hold] = useState({ taps, selection: {} as Selection, hasChosen: false });
  const selection = held.taps === taps ? held.selection : {};
  const diagram =
    props.diagram ?? (last ? getOutcomeDiagram(last, viewer) : getDiagram({ board, viewer }));
  const offersChance = onMove !== undefined && awaitsChance(board);
  const playerTurn = mayMove ? { board, player } : undefined;
  const offer = { diagram, viewer, player, taps, hints, offersChance };
  const display = displayBoard(
    { ...offer, turn: playerTurn, hintsDrafts: hints !== undefined },
    selection,
    context,
  );
  const { cells, choices, draftChoices, typing, chanceLabel, prompt, isForbidden } = display;
  const isDrafting = draftChoices.length > 0;

  function select(next: Selection): void {
    const hasChosen =
      next.move === undefined
        ? isDrafting && display.isChoiceDue
        : choices.length > 0 || offersChance || isDrafting;
    hold({ taps, selection: next.move === undefined ? next : {}, hasChosen });
    if (next.move !== undefined) onMove?.(next.move);
  }

  function take(input: DraftInput): boolean {
    const next = playerTurn && selectInput(playerTurn, selection, input);
    if (next) select(next);
    return next !== undefined;
  }

  // Choosing removes the focused button, so the board takes the focus back afterwards.
  const wantsFocus = props.takesFocus === true || held.hasChosen;
  const first = cells.find(({ isTabStop }) => isTabStop);
  const hinted = Array.from(new Set(cells.map(({ hint }) => hint).filter(Boolean)));
  return (
    <Box
      onEscape={() => hold({ taps, selection: {}, hasChosen: selection.choosing !== undefined })}
      onKey={(key, id) =>
        take({ key, cell: id.startsWith("cell-") ? Number(id.slice(5)) : undefined })
      }
      label={context.say("GameTitle")}
      style={{ gap: 6 }}
    >
      <Stage
        picture={display.picture}
        maxHeight={props.maxHeight ?? (LOOK.texts && DRAFT_HEIGHT)}
        leastScale={IS_OPEN_GRID ? 0.47 : 0}
      >
        {display.text !== "" && (
          <Box
            isImage
            label={display.text}
            style={{ position: "absolute", left: 0, top: 0, width: "100%", height: "100%" }}
          />
        )}
        {cells.map((cell) => (
          <Cell
            key={cell.id}
            {...{ cell, theme }}
            sign={hinted.indexOf(cell.hint) + 1}
            takesFocus={wantsFocus && cell === first && selection.picked === undefined}
            onPress={() =>
              isDrafting
                ? take({ cell: Number(cell.id) })
                : select(selectCell(taps, selection, cell.id))
            }
          />
        ))}
      </Stage>
      <Box
        style={{ ...ROW, justifyContent: "center", minHeight: LOOK.prompts || HAS_CHANCE ? 48 : 0 }}
      >
        {chanceLabel !== "" && (
          <Button
            testID="chance"
            theme={theme}
            isChief
            takesFocus={wantsFocus}
            onPress={() => select({ move: drawChance(board, props.random) })}
          >
            {chanceLabel}
          </Button>
        )}
        {choices.map((choice, i) => (
          <ChoiceButton
            key={choice.tap.move}
            {...{ choice, theme }}
            takesFocus={i === 0 && (display.isChoiceDue || (wantsFocus && !first))}
            onPress={() => select(selectTap(selection, choice.tap))}
          />
        ))}
        {draftChoices.map((choice, i) => (
          <DraftButton
            key={choice.id}
            {...{ choice, theme }}
            takesFocus={i === 0 && (display.isChoiceDue || (wantsFocus && !first))}
            onPress={() => take({ button: choice.id })}
          />
        ))}
        {playerTurn && typing && (
          <Typing
            key={turn}
            {...typing}
            theme={theme}
            onType={(text) => select(selectTyped(playerTurn, text))}
          />
        )}
        <Text theme={theme} color={isForbidden ? theme.warn : theme.soft}>
          {prompt}
        </Text>
      </Box>
      <Text theme={theme} kind="small">
        {hinted.map((hint, i) => `(${i + 1}) ${hint}`).join("   ")}
      </Text>
      <Legend legend={display.legend} theme={theme} />
      <Announcer text={isForbidden || isDrafting ? prompt : ""} />
    </Box>
  );
}
