# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: mangala
engine: sowing
languages: [en, tr]
clockSeconds: 300
options:
  pits: 6
  stones: 4
  firstStoneStays: true
  skipOpponentStore: true
  extraTurn: true
  evenCapture: true
  emptyPitCapture: needsOpposite
  remainder: emptySide
