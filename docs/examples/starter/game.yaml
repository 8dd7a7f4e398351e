# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: pawn-race
engine: { module: engine.mjs }
languages: [en]
# Handed to the engine.
options: { captures: true }
# What `applyMove` says of each move. Every game also has `endsGame` and `result`.
facts:
  capture: flag
  sideways: { from: 0, to: 3 }
  rowsLeft: { from: 0, to: 3 }
  canReply: flag
# Each that applies is said after a move: MoveExplainYouStep, MoveExplainBotStep and so on.
explanations:
  Step: { capture: false }
  Capture: { capture: true }
  Win: { result: win }
# The first that applies is shown on a move in the practice game: HintWin, HintCapture.
hints:
  Win: { result: win }
  Capture: { capture: true }
