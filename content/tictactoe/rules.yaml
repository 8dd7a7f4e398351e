# yaml-language-server: $schema=.schemas/rules.schema.json
# A board is its three rows from the top. A move is an index from 0 to 8.
tasks:
  anyMove: {}
  win: { result: win }
  block: { blocks: true }
  fork: { fork: true, opponentThreats: 0 }
  draw: { result: draw }

rules:
  - id: board
    laws:
      - { always: { emptyCells: { below: cells } } }
      - { if: { emptyCells: { multipleOf: 2 } }, then: { mark: x } }
      - { if: { mark: x }, then: { emptyCells: { multipleOf: 2 } } }
    examples:
      - { board: start, move: 4, shows: anyMove }
    lesson: { board: start, task: anyMove }

  - id: winning
    laws:
      - { if: { inLine: lineLength }, then: { result: win } }
      - { if: { result: win }, then: { inLine: lineLength } }
      - { never: { result: loss } }
    examples:
      - { board: xx./oo./..., move: 2, shows: win }
    lesson: { board: xo./ox./..., task: win }
    practice:
      - { id: cornerToCorner, board: .ox/..o/x.., task: win }

  - id: blocking
    laws:
      - { if: { threatsFaced: 1, blocks: true }, then: { opponentThreats: 0 } }
      - if: { threatsFaced: { atLeast: 1 }, blocks: false, endsGame: false }
        then: { opponentThreats: { atLeast: 1 } }
    examples:
      - { board: x../oo./..x, move: 5, shows: block }
    lesson: { board: xo./.o./..x, task: block }
    practice:
      - { id: findTheLine, board: o.x/x../..o, task: block }
      - { id: winFirst, board: o.x/o../..x, task: win }

  - id: forking
    laws:
      - { if: { threats: { atLeast: forkThreats } }, then: { fork: true } }
      - { if: { fork: true }, then: { threats: { atLeast: forkThreats } } }
      - if: { threatsFaced: { atLeast: forkThreats }, endsGame: false }
        then: { opponentThreats: { atLeast: 1 } }
    examples:
      - { board: xo./.x./..o, move: 6, shows: fork }
    lesson: { board: x../.o./o.x, task: fork }
    practice:
      - { id: blockAndFork, board: ..x/xo./..o, task: fork }
      - { id: winByFork, board: o../.x./.ox, task: win, within: 2 }

  - id: draw
    laws:
      - { if: { emptyCells: 0, inLine: { below: lineLength } }, then: { result: draw } }
      - { if: { result: draw }, then: { emptyCells: 0 } }
    examples:
      - { board: xox/xoo/ox., move: 8, shows: draw }
    lesson: { board: xox/.ox/oxo, task: draw }
    practice:
      - { id: holdTheDraw, board: x../.../..., task: { perfectPlay: draw } }
