# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: chess
engine: { module: engine.mjs }
languages: [en]
lawMoves: 1500
facts:
  piece: [pawn, knight, bishop, rook, queen, king]
  captured: [none, pawn, knight, bishop, rook, queen]
  promotion: [none, knight, bishop, rook, queen]
  castle: [none, kingside, queenside]
  enPassant: flag
  sideways: { from: 0, to: 7 }  # files between the start of the move and its end
  forward: { from: -7, to: 7 }  # ranks that it advances
  rank: { from: 1, to: 8 }      # where it ends, from the mover's side
  ontoEmpty: flag
  ontoSkipped: flag             # onto the square that a pawn has just stepped over
  fromCorner: [none, kingside, queenside]  # a corner of the mover's first rank
  rookJumps: flag               # a rook now stands on the square that the king passed
  check: flag
  wasInCheck: flag
  crossesAttack: flag           # the king passes over an attacked square
  exposesKing: flag             # the mover's own king is attacked afterwards
  canReply: flag
bans: [castling, check]
explanations:
  Move: { captured: none, castle: none }
  Capture: { not: { captured: none }, enPassant: false }
  EnPassant: { enPassant: true }
  Castle: { not: { castle: none } }
  Promote: { not: { promotion: none } }
  Check: { check: true, endsGame: false }
  Mate: { result: win }
  Stalemate: { result: draw, canReply: false }
  Draw: { result: draw, canReply: true }
hints:
  Mate: { result: win }
  Capture: { not: { captured: none } }
  Check: { check: true }
