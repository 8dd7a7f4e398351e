import type { Move, MoveOutcome } from "tutorial";
import {
  explainMove,
  getHints,
  getHintsEnabled,
  getLegalMoves,
  markGamePlayed,
  START,
  setHintsEnabled,
} from "tutorial";
import { nameMove } from "../board";
import { easyMove } from "../bot";
import { button, h } from "../dom";
import { moveList, seat, toggle } from "../game_parts";
import { LiveBoard } from "../live_board";
import { Match, PLAYERS } from "../match";
import type { Context, Page } from "../page";
import { expectSaved, storage } from "../storage";

type Mode = "practice" | "two-players";

const BOT_MILLISECONDS = 1400;
const TICK_MILLISECONDS = 200;

/** A game waits, with its clocks stopped, while another page is open. */
const matches: Partial<Record<Mode, Match>> = {};

export function gamePage(context: Context, mode: Mode): Page {
  const { t } = context;
  const match = matches[mode] ?? new Match();
  matches[mode] = match;
  const hasBot = mode === "practice";
  const isBot = (player: number | undefined) =>
    hasBot && player !== undefined && player !== START.player;
  const nameOf = (player: number) =>
    hasBot ? t(isBot(player) ? "Bot" : "You") : t("PlayerName", { player });
  const explain = (outcome: MoveOutcome) =>
    explainMove(outcome, isBot(outcome.mover) ? "bot" : "you", t);

  let hintsAreOn = hasBot && getHintsEnabled(storage);
  let isMoving = false;
  /** The earlier move that is being looked at. */
  let picked: number | undefined;

  const board = new LiveBoard(context, START.player, nameOf);
  const seats = PLAYERS.map((player) => seat(context, player, nameOf(player)));
  const status = h("p", { class: "status" });
  const explanation = h("p", { class: "explanation" });
  const moves = moveList(context, nameOf, (index) =>
    pick(index === match.history.length - 1 ? undefined : index),
  );
  const back = button("button", t("BackToGame"), () => {
    pick(undefined);
    board.focus();
  });
  const shown = () => (picked === undefined ? match.last : match.history[picked]);

  function statusText(): string {
    const { mover, winner, flagged } = match;
    if (mover)
      return hasBot
        ? t(isBot(mover) ? "BotsTurn" : "YourTurn")
        : t("PlayersTurn", { player: mover });
    if (!winner) return t("GameDrawn");
    const result = hasBot
      ? t(isBot(winner) ? "BotWins" : "YouWin")
      : t("PlayerWins", { player: winner });
    return flagged ? `${t("OutOfTime")} ${result}` : result;
  }

  function drawSeats(): void {
    for (const each of seats) each.update(match, shown()?.board ?? START.board);
  }

  function drawExplanation(): void {
    explanation.hidden = !hintsAreOn;
    explanation.textContent = match.last && picked === undefined ? explain(match.last) : "";
  }

  function draw(): void {
    const [last, { mover }] = [shown(), match];
    const canMove = mover && !isBot(mover) && picked === undefined && !isMoving;
    const hints = canMove && hintsAreOn ? getHints(match.board, mover, t) : {};
    board.show(
      last?.board ?? START.board,
      last,
      canMove
        ? { player: mover, moves: getLegalMoves(match.board, mover), hints, onMove: play }
        : undefined,
    );
    drawSeats();
    status.textContent = statusText();
    status.classList.toggle("over", !mover);
    drawExplanation();
    back.hidden = picked === undefined;
    moves.update(match.history, picked);
  }

  function pick(index: number | undefined): void {
    picked = index;
    draw();
  }

  async function play(move: Move): Promise<void> {
    if (!match.mover) return;
    if (match.history.length === 0) expectSaved(markGamePlayed(storage));
    const before = match.board;
    const outcome = match.play(move);
    isMoving = true;
    drawExplanation();
    if (picked === undefined) await board.animate(before, outcome);
    isMoving = false;
    context.announce(
      `${nameOf(outcome.mover)}: ${nameMove(context, outcome.move)}. ${explain(outcome)} ${statusText()}`,
    );
    await beginTurn();
  }

  async function beginTurn(): Promise<void> {
    match.startClock();
    draw();
    if (!isBot(match.mover)) return;
    await context.sleep(BOT_MILLISECONDS);
    if (match.mover) await play(easyMove(match.board, match.mover));
  }

  async function runClocks(): Promise<void> {
    while (match.mover) {
      if (!isMoving) drawSeats();
      await context.sleep(TICK_MILLISECONDS);
    }
    if (!match.flagged) return;
    document.querySelector("dialog")?.close();
    draw();
    context.announce(statusText());
  }

  const hintsSwitch =
    hasBot &&
    toggle(t("Hints"), hintsAreOn, (isOn) => {
      hintsAreOn = isOn;
      expectSaved(setHintsEnabled(storage, isOn));
      draw();
    });
  const restart = button("button quiet", t("NewGame"), () => {
    delete matches[mode];
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  context.onLeave(() => {
    match.stopClock();
    if (!match.mover && location.hash !== `#/${mode}`) delete matches[mode];
  });
  void beginTurn();
  void runClocks();

  const title = t(hasBot ? "PracticeGame" : "TwoPlayers");
  const [near, ...far] = seats.map(({ element }) => element);
  return {
    title,
    isGame: true,
    content: [
      h(
        "div",
        { class: "title-row" },
        h("h1", {}, title),
        h("div", { class: "actions" }, hintsSwitch, restart),
      ),
      h("div", { class: "table" }, ...far, board.element, near),
      h("div", { class: "commentary" }, status, explanation),
      moves.element,
      back,
    ],
  };
}
