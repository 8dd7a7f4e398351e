# yaml-language-server: $schema=.schemas/rules.schema.json
# A board is boardgame.io's `G` and `ctx`. Lists go South, West, North, East, and South moves.
# `trick` is in the order of play, starting with the card of the seat `leader`.
x-late: &late  # late in a deal, with South the last to play
  { bids: [3, 3, 3, 3], tricks: [2, 3, 3, 2], leader: 1, broken: true, dealer: 3,
    scores: [0, 0], bags: [0, 0], dealsLeft: 3 }
x-last: &last  # the last card of a deal
  { <<: *late, hands: [[KH], [], [], []], trick: [9H, 4H, JH] }
x-fresh: &fresh { <<: *late, tricks: [0, 0, 0, 0], trick: [], leader: 0, broken: false }
x-unbid: &unbid { <<: *fresh, bids: [null, null, null, null] }
x-hands:
  - &strong [4D, 9D, KD, 3C, 7C, 5H, 8H, AH, 6S, 9S, 10S, JS, AS]
  - &plain [2D, 7D, QD, 5C, 9C, JC, AC, 3H, 10H, QH, 4S, 8S, KS]
  - &kings [3D, 8D, 10D, AD, 2C, 8C, KC, 2H, 6H, 9H, KH, 5S, QS]
  - &weak [5D, 6D, JD, 4C, 6C, 10C, QC, 4H, 7H, JH, 2S, 3S, 7S]
x-playing: &playing { phase: playing }
x-bidding: &bidding { phase: bidding }
x-ends: &ends { place: 4, cardsLeft: 0 }
x-plain-end: &plainEnd { <<: *ends, bid: { atLeast: 1 }, partnerBid: { atLeast: 1 } }

tasks:
  take: { won: true }
  leadHigh: { place: 1, rank: most }
  leave: { ahead: partner }
  count: { action: bid, overbid: 0 }
  make: { won: true, needs: 0 }
  noBag: { ahead: opponent, needs: 0 }
  duck: { bid: 0, won: false }
  win: { result: win }

rules:
  - id: tricks
    laws:
      - { if: { follows: true, trumped: false, rank: { above: toBeat } }, then: { ahead: self } }
      - { if: { rank: { below: toBeat } }, then: { not: { ahead: self } } }
      - { if: { place: 4, ahead: self }, then: { won: true } }
      - { if: { won: true }, then: { place: 4, ahead: self } }
      - { if: { won: true, cardsLeft: { atLeast: 1 } }, then: { playsAgain: true } }
    examples:
      - board:
          G: { <<: *late, hands: [[5H, 8H, KH], [6D, 2C], [9C, 3H], [8D, 7C]], trick: [7H, 4H, QH] }
          ctx: *playing
        move: playCard KH
        shows: take
    lesson:
      board:
        G: { <<: *late, hands: [[3D, 10D, QD], [5C, 8H], [2D, JC], [6C, 9H]], trick: [9D, 4D, JD] }
        ctx: *playing
      task: take

  - id: following
    laws:
      - { compulsory: { follows: true } }
      - { if: { canFollow: true }, then: { follows: true } }
      - { if: { place: { above: 1 }, follows: false, not: { suit: S } }, then: { not: { ahead: self } } }
    examples:
      - board:
          G: { <<: *late, hands: [[AD, 4H, 9H], [6D, 2C], [9D, 3H], [8D, 7C]], trick: [8C, 5C, 10C] }
          ctx: *playing
        move: playCard AD
        shows: { canFollow: false, ahead: opponent }
    forbidden:
      - board:
          G: { <<: *late, hands: [[AD, 3C, 9H], [6D, 2C], [9D, 3H], [8D, 7C]], trick: [8C, 5C, 10C] }
          ctx: *playing
        move: playCard AD
        ban: follow
    lesson:
      board:
        G: { <<: *late, hands: [[5C, QC, AH], [7D, 2H], [4D, 6H], [9D, 10H]], trick: [8C, 3C, JC] }
        ctx: *playing
      task: take
    practice:
      - id: strayAce
        board:
          G: { <<: *late, hands: [[4C, 8C, 10C], [7D, 2H], [4D, 6H], [9D, JH]], trick: [6C, AH, 9C] }
          ctx: *playing
        task: take

  - id: trumps
    laws:
      - { if: { suit: S, trumped: false }, then: { ahead: self } }
      - { if: { suit: S, rank: { above: toBeat } }, then: { ahead: self } }
      - { if: { trumped: true, not: { suit: S } }, then: { not: { ahead: self } } }
      - { if: { place: { above: 1 }, canFollow: false }, optional: { suit: S } }
    examples:
      - board:
          G: { <<: *late, hands: [[7D, 9D, 2S], [6D, 2C], [9C, 3H], [8D, 7C]], trick: [AH, 4H, QH] }
          ctx: *playing
        move: playCard 2S
        shows: { won: true, follows: false }
    lesson:
      board:
        G: { <<: *late, hands: [[KC, AH, 3S], [5C, 8H], [2D, JC], [6C, 9H]], trick: [KD, 5D, AD] }
        ctx: *playing
      task: take
    practice:
      - id: overtrump
        board:
          G: { <<: *late, hands: [[AC, 5S, 10S], [5C, 8H], [2D, JC], [6D, 9C]], trick: [QH, 2H, 8S] }
          ctx: *playing
        task: take

  - id: breaking
    laws:
      - { if: { place: 1, suit: S, broken: false }, then: { onlySpades: true } }
      - { if: { action: playCard, previous: { suit: S } }, then: { broken: true } }
      - { if: { place: 1, broken: true }, optional: { suit: S } }
    examples:
      # South has just trumped a heart, and may now lead a spade.
      - board:
          G:
            <<: *late
            hands: [[7D, 9D, KS], [6D, 2C, 5S], [9C, 3H, 4S], [8D, 7C, 9S]]
            trick: [AH, 4H, QH, 2S]
          ctx: *playing
        move: playCard KS
        shows: { place: 1, suit: S, broken: true }
      - board:
          G:
            <<: *late
            hands: [[2S, 6S, 9S, KS], [6D, 3S, 7S, JS], [9C, 4S, 8S, QS], [7C, 5S, 10S, AS]]
            trick: [9H, 4H, QH, AH]
            tricks: [3, 2, 2, 2]
            broken: false
          ctx: *playing
        move: playCard 2S
        shows: { place: 1, suit: S, broken: false }
    forbidden:
      - board: { G: { <<: *fresh, hands: [*plain, *kings, *weak, *strong] }, ctx: *playing }
        move: playCard KS
        ban: unbroken
    lesson:
      board: { G: { <<: *fresh, hands: [*strong, *plain, *kings, *weak] }, ctx: *playing }
      task: leadHigh

  - id: partners
    laws:
      - { if: { place: 3, wasAhead: partner }, optional: { ahead: partner } }
      - { if: { place: 4, ahead: partner }, then: { won: false } }
    examples:
      - board:
          G: { <<: *late, hands: [[4D, AD, 8C], [6H, 2C], [9C, 3H], [8D, 7C]], trick: [7D, KD, 9D] }
          ctx: *playing
        move: playCard 4D
        shows: leave
    lesson:
      board:
        G: { <<: *late, hands: [[3H, KH, AH], [5C, 8H], [2D, JC], [6C, 7H]], trick: [6H, QH, 9H] }
        ctx: *playing
      task: leave
    practice:
      - id: saveTrumps
        board:
          G: { <<: *late, hands: [[4D, 2S, 7S], [5D, 8H], [2D, 9C], [6C, 7H]], trick: [5C, AC, JC] }
          ctx: *playing
        task: leave

  - id: bidding
    laws:
      - { if: { previous: { action: shuffle } }, then: { action: bid } }
      - { if: { action: playCard }, then: { earlier: { action: bid } } }
      - { if: { action: bid }, optional: { overbid: 0 } }
    examples:
      - board: { G: { <<: *unbid, hands: [*plain, *kings, *weak, *strong] }, ctx: *bidding }
        move: bid 2
        shows: count
    lesson:
      board: { G: { <<: *unbid, hands: [*kings, *weak, *strong, *plain] }, ctx: *bidding }
      task: count
    practice:
      - id: longSpades
        board: { G: { <<: *unbid, hands: [*strong, *plain, *kings, *weak] }, ctx: *bidding }
        task: count

  - id: contract
    laws:
      - { if: { not: *ends }, then: { scoreGain: 0 } }
      - { if: { <<: *plainEnd, needs: 0 }, then: { scoreGain: { above: 0, multipleOf: 10 } } }
      - { if: { <<: *plainEnd, needs: { above: 0 } }, then: { scoreGain: { below: 0, multipleOf: 10 } } }
      - { if: { <<: *ends, bid: 3, partnerBid: 3, needs: 0 }, then: { scoreGain: 60 } }
      - { if: { <<: *ends, bid: 3, partnerBid: 3, needs: { above: 0 } }, then: { scoreGain: -60 } }
    examples:
      - board: { G: { <<: *last, tricks: [2, 4, 3, 3] }, ctx: *playing }
        move: playCard KH
        shows: { needs: 0, scoreGain: 60 }
      - board: { G: { <<: *last, tricks: [2, 4, 3, 3], hands: [[5H], [], [], []] }, ctx: *playing }
        move: playCard 5H
        shows: { needs: 1, scoreGain: -60 }
    lesson:
      board:
        G: { <<: *late, hands: [[9C, 4S], [JC], [2D], [7S]], trick: [10H, 3H, KH], tricks: [1, 3, 4, 3] }
        ctx: *playing
      task: make

  - id: bags
    laws:
      - if: { <<: *plainEnd, needs: -1, oldBags: { below: 9 } }
        then: { bags: oldBags + 1 }
      - if: { <<: *ends, bid: 3, partnerBid: 3, needs: -1, oldBags: { below: 9 } }
        then: { scoreGain: 61 }
      - if: { <<: *ends, bid: 3, partnerBid: 3, needs: -1, oldBags: 9 }
        then: { scoreGain: -39, bags: 0 }
    examples:
      - board: { G: { <<: *last, tricks: [3, 3, 3, 3] }, ctx: *playing }
        move: playCard KH
        shows: { bags: 1, scoreGain: 61 }
      - board:
          G: { <<: *last, tricks: [3, 3, 3, 3], scores: [129, 110], bags: [9, 0], dealsLeft: 2 }
          ctx: *playing
        move: playCard KH
        shows: { bags: 0, scoreGain: -39 }
    lesson:
      board:
        G:
          <<: *late
          hands: [[6D, QD, AD], [5C, 8H], [2D, JC], [6C, 9H]]
          trick: [10D, 4D, 7D]
          tricks: [3, 2, 3, 2]
        ctx: *playing
      task: noBag

  - id: nil
    laws:
      - { if: { <<: *ends, bid: 0, tricks: 0, partnerBid: 4, needs: 0 }, then: { scoreGain: 140 } }
      - if: { <<: *ends, bid: 0, tricks: 1, partnerBid: 4, needs: 0, oldBags: { below: 9 } }
        then: { scoreGain: -59, bags: oldBags + 1 }
    examples:
      - board:
          G: { <<: *last, bids: [0, 4, 4, 4], tricks: [0, 4, 4, 4], hands: [[5H], [], [], []] }
          ctx: *playing
        move: playCard 5H
        shows: { tricks: 0, scoreGain: 140 }
      - board: { G: { <<: *last, bids: [0, 4, 4, 4], tricks: [0, 4, 4, 4] }, ctx: *playing }
        move: playCard KH
        shows: { tricks: 1, scoreGain: -59 }
    lesson:
      board:
        G:
          <<: *late
          hands: [[7C, 10C, QC], [5D, 8H], [2D, JH], [6D, 9H]]
          trick: [5C, 9C, 3C]
          bids: [0, 4, 4, 4]
          tricks: [0, 4, 3, 3]
        ctx: *playing
      task: duck
    practice:
      - id: cover
        board:
          G:
            <<: *late
            hands: [[2H, 5H, JH], [5D, 8C], [2D, 3C], [6D, 9C]]
            trick: [4H, 8H, 6H]
            bids: [4, 4, 0, 4]
            tricks: [3, 4, 0, 3]
          ctx: *playing
        task: { partnerBid: 0, won: true }

  - id: winning
    teaches: [deals]
    laws:
      - { if: { endsGame: true }, then: { <<: *ends, dealsLeft: 0 } }
      - { if: { <<: *ends, dealsLeft: 0 }, then: { endsGame: true } }
      - { if: { endsGame: true, lead: { above: 0 } }, then: { result: win } }
      - { if: { result: win }, then: { lead: { above: 0 } } }
      - { if: { endsGame: true, not: { result: draw } }, then: { not: { lead: 0 } } }
    examples:
      - board:
          G: { <<: *last, tricks: [2, 4, 3, 3], scores: [112, 101], bags: [2, 1], dealsLeft: 1 }
          ctx: *playing
        move: playCard KH
        shows: win
    lesson:
      board:
        G:
          <<: *late
          hands: [[4S, KS], [QS], [2D], [7C]]
          trick: [AS, 3S, 5S]
          tricks: [2, 3, 3, 3]
          scores: [112, 101]
          bags: [2, 1]
          dealsLeft: 1
        ctx: *playing
      task: win
      within: 2
