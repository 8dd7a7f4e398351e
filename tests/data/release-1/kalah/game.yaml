format: 1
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
