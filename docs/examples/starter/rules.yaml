# yaml-language-server: $schema=.schemas/rules.schema.json
# Boards and moves are written as the engine has them. Player 1 moves, unless you add `player: 2`.
tasks:
  anyMove: {}
  capture: { capture: true }
  win: { result: win }

rules:
  - id: step
    laws:
      - { if: { capture: false }, then: { sideways: 0 } }
    examples:
      - { board: start, move: b1-b2, shows: { capture: false } }
    lesson: { board: start, task: anyMove }

  - id: capture
    teaches: [captures]
    laws:
      - { if: { capture: true }, then: { sideways: 1 } }
      - { possible: { capture: true } }
    examples:
      - { board: "bb.b..b..w..w.ww", move: b2-c3, shows: capture }
    lesson: { board: "b.bb.b....w.ww.w", task: capture }
    practice:
      - { id: slant, board: "bb....bb..w.ww.w", task: capture }

  - id: winning
    laws:
      - { if: { any: [{ rowsLeft: 0 }, { canReply: false }] }, then: { result: win } }
      - { if: { endsGame: true }, then: { any: [{ rowsLeft: 0 }, { canReply: false }] } }
    examples:
      - { board: ".b.bw..b......ww", move: a3-a4, shows: win }
    lesson: { board: "...b...bw.....ww", task: win, within: 2 }
