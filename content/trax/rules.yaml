# yaml-language-server: $schema=.schemas/rules.schema.json
# A board is the moves that led to it. Single quotes keep the `@` and the `\`.
tasks:
  anyMove: {}
  force: { forced: { atLeast: 1 } }
  loop: { loop: mover }
  line: { line: mover }
  avoidCave: { avoidsCave: true }
  stopAttack: { stopsThreat: true }
  win: { result: win }

rules:
  - id: tiles
    laws:
      - { if: { span: 1 }, then: { colour: white } }
      - { if: { span: { above: 1 } }, then: { touches: { atLeast: 1 } } }
      - { always: { clashes: 0 } }
    examples:
      - { board: '@0+ B1/', move: 'C1+', shows: { shape: straight, forced: 0 } }
    lesson: { board: '@0+ B1/', task: anyMove }
    practice:
      - id: touchTwo
        board: '@0+ B1+ A2/ C1+'
        task: { touches: { atLeast: 2 }, underThreat: false }

  - id: forcedPlay
    laws:
      - { always: { openTracks: { below: forcingTracks } } }
    examples:
      - { board: '@0+ B1+', move: 'A2\', shows: force }
      - { board: '@0+ A2/ @1/ B0/ B0/ B0/', move: 'C4\', shows: { forced: { atLeast: 2 } } }
    lesson: { board: '@0+ B1+ C1/ D1+', task: force }
    practice:
      - { id: chain, board: '@0+ B1+ B2/ B0/', task: { forced: { atLeast: 2 } } }

  - id: loops
    laws:
      - { if: { any: [{ loop: mover }, { loop: both }] }, then: { result: win } }
      - { if: { loop: opponent, line: none }, then: { result: loss } }
      - if: { loop: opponent, any: [{ line: none }, { line: opponent }] }
        then: { result: loss }
    examples:
      - { board: '@0/ A0\', move: '@1/', shows: loop }
      - { board: '@0/ B1\', move: 'A2\', shows: { loop: opponent, result: loss } }
    lesson: { board: '@0/ A2+ B2+ A0\', task: loop }
    practice:
      - { id: findTheLoop, board: '@0+ A0/ A3\ @3\', task: loop }
      - { id: loopByForce, board: '@0+ B1\ B0+ B0/ @3+ B4+', task: loop }

  - id: lines
    teaches: [variant]
    laws:
      - { if: { any: [{ line: mover }, { line: both }] }, then: { result: win } }
      - { if: { not: { line: none } }, then: { crossing: { atLeast: lineLength } } }
      - { never: { crossing: { atLeast: lineLength }, line: none } }
      - { if: { loop: none, line: none }, then: { any: [{ result: none }, { result: draw }] } }
    examples:
      - { board: '@0/ @1+ @1+ C0/ D1+ E1+ F1+ G1+', move: 'H1+', shows: line }
      # One row short.
      - board: '@0+ A2+ A3+ A4+ A5+ A6+'
        move: 'A7+'
        shows: { crossing: lineLength - 1, line: none }
    lesson: { board: '@0/ @1+ @1+ C0/ D1+ E1+ F1+ G1+ F0+ H2\', task: line }
    practice:
      - { id: lastColumn, board: '@0/ @1+ @1+ @1+ @1+ E0/ F1+ G1+', task: line }

  - id: caves
    laws:
      - { never: { openTracks: { atLeast: caveTracks } } }
      - { if: { avoidsCave: true }, then: { clashes: 0 } }
    forbidden:
      - { board: '@0+ A2/ A3+ B1+ C1+ D1/ D2+ D3+', move: 'B3\' }
    lesson: { board: '@0+ A2/ A3+ B1+ C1+ D1/ D2+ D3+ E2/ A4+', task: avoidCave }

  - id: attacks
    laws:
      - { if: { stopsThreat: true }, then: { underThreat: false, endsGame: false } }
    examples:
      - { board: '@0/ B1\', move: 'A2+', shows: stopAttack }
    lesson: { board: '@0/ A2/ A3+ B2+', task: stopAttack }
    practice:
      - { id: spotTheAttack, board: '@0+ B1\ B2\ @2/', task: stopAttack }
      - id: counterAttack
        board: '@0/ A2+ B2\ A0\ @2/ C4+'
        task: { stopsThreat: true, makesThreat: true }
