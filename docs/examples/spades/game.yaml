# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: spades
engine: { module: engine.mjs }
languages: [en, tr]
players: 4
teams: [[1, 3], [2, 4]]
chance: true
secrets: [overbid, canFollow, onlySpades, cheaper]
options: { deals: 3 }  # the game's `setupData`. A deal takes under two minutes
lawMoves: 1500
facts:
  action: [deal, shuffle, bid, playCard]
  bid: &tricks { from: 0, to: 13, optional: true }  # the mover's bid, where 0 is nil
  overbid: { from: -13, to: 13, optional: true }    # the bid, less a beginner's count of the hand
  # The other facts describe a card that is played.
  suit: [none, C, D, H, S]
  rank: &rank { from: 0, to: 14, optional: true }   # a jack is 11, and an ace is 14
  toBeat: *rank                                     # the best rank of this suit in the trick so far
  place: { from: 0, to: 4, optional: true }         # 1 for the lead
  follows: &flag { type: flag, optional: true }
  canFollow: *flag
  trumped: *flag                                    # the trick already has a spade
  broken: *flag                                     # a spade was played earlier in this deal
  onlySpades: *flag
  ahead: [none, self, partner, opponent]            # whose card is now winning the trick
  wasAhead: [none, partner, opponent]
  cheaper: *tricks                                  # weaker legal cards with the same `ahead`
  cardsLeft: *tricks
  partnerBid: *tricks
  won: *flag                                        # the card ends a trick, and takes it
  tricks: *tricks                                   # the mover's own tricks afterwards
  needs: { from: -13, to: 26, optional: true }      # tricks that the side still lacks afterwards
  oldBags: &bags { from: 0, to: 9, optional: true }
  bags: *bags
  dealsLeft: { from: 0, to: 99, optional: true }
measured: [scoreGain, lead, playsAgain]
bans: [follow, unbroken]
explanations:
  Deal: { action: deal }
  Bid: { action: bid }
  Card: { action: playCard }
  Break: { suit: S, broken: false }
  Trick: { place: 4 }
  Score: { place: 4, cardsLeft: 0 }
  End: { endsGame: true }
# The best hint comes first. The Easy bot plays a move with the best hint that it has.
hints:
  Bid: { action: bid, overbid: 0 }
  Duck: { bid: 0, any: [{ ahead: opponent }, { ahead: partner }, { place: 1, cheaper: 0 }] }
  Cover: { partnerBid: 0, wasAhead: partner, ahead: self, cheaper: 0 }
  Leave: { wasAhead: partner, ahead: partner, cheaper: 0 }
  Avoid: { ahead: opponent, needs: { atMost: 0 }, partnerBid: { atLeast: 1 }, cheaper: 0 }
  Ace: { bid: { atLeast: 1 }, rank: 14, ahead: self, place: { atMost: 3 }, not: { wasAhead: partner } }
  Beat: { bid: { atLeast: 1 }, wasAhead: opponent, ahead: self, cheaper: 0 }
  Low: { cheaper: 0, any: [{ place: 1 }, { ahead: opponent }] }
ignore:
  # The laws pin the points. The other numbers are cards, and the count of a hand.
  - code: literal-number
    in: [contract, bags, nil, bidding, LessonMissCount, LessonTextLongSpades, MoveName]
  # Each board holds its own `dealsLeft`, so the option changes only the start of a game.
  - { code: unshown-option, in: winning }
