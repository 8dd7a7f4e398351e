# A board lists player 1's pits, their store, player 2's pits, and their store. A move is an index.
tasks:
  anyMove: {}
  extraTurn: { extraTurn: true }
  emptyPitCapture: { capture: emptyPit }
  winGame: { result: win }

rules:
  - id: board
    teaches: [pits, stones]
    examples:
      - { board: start, move: 0, shows: anyMove }
    lesson: { board: start, task: anyMove }

  - id: sowing
    teaches: [firstStoneStays, skipOpponentStore, evenCapture]
    examples:
      # Making an opponent's pit even captures nothing here.
      - board: [4,4,4,4,4,4,0, 4,4,3,4,4,4,1]
        move: 5
        shows: { landing: opponentPit, capture: none }
      - { board: [1,0,0,0,0,8,11, 3,3,3,3,3,3,10], move: 5, shows: { skippedStore: true } }
    lesson: { board: [4,4,1,4,4,4,1, 4,4,4,4,4,4,2], task: anyMove }

  - id: extraTurn
    teaches: [extraTurn]
    examples:
      - { board: start, move: 2, shows: extraTurn }
    lesson: { board: start, task: extraTurn }

  - id: emptyPitCapture
    teaches: [emptyPitCapture]
    examples:
      - { board: [5,3,4,4,0,5,2, 4,6,4,4,3,2,2], move: 1, shows: emptyPitCapture }
      # Facing an empty pit, nothing is captured.
      - board: [1,0,0,0,0,1,20, 2,2,2,0,0,0,20]
        move: 0
        shows: { landingCount: 1, capture: none }
    lesson: { board: [5,3,4,4,0,5,2, 4,6,4,4,3,2,2], task: emptyPitCapture }

  - id: endOfGame
    teaches: [remainder]
    examples:
      - { board: [1,0,0,2,0,3,18, 0,0,0,0,3,0,21], move: 0, shows: { endsGame: true } }
      - { board: [0,0,0,0,0,1,25, 2,1,0,0,1,0,18], move: 5, shows: { endsGame: true } }
    lesson: { board: [1,0,0,2,0,3,18, 0,0,0,0,3,0,21], task: winGame }
