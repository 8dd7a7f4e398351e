# yaml-language-server: $schema=.schemas/rules.schema.json
# A token's progress is -1 in the yard, 0 on its start square, 51 to 55 in its home column, and 56
# at home. Each player starts 13 squares after the one before. A move is a token's index.
x-lists:
  - &yard [-1, -1, -1, -1]

tasks:
  anyMove: {}
  furthest: { progress: most }
  enter: { action: enter }
  capture: { captured: { atLeast: 1 } }
  captureAnyway: { captured: { atLeast: 1 }, landing: track }
  captureMost: { captured: most }
  overtake: { pairsMet: { atLeast: 1 }, captured: 0 }
  shelter: { landing: safe }
  leastRisk: { risk: least }
  column: { landing: column }
  home: { landing: home }
  win: { result: win }

rules:
  - id: moving
    teaches: [players]
    laws:
      - { if: { action: advance }, then: { distance: roll } }
      - { if: { action: pass }, then: { choices: 0 } }
      - { compulsory: { not: { action: pass } } }
      - { if: { action: roll }, then: { seatsOn: 0 } }
      - { if: { not: { action: roll }, rollsAgain: false, endsGame: false }, then: { seatsOn: 1 } }
    examples:
      - board: { tokens: [[2, -1, -1, -1], *yard, [5, -1, -1, -1], *yard] }
        move: roll 4
        shows: { action: roll }
      - board: { tokens: [[2, -1, -1, -1], *yard, [5, -1, -1, -1], *yard], roll: 4 }
        move: 0
        shows: { action: advance }
    lesson:
      board: { tokens: [[3, 15, -1, -1], *yard, [5, -1, -1, -1], *yard], roll: 3 }
      task: anyMove
    practice:
      - id: theLeader
        board: { tokens: [[4, 42, 19, -1], *yard, [2, -1, -1, -1], *yard], roll: 2 }
        task: furthest

  - id: entering
    laws:
      - { if: { action: enter }, then: { roll: entryRoll, progress: 0 } }
      - { if: { action: roll, roll: entryRoll, sixes: { below: voidSix }, inYard: { atLeast: 1 } }, then: { choices: { atLeast: 1 } } }
    examples:
      - { board: { tokens: [*yard, *yard, *yard, *yard], roll: 6 }, move: 0, shows: enter }
    forbidden:
      - { board: { tokens: [[9, -1, -1, -1], *yard, *yard, *yard], roll: 5 }, move: 1, ban: yard }
    lesson:
      board: { tokens: [[10, 22, -1, -1], *yard, [6, -1, -1, -1], *yard], roll: 6 }
      task: enter
    practice:
      - id: theLastOneOut
        board: { tokens: [[30, 5, -1, 17], [1, -1, -1, -1], *yard, *yard], roll: 6 }
        task: enter

  - id: capturing
    teaches: [rollAfterCapture]
    laws:
      - { if: { landing: track }, then: { captured: opponentsMet } }
      - { always: { captured: { atMost: opponentsMet } } }
      - { if: { captured: { atLeast: 1 } }, then: { rollsAgain: true } }
    examples:
      - board: { tokens: [[12, -1, -1, -1], [3, -1, -1, -1], *yard, *yard], roll: 4 }
        move: 0
        shows: capture
    lesson:
      board: { tokens: [[2, 25, -1, -1], *yard, [2, -1, -1, -1], [19, -1, -1, -1]], roll: 3 }
      task: capture
    practice:
      - id: roundTheCorner
        board: { tokens: [[4, 16, 36, -1], [7, 28, -1, -1], [36, -1, -1, -1], *yard], roll: 5 }
        task: capture

  - id: sixes
    teaches: [thirdSix, rollAfterIdleSix]
    laws:
      - if: { roll: dieFaces, tokenNumber: { atLeast: 1 }, endsGame: false }
        then: { rollsAgain: true }
      - { if: { sixes: voidSix }, then: { choices: 0 } }
      - { if: { action: roll, sixes: voidSix }, then: { previous: { roll: dieFaces } } }
      - { if: { action: pass }, then: { rollsAgain: false } }
      - if: { roll: { below: dieFaces }, captured: 0, not: { landing: home } }
        then: { rollsAgain: false }
    examples:
      - board: { tokens: [[4, -1, -1, -1], *yard, *yard, *yard], roll: 6 }
        move: 0
        shows: { rollsAgain: true }
      - board: { tokens: [[16, -1, -1, -1], *yard, *yard, *yard], roll: 6, sixes: 2 }
        move: pass
        shows: { sixes: voidSix, rollsAgain: false }
      - board: { tokens: [[53, 56, 56, 56], *yard, *yard, *yard], roll: 6 }
        move: pass
        shows: { choices: 0, rollsAgain: false }
    lesson:
      board: { tokens: [[24, -1, -1, -1], *yard, *yard, [16, -1, -1, -1]], roll: 6 }
      steps:
        - { task: enter, reply: roll 3 }
        - { task: capture }
    practice:
      - id: sixAndShelter
        board: { tokens: [[10, 30, 56, 56], [3, -1, -1, -1], *yard, *yard], roll: 6 }
        steps:
          - { task: capture, reply: roll 5 }
          - { task: shelter }

  - id: pairs
    teaches: [blocks]
    laws:
      - { if: { landing: track, opponentsMet: { atLeast: 2 } }, then: { captured: opponentsMet } }
      - { if: { pairsMet: { atLeast: 1 }, action: advance }, then: { distance: roll } }
    examples:
      - board: { tokens: [[14, -1, -1, -1], [4, 4, -1, -1], *yard, *yard], roll: 5 }
        move: 0
        shows: overtake
      - board: { tokens: [[14, -1, -1, -1], [4, 4, -1, -1], *yard, *yard], roll: 3 }
        move: 0
        shows: { captured: 2 }
    lesson:
      board: { tokens: [[3, 28, -1, -1], [19, 19, -1, -1], *yard, [20, -1, -1, -1]], roll: 4 }
      task: captureMost
    practice:
      - id: walkPast
        board: { tokens: [[9, 27, 40, -1], *yard, [17, 17, 3, -1], *yard], roll: 5 }
        task: overtake

  - id: safety
    teaches: [safeSquares]
    laws:
      - { if: { landing: safe }, then: { captured: 0, tokenRisk: 0 } }
      - { if: { action: enter }, then: { landing: safe } }
      - { if: { landing: safe }, possible: { opponentsMet: { atLeast: 1 } } }
    examples:
      - board: { tokens: [[18, -1, -1, -1], [8, -1, -1, -1], *yard, *yard], roll: 3 }
        move: 0
        shows: { landing: safe, opponentsMet: 1 }
    lesson:
      board: { tokens: [[4, 28, -1, -1], *yard, *yard, [14, -1, -1, -1]], roll: 4 }
      task: shelter
    practice:
      - id: starOrPrey
        board: { tokens: [[19, 32, 42, -1], [8, -1, -1, -1], [8, 18, -1, -1], *yard], roll: 2 }
        task: capture

  - id: risk
    laws:
      - { always: { tokenRisk: { atMost: risk } } }
      - { if: { landing: column }, then: { tokenRisk: 0 } }
    examples:
      - board: { tokens: [[15, -1, -1, -1], [3, 5, -1, -1], *yard, *yard], roll: 4 }
        move: 0
        shows: { tokenRisk: { atLeast: 2 } }
    lesson:
      board: { tokens: [[2, 19, -1, -1], [2, -1, -1, -1], *yard, *yard], roll: 4 }
      task: leastRisk
    practice:
      - id: theWorseDanger
        board: { tokens: [[6, 19, 32, -1], [3, -1, -1, -1], [1, 3, -1, -1], *yard], roll: 5 }
        task: leastRisk

  - id: home
    teaches: [rollAfterHome]
    laws:
      - { if: { action: advance }, then: { roll: { atMost: needed } } }
      - { if: { action: advance, roll: needed }, then: { landing: home } }
      - { if: { landing: home }, then: { roll: needed } }
      - { if: { landing: home, endsGame: false }, then: { rollsAgain: true } }
      - { if: { landing: column }, then: { opponentsMet: 0 } }
    examples:
      - board: { tokens: [[49, 20, -1, -1], *yard, *yard, *yard], roll: 4 }
        move: 0
        shows: column
      - board: { tokens: [[53, 20, -1, -1], *yard, *yard, *yard], roll: 3 }
        move: 0
        shows: home
    forbidden:
      - { board: { tokens: [[54, 20, -1, -1], *yard, *yard, *yard], roll: 5 }, move: 0, ban: overshoot }
    lesson:
      board: { tokens: [[51, 54, 30, -1], *yard, [10, -1, -1, -1], *yard], roll: 2 }
      task: home
    practice:
      - id: intoTheColumn
        board: { tokens: [[44, 48, 55, 9], *yard, *yard, [3, -1, -1, -1]], roll: 4 }
        task: column

  - id: winning
    laws:
      - { if: { atHome: tokens }, then: { result: win } }
      - { if: { endsGame: true }, then: { atHome: tokens } }
    examples:
      - board: { tokens: [[56, 56, 56, 52], [56, 40, 12, -1], *yard, *yard], roll: 4 }
        move: 3
        shows: win
    lesson:
      board: { tokens: [[56, 51, 56, 56], [56, 56, 44, -1], *yard, *yard], roll: 5 }
      task: win
    practice:
      - id: twoToGo
        board: { tokens: [[56, 52, 55, 56], [56, 56, 56, 41], *yard, *yard], roll: 1 }
        steps:
          - { task: home, reply: roll 4 }
          - { task: win }
