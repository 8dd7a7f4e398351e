# yaml-language-server: $schema=.schemas/rules.schema.json
# A board lists player 1's pits, their store, player 2's pits, and their store. A move is an index.
tasks:
  anyMove: {}
  extraTurn: { extraTurn: true }
  evenCapture: { capture: even }
  emptyPitCapture: { capture: emptyPit }
  endGame: { endsGame: true }
  # For the puzzles.
  # As in the rule, the stone that lands in the empty pit counts. The fact `captured` leaves it out.
  bigCapture:
    any: [{ captured: { atLeast: 6 } }, { captured: { atLeast: 5 }, capture: emptyPit }]
  win: { result: win }
  keepWinning: { perfectPlay: win }
  best: { best: true }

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
        board: [2,3,2,5,0,0,6, 4,4,4,4,4,4,6]
        task: { storeGain: { atLeast: 1 } }

  - id: sowing
    teaches: [firstStoneStays, skipOpponentStore]
    laws:
      - { if: { sown: { atLeast: 2 } }, then: { distance: sown - 1 } }
      - { if: { sown: 1 }, then: { distance: 1 } }
      - { if: { passedStore: true }, then: { storeGain: { atLeast: 1 } } }
      - { never: { landing: opponentStore } }
      - { if: { endsGame: false }, then: { opponentGain: 0 } }
    examples:
      # The first stone stays, a lone stone steps on, and the other store is skipped.
      - { board: start, move: 1, shows: { landing: ownPit } }
      - { board: [4,4,1,4,4,4,1, 4,4,4,4,4,4,2], move: 2, shows: { sown: 1 } }
      - { board: [1,0,0,0,0,9,10, 3,3,3,3,3,3,10], move: 5, shows: { skippedStore: true } }
    lesson: { board: [4,4,1,4,4,4,1, 4,4,4,4,4,4,2], task: anyMove }
    practice:
      - { id: firstStays, board: [3,7,5,4,0,0,2, 4,4,4,4,4,4,3], task: { landing: opponentPit } }
      - { id: fullLap, board: [2,1,3,11,3,8,4, 2,2,2,2,2,2,4], task: { skippedStore: true } }
      - { id: loneStone, board: [2,3,0,4,1,2,6, 4,4,4,4,4,4,6], task: { sown: 1 } }

  - id: extraTurn
    teaches: [extraTurn]
    laws:
      - { if: { landing: ownStore, endsGame: false }, then: { extraTurn: true } }
      - { if: { extraTurn: true }, then: { landing: ownStore } }
    examples:
      - { board: start, move: 3, shows: extraTurn }
    lesson: { board: start, task: extraTurn }
    practice:
      - { id: countToStore, board: [5,2,5,3,4,3,1, 4,4,4,4,4,4,1], task: extraTurn }
      - { id: loneToStore, board: [2,4,3,3,4,1,4, 4,4,4,4,4,4,3], task: extraTurn }
      - { id: longLap, board: [3,2,3,2,16,3,3, 2,2,2,2,2,2,4], task: extraTurn }
      - id: twoTurns
        board: [3,2,3,4,2,3,4, 4,4,4,4,4,4,3]
        steps: [{ task: extraTurn }, { task: extraTurn }]

  - id: evenCapture
    teaches: [evenCapture]
    laws:
      - if: { landing: opponentPit, landingCount: { multipleOf: 2 } }
        then: { capture: even, captured: { equals: landingCount } }
      - if: { landing: opponentPit, not: { landingCount: { multipleOf: 2 } } }
        then: { capture: none }
      - { never: { capture: even, landing: ownPit } }
    examples:
      - { board: [4,4,4,4,4,4,0, 4,3,4,4,4,4,1], move: 5, shows: evenCapture }
    lesson: { board: [4,4,4,4,4,4,0, 4,3,4,4,4,4,1], task: evenCapture }
    practice:
      - { id: whichIsEven, board: [3,2,6,6,6,0,3, 4,5,2,3,3,2,3], task: evenCapture }
      - id: oddCount
        board: [0,0,6,6,6,6,5, 2,3,1,5,2,2,4]
        task: { landing: opponentPit, capture: none }

  - id: emptyPitCapture
    teaches: [emptyPitCapture]
    laws:
      - if: { landing: ownPit, landingCount: 1, facing: { atLeast: 1 } }
        then: { capture: emptyPit, captured: facing, storeGain: { atLeast: facing + 1 } }
      - { if: { landing: ownPit, landingCount: 1, facing: 0 }, then: { capture: none } }
      - { if: { capture: emptyPit }, then: { landing: ownPit, landingCount: 1 } }
    examples:
      - { board: [2,0,4,4,4,4,3, 4,4,4,4,5,4,2], move: 0, shows: emptyPitCapture }
      # Facing an empty pit, nothing is captured.
      - board: [1,0,0,0,0,1,20, 2,2,2,0,0,0,20]
        move: 0
        shows: { landingCount: 1, capture: none }
    lesson: { board: [2,0,4,4,4,4,3, 4,4,4,4,5,4,2], task: emptyPitCapture }
    practice:
      - { id: lookOpposite, board: [2,0,1,0,2,3,13, 3,2,4,2,0,3,13], task: emptyPitCapture }
      - { id: lapCapture, board: [0,2,3,1,10,10,5, 2,1,2,3,2,2,5], task: emptyPitCapture }

  - id: endOfGame
    teaches: [remainder]
    laws:
      - { if: { any: [{ moverRow: 0 }, { opponentRow: 0 }] }, then: { endsGame: true } }
      - { if: { endsGame: true }, then: { any: [{ moverRow: 0 }, { opponentRow: 0 }] } }
      - if: { moverRow: 0, opponentRow: { atLeast: 1 } }
        then: { sweptTo: mover, swept: opponentRow, storeGain: { atLeast: opponentRow } }
      - if: { opponentRow: 0, moverRow: { atLeast: 1 } }
        then: { sweptTo: opponent, opponentGain: moverRow }
    examples:
      - { board: [0,0,0,0,0,1,20, 2,3,1,0,2,1,18], move: 5, shows: endGame }
      # A capture that empties the opponent's row hands them the rest.
      - { board: [5,0,0,0,0,3,20, 1,0,0,0,0,0,19], move: 5, shows: endGame }
    lesson: { board: [0,0,0,0,0,1,20, 2,3,1,0,2,1,18], task: endGame }
    practice:
      - { id: emptyFirst, board: [0,0,0,0,1,1,14, 2,1,3,0,2,2,22], task: win, within: 2 }
      - id: safeCapture
        board: [3,2,0,1,0,4,19, 0,1,0,0,0,0,18]
        task: { endsGame: false, captured: { atLeast: 1 } }
      - { id: losingEnd, board: [1,0,2,4,3,2,18, 0,0,0,0,3,0,15], task: { result: loss } }
      - { id: lastWord, board: [0,0,0,1,0,2,22, 0,1,0,0,0,1,21], task: win, within: 2 }

  - id: clock
    teaches: [clockSeconds]
