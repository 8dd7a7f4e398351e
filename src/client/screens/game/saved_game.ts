// Saves and restores the game of one mode. All tabs share the saved game, so a tab reads what other
// tabs have saved before it writes.
import { getShortStart, playersOn } from "../../api/moves";
import type { TutorialStorage } from "../../index";
import { getSetting, START, setSetting } from "../../index";
import type { GameMode } from "../events";
import type { Table } from "./match";
import { Match } from "./match";
import { isPartOf, parseRecord, recordOf, restoreMatch, takeIn } from "./match_record";

export interface GameSettings {
  mode: GameMode;
  storage: TutorialStorage | undefined;
  /** Makes the rolls and the bots of each new game repeat. */
  seed: number | undefined;
}

/** The table of a practice game in which the learner is `player`. */
export function tableAgainstBots(player: number): Table {
  const players = playersOn(START.board);
  const bots = players.filter((each) => each !== player);
  return { seats: players.length, bots, ...(getShortStart() && { isShort: true }) };
}

/** Undefined for "table", where the user chooses the players. */
function usualTable(mode: GameMode): Table | undefined {
  const table = tableAgainstBots(START.player);
  return { practice: table, "two-players": { seats: table.seats, bots: [] }, table: undefined }[
    mode
  ];
}

export class SavedGame {
  /** Undefined until the players are chosen. */
  match: Match | undefined;
  /** False once a write has failed. */
  isSaved = true;
  settings: GameSettings;
  /** The stored text, as this tab last read or wrote it. */
  private stored: string | undefined;
  /** True if `stored` holds a game that cannot be restored. */
  private isUnreadable = false;

  constructor(settings: GameSettings) {
    this.settings = settings;
    this.refresh();
  }

  /** Takes in what another tab has saved. Returns true if `match` has been replaced. */
  refresh(): boolean {
    const [{ match }, stored] = [this, this.read()];
    if (stored === this.stored) return false;
    this.stored = stored;
    const record = parseRecord(stored, usualTable(this.settings.mode));
    if (match && record && isPartOf(record, match)) {
      // Another tab may have overwritten newer moves before seeing them. If so, save them again.
      if (record.moves.length < match.history.length) this.write(JSON.stringify(recordOf(match)));
      else takeIn(match, record);
      return false;
    }
    const restored = record && restoreMatch(record);
    this.isUnreadable = stored !== "" && !restored;
    this.match = restored ?? this.newMatch();
    return true;
  }

  /** Call `refresh` first. Only a person's choice may overwrite a game that cannot be restored. */
  save(isChosen = false): void {
    const { match } = this;
    if (match && (isChosen || match.hasPersonMoved || (match.last && !this.isUnreadable)))
      this.write(JSON.stringify(recordOf(match)));
  }

  /** Replaces the game with a new one, at the given table or the usual one. */
  restart(table?: Table): void {
    this.match = this.newMatch(table);
    if (table) this.save(true);
    else if (!this.isUnreadable) this.write("");
  }

  private newMatch(table = usualTable(this.settings.mode)): Match | undefined {
    return table && new Match(table, this.settings.seed);
  }

  private read(): string {
    const { storage, mode } = this.settings;
    return (storage && getSetting(storage, `game:${mode}`)) ?? "";
  }

  private write(text: string): void {
    const { storage, mode } = this.settings;
    if (!storage || text === this.stored) return;
    const isSetAside =
      !this.isUnreadable || setSetting(storage, `unreadable:${mode}`, this.stored ?? "");
    this.isSaved = isSetAside && setSetting(storage, `game:${mode}`, text);
    this.stored = this.read();
    this.isUnreadable = !isSetAside;
  }
}
