# yaml-language-server: $schema=.schemas/puzzles.schema.json
- id: outOfReach
  board: { tokens: [[0, 49, 24, 3], [-1, 14, 24, 51], [2, 33, 56, 56], [-1, 5, -1, 19]], roll: 4 }
  task: leastRisk
- id: stayBehind
  board: { tokens: [[-1, 8, 0, 6], [11, -1, -1, -1], [-1, -1, -1, 15], [-1, -1, -1, 21]], roll: 4 }
  task: leastRisk
- id: theBiggerCatch
  board: { tokens: [[2, 18, 29, 41], [8, 8, 19, -1], [8, 18, 18, -1], [8, 18, 30, -1]], roll: 3 }
  task: captureMost
- id: theNet
  board: { tokens: [[8, 17, 30, -1], [5, 6, 7, -1], [-1, -1, -1, -1], [-1, -1, -1, -1]], roll: 6 }
  task: captureAnyway
  within: 2
