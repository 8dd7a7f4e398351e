// Uses V8's block coverage to tell which moves ran a part of the engine's code that few moves have
// run. The search for recorded games keeps those moves.
import type { Profiler, Session } from "node:inspector";

/** A piece of code stops being rare when its tally reaches this number. */
const COMMON = 8;
/** The tally for one move that runs the code, so that two such moves are reported. */
const FOR_A_MOVE = 4;

/** Two tallies for each character of a function: it was run, and a branch was taken there. */
type Tallies = Uint8Array;

/** The tallies of a function, and the indices of those that are still rare and were just hit. */
type Hits = [Tallies, number[]];

function rareHitsIn({ ranges }: Profiler.FunctionCoverage, tallies: Tallies): number[] {
  const first = ranges[0]?.startOffset ?? 0;
  const counts = new Uint32Array(tallies.length / 2);
  // An inner range comes after the range that holds it.
  for (const { count, startOffset, endOffset } of ranges)
    counts.fill(count, startOffset - first, endOffset - first);
  const hits: number[] = [];
  const note = (index: number) => (tallies[index] ?? 0) < COMMON && hits.push(index);
  for (let at = 0; at < counts.length; at++) {
    if (counts[at]) note(2 * at);
    if (at > 0 && counts[at] !== counts[at - 1]) note(2 * at + 1);
  }
  return hits;
}

function tally(found: Hits[], amount: number): void {
  for (const [tallies, hits] of found)
    for (const index of hits) tallies[index] = (tallies[index] ?? 0) + amount;
}

export class Coverage {
  private readonly tallies = new Map<string, Tallies>();

  /** V8 counts only the blocks of code that is loaded after this. */
  constructor(private readonly session: Session) {
    session.connect();
    session.post("Profiler.enable");
    session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  }

  /**
   * Returns the indices of the moves that run code which is rare for this player. The moves must
   * have been played since the last call. Asking V8 is slow, so each move is played again on its
   * own only if all of them together have run rare code.
   */
  movesWithRareCode(player: number, moves: (() => void)[]): number[] {
    const ofAll = this.take(player);
    const found: number[] = [];
    const isUnexplained = () =>
      ofAll.some(([tallies, hits]) => hits.some((index) => (tallies[index] ?? 0) < COMMON));
    for (const [i, play] of moves.entries()) {
      if (!isUnexplained()) break;
      play();
      const ofMove = this.take(player);
      tally(ofMove, FOR_A_MOVE);
      if (ofMove.length > 0) found.push(i);
    }
    // Code that no move runs a second time, such as the filling of a cache, must become common too.
    tally(ofAll, 1);
    return found;
  }

  /** The rare code that has run since the last call. */
  private take(player: number): Hits[] {
    const found: Hits[] = [];
    // Within one thread, the inspector answers before `post` returns.
    this.session.post("Profiler.takePreciseCoverage", (_, { result }) => {
      for (const { url, scriptId, functions } of result) {
        if (!/^(file|mangala|data):/.test(url)) continue;
        for (const each of functions) {
          const whole = each.ranges[0];
          // V8 reports a function whose blocks all ran equally often only until it optimises that
          // function, which happens at other times on other machines.
          if (!whole?.count || each.ranges.length === 1) continue;
          const key = `${player} ${scriptId} ${whole.startOffset} ${whole.endOffset}`;
          const tallies =
            this.tallies.get(key) ?? new Uint8Array(2 * (whole.endOffset - whole.startOffset));
          this.tallies.set(key, tallies);
          const hits = rareHitsIn(each, tallies);
          if (hits.length > 0) found.push([tallies, hits]);
        }
      }
    });
    return found;
  }
}
