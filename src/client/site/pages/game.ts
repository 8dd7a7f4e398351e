import type { Move } from "../../index";
import {
  awaitsChance,
  drawChance,
  explainNotation,
  getBotMove,
  getDiagram,
  getHints,
  getHintsEnabled,
  getLegalMoves,
  getOutcomeDiagram,
  getShots,
  getTaps,
  HAS_CHANCE,
  HAS_SECRETS,
  LOOK,
  markGamePlayed,
  START,
  setHintsEnabled,
  viewDraft,
  withoutThreats,
} from "../../index";
import { commentaryOn } from "../commentary";
import { button, fill, h } from "../dom";
import { askToAbandon, moveList, nameEntry, seat, toggle } from "../game_parts";
import { isMotionReduced, LiveBoard } from "../live_board";
import type { Match } from "../match";
import { watchOtherTabs, whenAttended } from "../other_tabs";
import type { Context, Page } from "../page";
import type { Mode } from "../saved_games";
import { dropMatch, openMatch, saveMatch } from "../saved_games";
import { expectSaved, storage } from "../storage";

/** The bot pauses less in a game of chance, where one turn takes several moves. */
const BOT_MILLISECONDS = HAS_CHANCE ? 700 : 1400;
const CHANCE_MILLISECONDS = 250;
const FORCED_MILLISECONDS = 1000;
const TITLES = { practice: "PracticeGame", "two-players": "TwoPlayers", table: "GameTitle" };
const TICK_MILLISECONDS = 200;

export function gamePage(context: Context, mode: Mode, match: Match): Page {
  const { t } = context;
  const title = t(TITLES[mode]);
  const commentary = commentaryOn(context, match);
  const { isBot, people, nameOf, explain, tell } = commentary;
  const hasHints = mode === "practice" || (people.length === 1 && match.table.bots.length > 0);

  let hintsAreOn = hasHints && getHintsEnabled(storage);
  let isMoving = false;
  /** The index of the earlier move that the user is reviewing. The clocks and the bot wait. */
  let picked: number | undefined;
  let turns = 0;
  /** True while another tab plays this game. Clocks and bots wait until the user returns here. */
  let isFollowing = context.isCatchingUp;
  /** The player whose secrets are shown. With several people, 0 until the mover asks to look. */
  let viewer = people.length === 1 ? (people[0] as number) : 0;

  const board = new LiveBoard(
    context,
    people.length === 1 ? (people[0] as number) : START.player,
    nameOf,
  );
  const [seats = [], panelSeats = []] = [0, 1].map(() =>
    match.players.map((player) => seat(context, player, nameOf(player))),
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
    for (const each of [...seats, ...panelSeats]) each.update(match, shown()?.board ?? match.start);
  }

  function drawNotes(): void {
    // Chance moves are listed even with hints off, because the board shows them only briefly.
    const round = hintsAreOn || HAS_CHANCE ? commentary.lastRound() : [];
    const told = picked === undefined ? round : match.history.slice(picked, picked + 1);
    // Entries are numbered, since "your opponent can win now" may describe an earlier position.
    const first = 1 + (picked ?? match.history.length - told.length);
    const entries = told.map((outcome) => h("li", { class: "explanation" }, tell(outcome)));
    const notation = match.last && explainNotation(t);
    fill(
      notes,
      told.length > 0 && h("ol", { class: "log", start: `${first}` }, ...entries),
      notation && h("p", { class: "notation" }, notation),
    );
    // Scrolls the latest entry into view.
    const latest = entries[entries.length - 1]?.getBoundingClientRect().bottom ?? 0;
    notes.scrollTop += Math.max(0, latest - notes.getBoundingClientRect().bottom);
  }

  /** True for a bot's move, a chance move with no button, or a forced move such as a pass. */
  function isAutomatic(mover: number): boolean {
    if (isBot(mover) || !HAS_CHANCE) return isBot(mover);
    if (awaitsChance(match.board)) return !LOOK.roll;
    if (viewDraft({ board: match.board, player: mover })) return false;
    const [only, other] = getLegalMoves(match.board, mover);
    return (
      other === undefined && getTaps(match.board, [only as Move], mover)[0]?.cells.length === 0
    );
  }

  const nextMove = (mover: number) =>
    awaitsChance(match.board)
      ? drawChance(match.board, match.luck())
      : getBotMove(match.board, mover, match.luck());

  function pauseFor(mover: number): number {
    if (awaitsChance(match.board) && !LOOK.roll) return CHANCE_MILLISECONDS;
    return isBot(mover) ? BOT_MILLISECONDS : FORCED_MILLISECONDS;
  }

  function drawBoard(): void {
    const [last, { mover }] = [shown(), match];
    const chooser = mover && !isAutomatic(mover) ? mover : undefined;
    const isCovered = HAS_SECRETS && chooser !== undefined && chooser !== viewer;
    if (isCovered) viewer = 0;
    const diagram = last
      ? getOutcomeDiagram(last, viewer)
      : getDiagram({ board: match.start, viewer });
    if (!chooser || picked !== undefined) {
      board.show(diagram);
    } else if (isCovered) {
      const prompt = t("SecretsCovered", { name: nameOf(chooser) });
      board.showCovered(diagram, prompt, t("SecretsShow"), () => {
        viewer = chooser;
        draw();
      });
    } else {
      board.show(withoutThreats(diagram), {
        board: match.board,
        player: chooser,
        moves: () => getLegalMoves(match.board, chooser),
        hints: hintsAreOn ? () => getHints(match.board, chooser, t) : undefined,
        onMove: play,
        onChance: awaitsChance(match.board) ? () => play(nextMove(chooser)) : undefined,
      });
    }
  }

  function draw(): void {
    const { mover } = match;
    drawBoard();
    drawSeats();
    status.textContent =
      picked === undefined ? commentary.status() : t("GameLookingBack", { number: picked + 1 });
    status.classList.toggle("over", !mover && picked === undefined);
    drawNotes();
    back.hidden = picked === undefined;
    moves.update(match.history, picked);
  }

  /** Returns false, and rebuilds the page, if another tab has saved a newer state of the game. */
  function checkIsLatest(): boolean {
    const isLatest = openMatch(mode) === match;
    if (!isLatest) context.catchUp();
    return isLatest;
  }

  function pick(index: number | undefined): void {
    picked = index;
    if (isMoving) return;
    void beginTurn();
    // Saving also stops the clocks in other tabs.
    saveMatch(mode);
    context.announce(`${status.textContent} ${notes.firstChild?.textContent ?? ""}`);
  }

  async function play(move: Move): Promise<void> {
    if (!checkIsLatest() || !match.mover) return;
    isFollowing = false;
    if (match.history.length === 0) expectSaved(markGamePlayed(storage));
    const before = match.board;
    const outcome = match.play(move);
    saveMatch(mode);
    isMoving = true;
    drawNotes();
    for (const shot of isMotionReduced() ? [] : getShots(before, outcome, viewer)) {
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
    if (picked === undefined && !isFollowing) match.startClock();
    else match.stopClock();
    draw();
    await playIfAutomatic(turn);
  }

  /** Resumes play in this tab without a redraw, which could swallow the tap that woke the tab. */
  function resume(): void {
    if (!checkIsLatest() || isMoving) return;
    if (picked === undefined) match.startClock();
    if (!isFollowing) return;
    isFollowing = false;
    void playIfAutomatic(++turns);
  }

  async function playIfAutomatic(turn: number): Promise<void> {
    if (!match.mover || picked !== undefined || isFollowing || !isAutomatic(match.mover)) return;
    await context.sleep(pauseFor(match.mover));
    if (match.mover && turn === turns) await play(nextMove(match.mover));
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
    hasHints &&
    toggle(t("Hints"), hintsAreOn, (isOn) => {
      hintsAreOn = isOn;
      expectSaved(setHintsEnabled(storage, isOn));
      if (!isMoving) draw();
    });
  const restart = button("button quiet small", t("NewGame"), async () => {
    if (match.last && match.mover && !(await askToAbandon(context))) return;
    if (!checkIsLatest()) return;
    dropMatch(mode);
    context.reopen();
  });
  const save = () => saveMatch(mode);
  addEventListener("pagehide", save);
  context.onLeave(() => {
    removeEventListener("pagehide", save);
    match.stopClock();
    const isDone = !match.mover && location.hash !== `#/${mode}`;
    if (isDone && openMatch(mode) === match) dropMatch(mode);
    else save();
  });
  watchOtherTabs(context, checkIsLatest);
  whenAttended(context, resume);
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
