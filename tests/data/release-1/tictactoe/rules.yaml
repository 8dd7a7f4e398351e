# A board is its three rows from the top. A move is an index from 0 to 8.
tasks:
  anyMove: {}
  win: { result: win }
  block: { blocks: true }
  fork: { fork: true, opponentThreats: 0 }
  draw: { result: draw }

rules:
  - id: board
    examples:
      - { board: start, move: 4, shows: anyMove }
    lesson: { board: start, task: anyMove }

  - id: winning
    examples:
      - { board: xx./oo./..., move: 2, shows: win }
    lesson: { board: xo./ox./..., task: win }

  - id: blocking
    examples:
      - { board: x../oo./..x, move: 5, shows: block }
    lesson: { board: xo./.o./..x, task: block }

  - id: forking
    examples:
      - { board: xo./.x./..o, move: 6, shows: fork }
    lesson: { board: x../.o./o.x, task: fork }

  - id: draw
    examples:
      - { board: xox/xoo/ox., move: 8, shows: draw }
    lesson: { board: xox/.ox/oxo, task: draw }
