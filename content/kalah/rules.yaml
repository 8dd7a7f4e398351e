# yaml-language-server: $schema=.schemas/rules.schema.json
# A board lists player 1's pits, their store, player 2's pits, and their store. A move is an index.
tasks:
  anyMove: {}
  extraTurn: { extraTurn: true }
  emptyPitCapture: { capture: emptyPit }
  winGame: { result: win }

rules:
  - id: board
    teaches: [pits, stones]
    laws:
      - { if: { endsGame: true, moverScore: { above: opponentScore } }, then: { result: win } }
      - { if: { endsGame: true, moverScore: { below: opponentScore } }, then: { result: loss } }
      - { if: { endsGame: true, moverScore: { atLeast: winningStones } }, then: { result: win } }
      - { if: { endsGame: true, moverScore: drawStones }, then: { result: draw } }
      - { always: { storeGain: { atLeast: captured } } }
    examples:
      - { board: start, move: 0, shows: anyMove }
    lesson: { board: start, task: anyMove }
    practice:
      - id: reachStore
        board: [1,1,5,0,0,0,9, 4,4,4,4,4,4,8]
        task: { storeGain: { atLeast: 1 } }

  - id: sowing
    teaches: [firstStoneStays, skipOpponentStore, evenCapture]
    laws:
      - { always: { distance: sown } }
      - { if: { passedStore: true }, then: { storeGain: { atLeast: 1 } } }
      - { never: { landing: opponentStore } }
      - { if: { endsGame: false }, then: { opponentGain: 0 } }
      - { if: { landing: opponentPit }, then: { capture: none, extraTurn: false } }
    examples:
      # Making an opponent's pit even captures nothing here.
      - board: [4,4,4,4,4,4,0, 4,4,3,4,4,4,1]
        move: 5
        shows: { landing: opponentPit, capture: none }
      - { board: [1,0,0,0,0,8,11, 3,3,3,3,3,3,10], move: 5, shows: { skippedStore: true } }
    lesson: { board: [4,4,1,4,4,4,1, 4,4,4,4,4,4,2], task: anyMove }
    practice:
      - { id: fullLap, board: [2,1,3,10,3,7,5, 2,2,2,2,2,2,5], task: { skippedStore: true } }

  - id: extraTurn
    teaches: [extraTurn]
    laws:
      - { if: { landing: ownStore, endsGame: false }, then: { extraTurn: true } }
      - { if: { extraTurn: true }, then: { landing: ownStore } }
    examples:
      - { board: start, move: 2, shows: extraTurn }
    lesson: { board: start, task: extraTurn }
    practice:
      - { id: countToStore, board: [5,5,3,2,4,3,1, 4,4,4,4,4,4,1], task: extraTurn }
      - id: twoTurns
        board: [3,2,2,3,1,3,5, 4,4,4,4,4,4,5]
        steps: [{ task: extraTurn }, { task: extraTurn }]

  - id: emptyPitCapture
    teaches: [emptyPitCapture]
    laws:
      - if: { landing: ownPit, landingCount: 1, facing: { atLeast: 1 } }
        then: { capture: emptyPit, captured: facing, storeGain: { atLeast: facing + 1 } }
      - { if: { landing: ownPit, landingCount: 1, facing: 0 }, then: { capture: none } }
      - { if: { capture: emptyPit }, then: { landing: ownPit, landingCount: 1 } }
    examples:
      - { board: [5,3,4,4,0,5,2, 4,6,4,4,3,2,2], move: 1, shows: emptyPitCapture }
      # Facing an empty pit, nothing is captured.
      - board: [1,0,0,0,0,1,20, 2,2,2,0,0,0,20]
        move: 0
        shows: { landingCount: 1, capture: none }
    lesson: { board: [5,3,4,4,0,5,2, 4,6,4,4,3,2,2], task: emptyPitCapture }
    practice:
      - { id: lookOpposite, board: [1,0,1,0,3,2,14, 3,2,4,2,0,3,13], task: emptyPitCapture }
      - { id: lapCapture, board: [0,2,3,1,9,9,6, 2,1,2,3,2,2,6], task: emptyPitCapture }

  - id: endOfGame
    teaches: [remainder]
    laws:
      - { if: { any: [{ moverRow: 0 }, { opponentRow: 0 }] }, then: { endsGame: true } }
      - { if: { endsGame: true }, then: { any: [{ moverRow: 0 }, { opponentRow: 0 }] } }
      - if: { moverRow: 0, opponentRow: { atLeast: 1 } }
        then: { sweptTo: opponent, opponentGain: opponentRow }
      - if: { opponentRow: 0, moverRow: { atLeast: 1 } }
        then: { sweptTo: mover, swept: moverRow, storeGain: { atLeast: moverRow } }
    examples:
      - { board: [1,0,0,2,0,3,18, 0,0,0,0,3,0,21], move: 0, shows: { endsGame: true } }
      - { board: [0,0,0,0,0,1,25, 2,1,0,0,1,0,18], move: 5, shows: { endsGame: true } }
    lesson: { board: [1,0,0,2,0,3,18, 0,0,0,0,3,0,21], task: winGame }
    practice:
      - { id: lastCapture, board: [1,4,0,1,0,4,17, 0,2,0,0,0,0,19], task: winGame }
