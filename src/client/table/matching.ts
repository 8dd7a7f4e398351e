// Follows a player's taps along the route of one move. routes.ts has an example of a route.

/** The ids of the cells of a scene, any of which counts as a tap on one place or piece. */
export type Spot = string[];

/** The taps for one piece: where it starts, each jump that it makes, and where it ends. */
export interface Leg {
  spots: Spot[];
  /** The piece's name, if it is known. */
  piece?: string | undefined;
}

export interface Route {
  legs: Leg[];
  /** What to tap after the legs, in any order, to tell the move from others with the same legs. */
  extras: Spot[];
}

/** Whether the player may now begin this leg with a tap on this cell. */
export type MayBegin = (leg: Leg, id: string, begun: Walk["begun"]) => boolean;

/** One way in which the taps so far fit a route. `legs` and `extras` are those that remain. */
export interface Walk extends Route {
  /** Each leg that was begun, with the cells that its piece has been on. */
  begun: { leg: Leg; ids: string[] }[];
  /** The spots that remain of the last leg that was begun. */
  open: Spot[];
}

/** A cell that may be tapped next, and the walk after that tap. */
type Option = [id: string, take: () => Walk];

export const lastOf = <Item>(items: Item[]) => items[items.length - 1] as Item;
export const keyOf = ({ spots }: Leg): string => JSON.stringify(spots);
const without = <Item>(items: Item[], index: number) => items.filter((_, i) => i !== index);
const flat = <Item>(lists: Item[][]) => ([] as Item[]).concat(...lists);

function advance(walk: Walk, count: number, id: string): Walk {
  const { leg, ids } = lastOf(walk.begun);
  const begun = [...walk.begun.slice(0, -1), { leg, ids: [...ids, id] }];
  return { ...walk, open: walk.open.slice(count), begun };
}

/** The first taps of the legs that may begin now. Of several equal legs, only the first counts. */
function beginnings(walk: Walk, mayBegin: MayBegin): Option[] {
  const keys = walk.legs.map(keyOf);
  return flat(
    walk.legs.map((leg, i) => {
      const [first = [], ...open] = keys.indexOf(keyOf(leg)) === i ? leg.spots : [];
      const begin = (id: string): Option => [
        id,
        () => ({
          ...walk,
          legs: without(walk.legs, i),
          open,
          begun: [...walk.begun, { leg, ids: [id] }],
        }),
      ];
      return first.filter((id) => mayBegin(leg, id, walk.begun)).map(begin);
    }),
  );
}

/** A piece may be put straight down at the end of its leg, or of a leg that goes on from there. */
function endings(walk: Walk, mayBegin: MayBegin): Option[] {
  return flat(
    lastOf(walk.open).map((end) => {
      const arrived = advance(walk, walk.open.length, end);
      const onward = beginnings(arrived, mayBegin)
        .filter(([id]) => id === end)
        .map(([, take]) => take())
        .filter(({ open }) => open.length > 0);
      return [
        [end, () => arrived] as Option,
        ...flat(onward.map((each) => endings(each, mayBegin))),
      ];
    }),
  );
}

function optionsOf(walk: Walk, mayBegin: MayBegin): Option[] {
  const { open, legs, extras } = walk;
  const tapsOn = (spot: Spot, take: (id: string) => Walk) =>
    spot.map((id): Option => [id, () => take(id)]);
  if (open[0])
    return [...tapsOn(open[0], (id) => advance(walk, 1, id)), ...endings(walk, mayBegin)];
  if (legs.length > 0) return beginnings(walk, mayBegin);
  return flat(
    extras.map((spot, i) => tapsOn(spot, () => ({ ...walk, extras: without(extras, i) }))),
  );
}

/** Each way in which the taps fit the route. */
export function walksAlong(route: Route, tapped: string[], mayBegin: MayBegin): Walk[] {
  let walks: Walk[] = [{ ...route, open: [], begun: [] }];
  for (const id of tapped) {
    const options = flat(walks.map((walk) => optionsOf(walk, mayBegin)));
    const taken = options.filter(([each]) => each === id).map(([, take]) => take());
    const restOf = ({ open, legs, extras }: Walk) => JSON.stringify([open, legs, extras]);
    walks = Array.from(new Map(taken.map((walk) => [restOf(walk), walk])).values());
  }
  return walks;
}

export const nextIds = (walks: Walk[], mayBegin: MayBegin): string[] =>
  Array.from(new Set(flat(walks.map((walk) => optionsOf(walk, mayBegin))).map(([id]) => id)));

export const isWhole = ({ open, legs, extras }: Walk): boolean =>
  open.length + legs.length + extras.length === 0;

/** A piece has been picked up, and has not moved yet. */
export const isCarrying = ({ open, begun }: Walk): boolean =>
  open.length > 0 && lastOf(begun).ids.length === 1;

/** The next tap picks another piece up. */
export const isBetweenLegs = ({ open, legs }: Walk): boolean =>
  open.length === 0 && legs.length > 0;
