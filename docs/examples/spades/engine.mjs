import { fromBoardgameIo } from "./from-boardgame-io.mjs";
import * as rules from "./game.mjs";

const { bestIn, isSpade, rankOf, suitOf, worthOf } = rules;
const SIDES = ["self", "opponent", "partner", "opponent"];
const at = (zone, seat, kind, more) => ({ zone, ofPlayer: Number(seat) + 1, kind, ...more });

function facts({ before: { G }, after: { G: now }, move: action, args: [card], playerID: seat }) {
  const [hand, trick] = [G.hands[seat], rules.openTrick(G)];
  if (action === "bid") return { action, bid: card, overbid: card - rules.suggestBid(hand) };
  if (action !== "playCard") return { action };
  const follows = (each) => suitOf(each) === suitOf(trick[0] ?? "");
  const aheadAfter = (...cards) => SIDES[trick.length - bestIn([...trick, ...cards])];
  const alike = rules.playable(G, hand).filter((each) => aheadAfter(each) === aheadAfter(card));
  const rivals = trick.filter((each) => suitOf(each) === suitOf(card)).map(rankOf);
  return {
    action, suit: suitOf(card), rank: rankOf(card), toBeat: Math.max(0, ...rivals),
    place: trick.length + 1, follows: follows(card), canFollow: hand.some(follows),
    trumped: trick.some(isSpade), broken: G.broken, onlySpades: hand.every(isSpade),
    ahead: aheadAfter(card), wasAhead: trick[0] && aheadAfter(), cardsLeft: hand.length - 1,
    cheaper: alike.filter((each) => worthOf(each) < worthOf(card)).length,
    bid: G.bids[seat], partnerBid: G.bids[(Number(seat) + 2) % 4], dealsLeft: now.dealsLeft,
    tricks: now.tricks[seat], won: now.tricks[seat] > G.tricks[seat],
    needs: rules.tricksNeeded(now, seat), bags: now.bags[seat % 2], oldBags: G.bags[seat % 2],
  };
}

const getPieces = ({ G }) => [
  ...G.hands.flatMap((hand, seat) => hand.map((card) => at("hand", seat, card ?? "back"))),
  ...G.trick.map((card, place) => at("trick", (G.leader + place) % 4, card)),
  ...G.bids.flatMap((n, seat) => (n === null ? [] : at("bid", seat, "chip", { numeral: n }))),
  ...G.tricks.map((count, seat) => at("won", seat, "back", { count })),
];
const getForbiddenMoves = ({ G, ctx, playerID: seat }) =>
  (ctx.phase === "playing" ? G.hands[seat] : []).flatMap((card, _, hand) => {
    const ban = rules.faultOf(G, hand, card);
    return ban ? { move: "playCard", args: [card], ban, cell: at("hand", seat, card) } : [];
  });
const getScore = ({ G }) => [...G.scores, ...G.scores];
export default fromBoardgameIo(rules.Spades, { facts, getPieces, getForbiddenMoves, getScore });
