# yaml-language-server: $schema=.schemas/rules.schema.json
# A board is a FEN, and a move is its SAN without `+` or `#`.
tasks:
  check: { check: true }
  escape: { wasInCheck: true, not: { captured: none } }
  castle: { not: { castle: none } }
  enPassant: { enPassant: true }
  promote: { promotion: queen }
  mate: { result: win }
  stalemate: { result: draw, canReply: false }

rules:
  - id: check
    laws:
      - { never: { exposesKing: true } }
    examples:
      - { board: 4k3/8/8/8/8/8/8/R3K3 w - - 0 1, move: Ra8, shows: check }
    lesson: { board: 4k3/pp3ppp/8/8/8/8/PP3PPP/5BK1 w - - 0 1, task: check }

  - id: escape
    laws:
      - { if: { wasInCheck: true }, then: { exposesKing: false } }
      - { if: { wasInCheck: true }, possible: { piece: king } }
      - { if: { wasInCheck: true, not: { piece: king } }, possible: { captured: none } }
      - { if: { wasInCheck: true, not: { piece: king } }, possible: { ontoEmpty: false } }
    examples:
      - board: 4r1k1/5ppp/8/8/8/8/5PPP/3BK3 w - - 0 1
        move: Be2
        shows: { wasInCheck: true, captured: none }
    lesson: { board: 6k1/5ppp/8/4r3/8/5N2/5PPP/4K3 w - - 0 1, task: escape }

  - id: castling
    laws:
      - { if: { not: { castle: none } }, then: { piece: king, sideways: 2, captured: none } }
      - { if: { piece: king, sideways: { above: 1 } }, then: { not: { castle: none } } }
      - { if: { not: { castle: none } }, then: { wasInCheck: false, crossesAttack: false } }
      - { if: { not: { castle: none } }, then: { rookJumps: true, ontoEmpty: true } }
      - { if: { not: { castle: none } }, then: { not: { earlier: { piece: king } } } }
      - { if: { castle: kingside }, then: { not: { earlier: { fromCorner: kingside } } } }
      - { if: { castle: queenside }, then: { not: { earlier: { fromCorner: queenside } } } }
      - { possible: { castle: kingside } }
      - { possible: { castle: queenside } }
    examples:
      # The bishop attacks f1, which leaves only the queen's side.
      - { board: 4k3/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQ - 0 1, move: O-O-O, shows: castle }
    forbidden:
      - { board: 4k3/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQ - 0 1, move: O-O, ban: castling }
    lesson: { board: 3rk3/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQ - 0 1, task: castle }

  - id: enPassant
    laws:
      - { if: { piece: pawn, sideways: 1, ontoEmpty: true }, then: { enPassant: true } }
      - { if: { enPassant: true }, then: { piece: pawn, captured: pawn, ontoSkipped: true } }
      - { if: { enPassant: true }, then: { previous: { piece: pawn, forward: 2 } } }
      - { optional: { enPassant: true } }
    examples:
      - { board: 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2, move: exd6, shows: enPassant }
    lesson:
      board: 4k3/2p5/8/1P6/8/8/7P/4K3 w - - 0 1
      steps:
        - { task: { piece: king }, reply: c5 }
        - { task: enPassant }

  - id: promotion
    laws:
      - { if: { piece: pawn, rank: 8 }, then: { not: { promotion: none } } }
      - { if: { not: { promotion: none } }, then: { piece: pawn, rank: 8 } }
      - { possible: { promotion: queen } }
      - { possible: { promotion: rook } }
      - { possible: { promotion: bishop } }
      - { possible: { promotion: knight } }
    examples:
      - { board: 8/1P6/8/6k1/8/8/8/4K3 w - - 0 1, move: b8=Q, shows: promote }
    lesson: { board: 8/3P4/8/8/k7/8/6P1/6K1 w - - 0 1, task: promote }

  - id: checkmate
    laws:
      - { if: { check: true, canReply: false }, then: { result: win } }
      - { if: { result: win }, then: { check: true, canReply: false } }
    examples:
      - { board: 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1, move: Ra8, shows: mate }
    lesson: { board: 6rk/6pp/8/6N1/8/8/8/6K1 w - - 0 1, task: mate }

  - id: stalemate
    laws:
      - { if: { check: false, canReply: false }, then: { result: draw } }
    examples:
      - { board: 7k/8/8/6Q1/8/8/8/K7 w - - 0 1, move: Qg6, shows: stalemate }
    lesson: { board: 4k3/4P3/3K4/8/8/8/8/8 w - - 0 1, task: stalemate }

  - id: mateInTwo
    lesson: { board: 7k/8/8/8/8/8/R7/1R4K1 w - - 0 1, task: mate, within: 2 }
