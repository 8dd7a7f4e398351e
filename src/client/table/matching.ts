// Follows a player's taps along the route of one move.

/** The ids of the cells of a scene, any of which counts as a tap on one place or piece. */
export type Spot = string[];

/** The taps for one piece: where it starts, each jump that it makes, and where it ends. */
export interface Leg {
  spots: Spot[];
  /** The piece's name, if the move's step gives it. */
  piece?: string | undefined;
  /** The piece starts where another leg has brought it. */
  isOnward?: boolean;
}

export interface Route {
  /** In any order. */
  legs: Leg[];
  /** What to tap after the legs, in any order, to tell the move from others with the same legs. */
  extras: Spot[];
}

export interface Walk extends Route {
  /** The spots that remain of the last leg that was begun. `legs` has the legs not yet begun. */
  open: Spot[];
  /** Each leg that was begun, with the cells that its piece has been on. */
  trails: { leg: Leg; ids: string[] }[];
}

type Option = [Spot, (id: string) => Walk];

const lastOf = <Item>(items: Item[]) => items[items.length - 1] as Item;
const isSameSpot = (one: Spot | undefined, other: Spot | undefined) => `${one}` === `${other}`;
const without = <Item>(items: Item[], index: number) => items.filter((_, i) => i !== index);

function begin(walk: Walk, index: number, id: string): Walk {
  const leg = walk.legs[index] as Leg;
  const trails = [...walk.trails, { leg, ids: [id] }];
  return { ...walk, legs: without(walk.legs, index), open: leg.spots.slice(1), trails };
}

function advance(walk: Walk, count: number, id: string): Walk {
  const { leg, ids } = lastOf(walk.trails);
  const trails = [...walk.trails.slice(0, -1), { leg, ids: [...ids, id] }];
  return { ...walk, open: walk.open.slice(count), trails };
}

/** The legs that may begin now, without those that are the same as an earlier leg. */
function readyLegs({ legs, trails }: Walk): number[] {
  const keys = legs.map(({ spots }) => JSON.stringify(spots));
  const isReady = ({ spots, isOnward }: Leg) =>
    !isOnward || trails.some(({ leg }) => isSameSpot(lastOf(leg.spots), spots[0]));
  return legs
    .map((_, i) => i)
    .filter((i) => keys.indexOf(keys[i] as string) === i && isReady(legs[i] as Leg));
}

/** A piece that has just arrived can go on without being picked up again. */
function onwardWalks(walk: Walk): Walk[] {
  const at = walk.trails.length > 0 ? lastOf(lastOf(walk.trails).ids) : "";
  const goesOn = ({ spots }: Leg) => spots.length > 1 && spots[0]?.includes(at);
  return readyLegs(walk)
    .filter((i) => goesOn(walk.legs[i] as Leg))
    .map((i) => begin(walk, i, at));
}

/** The piece may be put straight down at the end of its leg, or of a leg that goes on from there. */
function endings(walk: Walk): Option[] {
  const [end, arrive] = [lastOf(walk.open), (id: string) => advance(walk, walk.open.length, id)];
  const further = onwardWalks(arrive(end[0] as string)).map(endings);
  return ([[end, arrive]] as Option[]).concat(...further);
}

function optionsOf(walk: Walk): Option[] {
  const { open, legs, extras } = walk;
  if (open[0]) return [[open[0], (id) => advance(walk, 1, id)], ...endings(walk)];
  if (legs.length === 0)
    return extras.map((spot, i) => [spot, () => ({ ...walk, extras: without(extras, i) })]);
  const starts = readyLegs(walk).map(
    (i): Option => [legs[i]?.spots[0] as Spot, (id) => begin(walk, i, id)],
  );
  return starts.concat(...onwardWalks(walk).map(optionsOf));
}

/** One piece of a hand or a row cannot be tapped twice, but a cell or a pile can. */
const isFree = (id: string, tapped: string[]) => !id.includes(":") || !tapped.includes(id);

/** Each way in which the taps fit the route. */
export function walksAlong(route: Route, tapped: string[]): Walk[] {
  let walks: Walk[] = [{ ...route, open: [], trails: [] }];
  for (const [i, id] of tapped.entries()) {
    const next = new Map<string, Walk>();
    for (const walk of isFree(id, tapped.slice(0, i)) ? walks : [])
      for (const [spot, take] of optionsOf(walk)) {
        const taken = spot.includes(id) && take(id);
        if (taken) next.set(JSON.stringify([taken.open, taken.legs, taken.extras]), taken);
      }
    walks = Array.from(next.values());
  }
  return walks;
}

export function nextIds(walks: Walk[], tapped: string[]): string[] {
  const ids = new Set<string>();
  for (const walk of walks)
    for (const [spot] of optionsOf(walk))
      for (const id of spot) if (isFree(id, tapped)) ids.add(id);
  return Array.from(ids);
}

export const isWhole = ({ open, legs, extras }: Walk): boolean =>
  open.length + legs.length + extras.length === 0;

export const isCarrying = ({ open, trails }: Walk): boolean =>
  open.length > 0 && lastOf(trails).ids.length === 1;
