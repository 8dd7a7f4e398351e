// The board of every lesson and game: a picture with a button on each cell, a tray and a legend.
import { useState } from "react";
import { isPieceId } from "../../api/cell_names";
import type {
  Board,
  BoardDisplay,
  CellButton,
  Diagram,
  Move,
  Player,
  Shot,
  Voice,
} from "../../index";
import {
  displayBoard,
  formatNumber,
  HAS_CHANCE,
  IS_OPEN_GRID,
  isLegalMove,
  LAYOUT,
  LOOK,
} from "../../index";
import { Announcer, Box, Press, Stage, Words } from "../kit";
import type { Placement, PressProps } from "../kit_types";
import { Button, Symbols } from "../parts";
import { useScreen } from "../screen";
import { CustomBoard } from "./custom_board";
import { Flights } from "./flights";
import { Tray } from "./tray";
import type { Offer } from "./use_selection";
import { useSelection } from "./use_selection";

/** In pixels: the smallest target that a finger can hit, and the size of a cell when zoomed. */
const [LEAST_TARGET, ZOOMED_TARGET] = [24, 40];
/** These games keep their tray even while it is empty, so that the page does not jump. */
const KEEPS_TRAY =
  HAS_CHANCE ||
  LAYOUT.zones !== undefined ||
  LOOK.prompts !== undefined ||
  LOOK.texts !== undefined;

export interface LiveBoardProps {
  /** The position of `diagram`, with only the secrets that may be shown. */
  board: Board;
  /** The player at the bottom. */
  viewer: Player;
  diagram: Diagram;
  shot?: Shot | undefined;
  /** Without an offer, the board is read-only. */
  offer?: Offer | undefined;
  hints?: Partial<Record<Move, string>> | undefined;
  nameOf?: Voice["nameOf"];
  /** A button over the board, which must be pressed before the board can be played. */
  cover?: { text?: string; label: string; onPress(): void } | undefined;
  maxHeight?: number | undefined;
  takesFocus?: boolean | undefined;
}

function Cell({ cell, ...props }: { cell: CellButton } & Omit<PressProps, "part">) {
  const { language } = useScreen();
  const { box, signs, marks, isPlayable, isPicked } = cell;
  const inZone = isPieceId(cell.id) && "in-zone";
  const place: Placement = {
    left: `${box.left}%`,
    top: `${box.top}%`,
    width: `${box.width}%`,
    height: `${box.height}%`,
  };
  return (
    <>
      {signs.length > 0 && (
        <Box part={["signs", inZone]} place={place} isDecor>
          <Words part="sign">{signs.map((sign) => formatNumber(language, sign)).join(" ")}</Words>
        </Box>
      )}
      <Press
        part={[
          "cell",
          isPlayable && !cell.isForbidden && "playable",
          isPicked && "picked",
          inZone,
          ...marks.map((mark) => `mark-${mark}`),
        ]}
        place={place}
        round={cell.round}
        testID={`cell-${cell.id}`}
        label={cell.label}
        isDisabled={!isPlayable}
        isExpanded={isPicked}
        isTabStop={cell.isTabStop}
        {...props}
      />
    </>
  );
}

function Legend({ hintKey, legend }: BoardDisplay) {
  const { language } = useScreen();
  return (
    <Box part="legend" isDecor>
      {hintKey.map((hint, i) => (
        <Box key={hint} part="hint-key">
          <Words part="sign">{formatNumber(language, i + 1)}</Words>
          <Words part="text">{hint}</Words>
        </Box>
      ))}
      <Symbols legend={legend} />
    </Box>
  );
}

/** The width of a typical cell, in the picture's units. */
function cellSizeOf({ cells, picture }: BoardDisplay): number {
  const widths = cells.map(({ box }) => box.width).sort((a, b) => a - b);
  return ((widths[widths.length >> 1] ?? 100) * picture.width) / 100;
}

/** Zooming is offered where a cell is too small for a finger, and its move has no button in the tray. */
function useZoom(display: BoardDisplay) {
  const [fit, onFit] = useState(1);
  const [isZoomed, setZoomed] = useState(false);
  const size = cellSizeOf(display);
  const hasButtons =
    LOOK.tray === "everyMove" ||
    (display.choices.length > 1 && !display.cells.some(({ isPlayable }) => isPlayable));
  const canZoom = !IS_OPEN_GRID && !hasButtons && fit * size < LEAST_TARGET;
  const least = IS_OPEN_GRID ? LEAST_TARGET + 2 : canZoom && isZoomed ? ZOOMED_TARGET : 0;
  return { canZoom, isZoomed, setZoomed, onFit, leastScale: least / size };
}

export function LiveBoard(props: LiveBoardProps) {
  const { board, viewer, diagram, shot, hints, cover, takesFocus = false } = props;
  const screen = useScreen();
  const selector = useSelection(props.offer);
  const offer = cover ? undefined : props.offer;
  const taps = offer ? selector.taps : [];
  const display = displayBoard(
    {
      ...{ diagram, viewer, taps, hints, turn: offer, player: offer?.player },
      offersChance: offer?.onChance !== undefined,
      hintsDrafts: hints !== undefined,
    },
    offer ? selector.selection : {},
    { ...screen, nameOf: props.nameOf },
  );
  const { cells, prompt, isForbidden, draftChoices } = display;
  const { canZoom, isZoomed, setZoomed, ...scaling } = useZoom(display);
  const first = cells.find(({ isTabStop }) => isTabStop);
  const marked = (name: string) => cells.find(({ marks }) => marks.includes(name))?.box;
  const hasTray = KEEPS_TRAY || canZoom || display.choices.length > 0 || display.typing;

  function onTap(id: string): void {
    // A draft's next tap may be far away, as on a rack, so the zoom lasts for one tap.
    if (draftChoices.length > 0) setZoomed(false);
    if (offer)
      selector.tapCell(
        id,
        cells.some((cell) => cell.id === id && cell.isPlayable),
      );
  }

  function onKey(key: string, testID: string): boolean {
    if (key === "Escape") selector.clear();
    const cell = testID.startsWith("cell-") ? Number(testID.slice(5)) : undefined;
    return offer !== undefined && key !== "Escape" && selector.input({ key, cell });
  }

  const stage = (
    <Stage
      {...scaling}
      picture={display.picture}
      maxHeight={props.maxHeight}
      reveal={marked("look") ?? marked("played")}
    >
      {display.text !== "" && <Box part="overlay" isImage label={display.text} />}
      {shot && shot.flights.length > 0 && <Flights {...{ shot, viewer }} />}
      {cells.map((cell) => (
        <Cell
          key={cell.id}
          cell={cell}
          takesFocus={takesFocus && cell === first && selector.selection.picked === undefined}
          isFallback={cell === first}
          onPress={() => onTap(cell.id)}
          onRefused={offer && (() => onTap(cell.id))}
          onPoint={(isPointed) => selector.pointAtCell(isPointed ? cell.id : undefined)}
        />
      ))}
    </Stage>
  );
  return (
    <Box
      part={["board", IS_OPEN_GRID && "open-grid"]}
      label={screen.say("GameTitle")}
      onKey={onKey}
    >
      <Box part="surface">
        <CustomBoard
          {...{ board, viewer, cells, onTap, diagram: display.diagram, defaultBoard: stage }}
          moves={taps.filter(({ forbiddenKey }) => !forbiddenKey).map(({ move }) => move)}
          onMove={(move) =>
            offer && isLegalMove(offer.board, move, offer.player) && offer.onMove(move)
          }
        />
        {cover && (
          <Box part="cover">
            <Words part="cover-text">{cover.text}</Words>
            <Button testID="uncover" isPrimary isFallback onPress={cover.onPress}>
              {cover.label}
            </Button>
          </Box>
        )}
      </Box>
      {hasTray && (
        <Tray
          {...{ display, selector }}
          onChance={offer?.onChance}
          isFallback={!first}
          takesFocus={takesFocus && !first}
        >
          {canZoom && (
            <Button
              part="round zoom"
              label={screen.say("BoardZoom")}
              isOn={isZoomed}
              onPress={() => setZoomed(!isZoomed)}
            >
              {isZoomed ? "−" : "+"}
            </Button>
          )}
        </Tray>
      )}
      {prompt && !hasTray ? (
        <Words part={["legend prompt", isForbidden && "forbidden"]}>{prompt}</Words>
      ) : (
        <Legend {...display} />
      )}
      <Announcer text={isForbidden || draftChoices.length > 0 ? prompt : ""} />
    </Box>
  );
}
