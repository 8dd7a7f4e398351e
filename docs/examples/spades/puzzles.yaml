# yaml-language-server: $schema=.schemas/puzzles.schema.json
- id: cheapTrump
  board:
    G: &table
      hands: [[AD, 4S, 9S, QS], [5D, 8D, 6H], [2D, JC, 7H], [6D, 9H, JS]]
      trick: [KC, 3C, 7S]
      leader: 1
      bids: [3, 3, 3, 3]
      tricks: [1, 3, 3, 2]
      broken: true
      dealer: 3
      scores: [0, 0]
      bags: [0, 0]
      dealsLeft: 3
    ctx: { phase: playing }
  task: { won: true, cheaper: 0 }

- id: keepTheNil
  board:
    G:
      <<: *table
      hands: [[2H, 10H], [6H], [4D], [3H]]
      trick: [KH, 5H, 8H]
      bids: [0, 4, 4, 3]
      tricks: [0, 4, 4, 3]
    ctx: { phase: playing }
  task: { bid: 0, cardsLeft: 0, tricks: 0 }
  within: 2

- id: lastBag
  board:
    G:
      <<: *table
      hands: [[AD, 2H], [8D], [4D], [6D]]
      trick: [QC, 5C, 9C]
      tricks: [3, 3, 3, 2]
      scores: [129, 110]
      bags: [9, 0]
      dealsLeft: 2
    ctx: { phase: playing }
  task: { cardsLeft: 0, bags: 9 }
  within: 2
