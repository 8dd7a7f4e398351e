import type { Move } from "tutorial";
import {
  explainNotation,
  getDiagram,
  getHints,
  getHintsEnabled,
  getLegalMoves,
  getOutcomeDiagram,
  getShots,
  markGamePlayed,
  START,
  setHintsEnabled,
  withoutThreats,
} from "tutorial";
import { easyMove } from "../bot";
import { commentaryOn } from "../commentary";
import { button, fill, h } from "../dom";
import { askToAbandon, moveList, nameEntry, seat, toggle } from "../game_parts";
import { isMotionReduced, LiveBoard } from "../live_board";
import { PLAYERS } from "../match";
import type { Context, Page } from "../page";
import type { Mode } from "../saved_games";
import { dropMatch, openMatch, saveMatch } from "../saved_games";
import { expectSaved, storage } from "../storage";

const BOT_MILLISECONDS = 1400;
const TICK_MILLISECONDS = 200;

export function gamePage(context: Context, mode: Mode): Page {
  const { t } = context;
  const match = openMatch(mode);
  const hasBot = mode === "practice";
  const title = t(hasBot ? "PracticeGame" : "TwoPlayers");
  const commentary = commentaryOn(context, match, hasBot);
  const { isBot, nameOf, explain } = commentary;

  let hintsAreOn = hasBot && getHintsEnabled(storage);
  let isMoving = false;
  /** The earlier move that is being looked at. Meanwhile the clocks and the bot wait. */
  let picked: number | undefined;
  let turns = 0;

  const board = new LiveBoard(context, START.player, nameOf);
  const [seats = [], panelSeats = []] = [0, 1].map(() =>
    PLAYERS.map((player) => seat(context, player, nameOf(player))),
  );
  const status = h("p", { class: "status" });
  const notes = h("div", { class: "notes", tabindex: "0", role: "group", "aria-label": title });
  const moves = moveList(context, nameOf, (index) =>
    pick(index === match.history.length - 1 ? undefined : index),
  );
  const back = button("button small", t("BackToGame"), () => {
    pick(undefined);
    board.focus();
  });
  const shown = () => (picked === undefined ? match.last : match.history[picked]);

  function drawSeats(): void {
    for (const each of [...seats, ...panelSeats]) each.update(match, shown()?.board ?? START.board);
  }

  function drawNotes(): void {
    const round = hintsAreOn ? commentary.lastRound() : [];
    const told = picked === undefined ? round : match.history.slice(picked, picked + 1);
    // Numbered, since "your opponent can win now" is of its own move, and not of the board.
    const first = 1 + (picked ?? match.history.length - told.length);
    const entries = told.map((outcome) => h("li", { class: "explanation" }, explain(outcome)));
    const notation = match.last && explainNotation(t);
    fill(
      notes,
      told.length > 0 && h("ol", { class: "log", start: `${first}` }, ...entries),
      notation && h("p", { class: "notation" }, notation),
    );
    // If they do not all fit, the latest must.
    const latest = entries[entries.length - 1]?.getBoundingClientRect().bottom ?? 0;
    notes.scrollTop += Math.max(0, latest - notes.getBoundingClientRect().bottom);
  }

  function draw(): void {
    const [last, { mover }] = [shown(), match];
    const diagram = last ? getOutcomeDiagram(last) : getDiagram(START);
    if (mover && !isBot(mover) && picked === undefined) {
      const hints = hintsAreOn ? getHints(match.board, mover, t) : {};
      const legal = getLegalMoves(match.board, mover);
      board.show(withoutThreats(diagram), {
        board: match.board,
        player: mover,
        moves: legal,
        hints,
        onMove: play,
      });
    } else {
      board.show(diagram);
    }
    drawSeats();
    status.textContent =
      picked === undefined ? commentary.status() : t("GameLookingBack", { number: picked + 1 });
    status.classList.toggle("over", !mover && picked === undefined);
    drawNotes();
    back.hidden = picked === undefined;
    moves.update(match.history, picked);
  }

  function pick(index: number | undefined): void {
    picked = index;
    if (isMoving) return;
    void beginTurn();
    context.announce(`${status.textContent} ${notes.firstChild?.textContent ?? ""}`);
  }

  async function play(move: Move): Promise<void> {
    if (!match.mover) return;
    if (match.history.length === 0) expectSaved(markGamePlayed(storage));
    const before = match.board;
    const outcome = match.play(move);
    saveMatch(mode);
    isMoving = true;
    drawNotes();
    for (const shot of isMotionReduced() ? [] : getShots(before, outcome)) {
      board.showShot(shot);
      await context.sleep(shot.milliseconds);
    }
    isMoving = false;
    context.announce(
      `${nameEntry(context, nameOf, outcome)}. ${explain(outcome)} ${commentary.status()}`,
    );
    await beginTurn();
  }

  async function beginTurn(): Promise<void> {
    const turn = ++turns;
    if (picked === undefined) match.startClock();
    else match.stopClock();
    draw();
    if (!isBot(match.mover) || picked !== undefined) return;
    await context.sleep(BOT_MILLISECONDS);
    if (match.mover && turn === turns) await play(easyMove(match.board, match.mover));
  }

  async function runClocks(): Promise<void> {
    while (match.mover) {
      if (!isMoving) drawSeats();
      await context.sleep(TICK_MILLISECONDS);
    }
    if (!match.flagged) return;
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    draw();
    context.announce(commentary.status());
  }

  const hintsSwitch =
    hasBot &&
    toggle(t("Hints"), hintsAreOn, (isOn) => {
      hintsAreOn = isOn;
      expectSaved(setHintsEnabled(storage, isOn));
      if (!isMoving) draw();
    });
  const restart = button("button quiet small", t("NewGame"), async () => {
    if (match.last && match.mover && !(await askToAbandon(context))) return;
    dropMatch(mode);
    context.reopen();
  });
  const save = () => saveMatch(mode);
  addEventListener("pagehide", save);
  context.onLeave(() => {
    removeEventListener("pagehide", save);
    match.stopClock();
    if (!match.mover && location.hash !== `#/${mode}`) dropMatch(mode);
    else save();
  });
  void beginTurn();
  void runClocks();

  const row = (some: typeof seats) =>
    h("div", { class: "seats" }, ...some.map(({ element }) => element));
  const controls = h("div", { class: "actions" }, hintsSwitch, restart);
  return {
    title,
    isFitted: true,
    clocks: row(panelSeats),
    content: [
      h(
        "div",
        { class: "brief" },
        h("div", { class: "title-row" }, h("h1", {}, title), controls),
        row(seats),
      ),
      board.element,
      h(
        "div",
        { class: "side" },
        h("div", { class: "state-row" }, status, back),
        notes,
        moves.element,
      ),
    ],
  };
}
