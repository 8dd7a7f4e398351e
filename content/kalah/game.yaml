# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: kalah
engine: sowing
languages: [en, tr]
options:
  pits: 6
  stones: 4
  firstStoneStays: false
  skipOpponentStore: true
  extraTurn: true
  evenCapture: false
  emptyPitCapture: needsOpposite
  remainder: owner
