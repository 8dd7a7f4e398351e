# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: ludo
engine: ludo
languages: [en, tr]
options:
  players: 4
  safeSquares: true
  blocks: false
  thirdSix: void
  rollAfterCapture: true
  rollAfterHome: true
  rollAfterIdleSix: false
