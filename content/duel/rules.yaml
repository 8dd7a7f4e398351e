# yaml-language-server: $schema=.schemas/rules.schema.json
# A move names cells from a1 at the top left. Player 1 has the upper six rows. The blocks are 1 to 4
# for the reserves, 5 for a sword, 6 for a shield and 13 for a character block. Active ones are 7 to
# 12, and 14. The rules follow the boards.

# One game, in order: Karm's turn, Koray's, Karm's start, and Koray's blasts and start.
x-game:
  - &draft1
    grid:
      - [ 3, 2, 3, 1, 2, 5, 4,13]
      - [ 1, 5,13,13,13, 2, 1, 4]
      - [ 2, 6, 5, 5, 5, 3, 4, 2]
      - [ 1, 4, 1, 3, 4, 5, 1, 5]
      - [13, 1, 2, 6, 5, 2, 5, 3]
      - [ 3, 2, 3, 1, 6, 3, 1, 4]
      - [ 4, 3, 1, 3, 1, 2, 6, 6]
      - [ 3,13, 5, 2, 3, 5, 3, 3]
      - [ 1, 3, 1,13, 5,13, 3, 6]
      - [ 5, 2, 6, 2, 1, 1,13, 3]
      - [ 4, 1, 4, 6, 4,13, 6, 1]
      - [ 2, 3, 5, 2, 6, 2, 1, 2]
  - &draft2
    movesLeft: 1
    grid:
      - [ 3, 2, 3, 1, 2, 5, 4,13]
      - [ 1, 5,14,14,13, 2, 1, 4]
      - [ 2, 6,11,11,11,11, 4, 2]
      - [ 1, 4, 1, 3, 4, 3, 1, 5]
      - [13, 1, 2, 6, 5, 2, 5, 3]
      - [ 3, 2, 3, 1, 6, 3, 1, 4]
      - [ 4, 3, 1, 3, 1, 2, 6, 6]
      - [ 3,13, 5, 2, 3, 5, 3, 3]
      - [ 1, 3, 1,13, 5,13, 3, 6]
      - [ 5, 2, 6, 2, 1, 1,13, 3]
      - [ 4, 1, 4, 6, 4,13, 6, 1]
      - [ 2, 3, 5, 2, 6, 2, 1, 2]
  - &draft3
    player: 2
    grid:
      - [ 3, 2, 3, 1, 2, 5, 4,13]
      - [ 1, 5,14,14,14, 2, 1, 4]
      - [ 2, 6,11,11,11,11, 4, 2]
      - [ 1, 4, 1, 3, 4, 3, 1, 5]
      - [13, 1, 2, 6, 5, 2, 5, 3]
      - [ 3, 2, 3, 1, 6, 3, 1, 4]
      - [ 4, 3, 1, 3, 1, 2, 6, 6]
      - [ 3,13, 5, 2, 3, 5, 3, 3]
      - [ 1, 3, 1,13, 5,13, 3, 6]
      - [ 5, 2, 6, 2, 1, 1,13, 3]
      - [ 4, 1, 4, 6, 4,13, 6, 1]
      - [ 2, 3, 5, 2, 6, 2, 1, 2]
  - &draft4
    player: 2
    movesLeft: 2
    grid:
      - [ 3, 2, 3, 1, 2, 5, 4,13]
      - [ 1, 5,14,14,14, 2, 1, 4]
      - [ 2, 6,11,11,11,11, 4, 2]
      - [ 1, 4, 1, 3, 4, 3, 1, 5]
      - [13, 1, 2, 6, 5, 2, 5, 3]
      - [ 3, 2, 3, 1, 6, 3, 1, 4]
      - [ 4, 3, 1, 3, 1, 2, 6, 6]
      - [ 3,13, 5, 2, 3, 5, 9, 9]
      - [ 1, 3, 1,13, 5,14, 9, 9]
      - [ 5, 2, 6, 2, 1, 1,13, 6]
      - [ 4, 1, 4, 6, 4,13, 6, 1]
      - [ 2, 3, 5, 2, 6, 2, 1, 2]
  - &draft5
    phase: start
    grid:
      - [ 3, 2, 3, 1, 2, 5, 4,13]
      - [ 1, 5,14,14,14, 2, 1, 4]
      - [ 2, 6,11,11,11,11, 4, 2]
      - [ 1, 4, 1, 3, 4, 3, 1, 5]
      - [13, 1, 2, 6, 5, 2, 5, 3]
      - [ 3, 2, 3, 1, 6, 3, 1, 4]
      - [ 4, 3, 1, 3, 1, 2, 6, 6]
      - [ 3,13, 5, 2, 3, 5, 9, 9]
      - [ 1, 3, 1,13, 5,14, 9, 9]
      - [ 5, 2, 6, 2, 1, 1,14, 6]
      - [ 4, 1, 4, 6, 4,13, 6, 1]
      - [ 2, 3, 5, 2, 6, 2, 1, 2]
  - &draft6
    player: 2
    phase: start
    health: [30, 26]
    grid:
      - [ 3, 2, 6, 5, 1, 6, 4,13]
      - [ 1, 5, 3, 1, 2, 5, 1, 4]
      - [ 2, 6, 1, 3, 4, 2, 4, 2]
      - [ 1, 4, 2, 6, 5, 3, 1, 5]
      - [13, 1, 3, 1, 6, 2, 5, 3]
      - [ 3, 2,14,14,14, 3, 1, 4]
      - [ 4, 3, 1, 3, 1, 2, 6, 6]
      - [ 3,13, 5, 2, 3, 5, 9, 9]
      - [ 1, 3, 1,13, 5,14, 9, 9]
      - [ 5, 2, 6, 2, 1, 1,14, 6]
      - [ 4, 1, 4, 6, 4,13, 6, 1]
      - [ 2, 3, 5, 2, 6, 2, 1, 2]
  - &draft7
    player: 2
    phase: start
    health: [30, 26]
    grid:
      - [ 3, 2, 2, 5, 1, 6, 4,13]
      - [ 1, 2, 6, 1, 2, 5, 1, 4]
      - [ 2, 5, 3, 3, 4, 2, 4, 2]
      - [ 1, 6, 1, 6, 5, 3, 1, 5]
      - [13, 4, 2, 1, 6, 2, 5, 3]
      - [ 3, 1,13,13,14, 3, 1, 4]
      - [ 4, 3, 5, 3, 1, 2, 6, 6]
      - [ 3,13, 1, 2, 3, 5, 9, 9]
      - [ 1, 3, 6,13, 5, 1, 9, 9]
      - [ 5, 2, 4, 2, 1,13,14, 6]
      - [ 4, 1, 5, 6, 4, 2, 6, 1]
      - [ 2, 3, 2, 2, 6, 2, 1, 2]
  - &draft8
    player: 2
    phase: start
    health: [30, 26]
    grid:
      - [ 3, 2, 2, 6, 4, 3, 4,13]
      - [ 1, 2, 6, 5, 1, 6, 1, 4]
      - [ 2, 5, 3, 1, 2, 5, 4, 2]
      - [ 1, 6, 1, 3, 4, 2, 1, 5]
      - [13, 4, 2, 6, 5, 3, 5, 3]
      - [ 3, 1,13, 1,13, 2, 1, 4]
      - [ 4, 3, 5, 3, 3, 2, 6, 6]
      - [ 3,13, 1, 2, 5, 5, 9, 9]
      - [ 1, 3, 6,13, 1, 1, 9, 9]
      - [ 5, 2, 4, 2, 4,13, 6, 6]
      - [ 4, 1, 5, 6, 6, 2, 1, 1]
      - [ 2, 3, 2, 2, 6, 2, 4, 2]

x-boards:
  - &oneGap
    movesLeft: 3
    grid:
      - [ 5, 1, 2, 0, 5, 6,13, 2]
      - [ 4, 2, 6, 2, 3, 4, 5, 6]
      - [ 6, 3, 4, 6, 4, 2, 4, 1]
      - [13, 1, 6, 4, 3, 1, 2, 3]
      - [ 1, 5, 2, 5, 6, 3, 6, 5]
      - [ 6, 3, 6, 2,13, 1, 4, 3]
      - [ 2, 6, 1, 6, 3, 2, 5, 6]
      - [ 5, 1, 3, 5, 1, 5, 3,13]
      - [ 4, 5, 6, 3, 4, 3, 5, 2]
      - [ 5, 3,13, 5, 6, 2, 3, 1]
      - [ 1, 5, 4, 3, 2,13, 5, 2]
      - [ 2, 3, 5, 4, 5, 6, 4, 6]
  - &quiet
    grid:
      - [ 2, 1, 2, 5, 2, 1, 6, 5]
      - [ 1, 2, 6, 1, 3, 6, 1, 3]
      - [ 6, 5,13, 2, 6, 1, 3, 6]
      - [ 4, 2, 6, 1, 4, 6,13, 2]
      - [ 1, 6, 4, 6, 3, 1, 2, 5]
      - [ 3, 4, 5,13, 4, 6, 4, 1]
      - [ 6, 2, 4, 1, 3, 5, 1, 2]
      - [ 2, 6, 2, 3, 6, 3, 4, 6]
      - [ 6, 3, 1, 5, 3, 1, 5, 1]
      - [ 1, 6, 5,13, 6, 2, 1, 3]
      - [ 3, 5, 2, 5, 3,13, 2, 5]
      - [ 2, 4, 3, 1, 2, 5, 4, 1]
  - &aSword
    grid:
      - [ 3, 4, 6, 5,13, 3, 4, 2]
      - [ 4,13, 5, 3, 1, 5, 3, 6]
      - [ 1, 4, 6, 2, 3, 1, 5, 2]
      - [ 2, 1, 2, 1, 5, 4, 3, 1]
      - [ 3, 2, 4, 5, 4,13, 2, 5]
      - [ 4, 1, 5, 6, 5, 6, 3, 2]
      - [ 3, 2, 4, 3, 1, 5, 1, 6]
      - [ 1, 4, 6, 4, 2, 4, 6, 1]
      - [ 2, 6,13, 2, 3, 2, 4,13]
      - [ 4, 3, 4, 5, 6, 5, 6, 4]
      - [ 5,13, 1, 2, 1, 2, 5, 3]
      - [ 2, 4, 2, 3, 4, 3, 2, 1]
  - &threeAndOne
    grid:
      - [ 1, 6, 4, 3, 2, 6, 2, 5]
      - [13, 4, 2, 6, 5, 1, 5, 1]
      - [ 6, 1, 6, 5, 2, 3, 4, 2]
      - [ 3,13, 2,13, 3, 4, 2, 3]
      - [ 2, 3, 1, 1, 1, 6, 1,13]
      - [ 6, 2, 4, 3, 6, 3, 4, 5]
      - [ 1, 6, 2, 1, 3, 6, 3,13]
      - [ 3, 5, 6, 2, 1, 4, 1, 4]
      - [ 2, 3, 4, 3, 2, 1, 6, 1]
      - [ 5,13, 1, 2, 3, 5, 1, 3]
      - [ 6, 4, 2,13, 6, 2, 3, 6]
      - [ 1, 2, 4, 3, 1, 4, 2, 5]
  - &longOrShort
    grid:
      - [ 1, 5, 2, 6, 2, 1, 6,13]
      - [ 2, 3,13, 3,13, 5, 4, 2]
      - [ 3, 4, 2, 4, 1, 4, 6, 3]
      - [ 1, 4, 1, 4, 3,13, 2, 5]
      - [13, 3, 4,13, 1, 6, 6, 6]
      - [ 3, 4, 3, 1,13, 4, 2, 1]
      - [13, 2, 6, 3, 5, 6, 1, 3]
      - [ 3, 5, 3, 6, 2,13, 3, 4]
      - [ 4,13, 5, 1, 5, 6, 2, 5]
      - [ 3, 6, 4, 2, 6, 1, 4,13]
      - [ 5, 2,13, 4, 3, 4, 5, 2]
      - [ 1, 5, 4, 1, 4, 3, 1, 6]
  - &twoMatches
    grid:
      - [ 5, 2,13, 5, 1, 2, 6,13]
      - [ 4, 6, 5, 3, 4, 3, 3, 3]
      - [ 5, 3, 1, 4,13, 5, 6, 2]
      - [ 6,13, 4, 2, 3,13, 2, 6]
      - [ 3, 6, 3,13, 4, 5, 6, 3]
      - [ 2, 2, 2, 1, 2, 3, 5,13]
      - [13, 1,13, 4, 5, 4, 1, 6]
      - [ 2, 6, 5, 6, 2, 5, 2, 1]
      - [ 3,13, 3, 1, 5, 4, 6,13]
      - [ 1, 2,13, 2, 1, 2, 5, 6]
      - [ 4, 3, 2, 1, 4, 5, 4,13]
      - [ 3,13, 6, 3, 6, 3, 5, 3]
  - &aStack
    grid:
      - [ 1, 3,13, 3, 2, 5, 4, 2]
      - [ 3, 4, 3, 6, 3, 4, 2, 6]
      - [ 5, 2, 5, 6, 2, 5, 6, 4]
      - [ 4, 1, 2, 4, 3, 2,13, 3]
      - [ 5, 6, 3, 6, 1, 5, 6, 1]
      - [ 1, 2, 5, 6,13, 6, 4, 6]
      - [ 2, 6, 3, 4, 6, 2, 5, 1]
      - [ 3, 2, 1, 2, 1, 5, 3, 5]
      - [ 1,13, 5, 1, 3, 4, 6, 2]
      - [ 5, 4, 2, 3, 1, 6, 5, 4]
      - [ 1, 6, 3, 2, 5,13, 3,13]
      - [ 6, 5, 4, 6, 1, 2, 5, 1]
  - &lastMove
    movesLeft: 1
    grid:
      - [ 1, 6, 4, 5, 1, 2, 3, 5]
      - [ 6, 5,13, 2, 3, 5, 4, 6]
      - [ 5,13, 5, 6,13, 3, 4, 2]
      - [ 3, 3, 3, 5, 3,13, 6, 3]
      - [ 1, 2, 6, 1, 2, 1, 4, 6]
      - [ 4,13, 1, 3, 6, 2, 4, 3]
      - [ 1, 6, 3, 6, 1, 3, 5, 6]
      - [13, 3, 5, 3, 2, 5, 3,13]
      - [ 4, 1, 6, 2, 6, 1, 4, 1]
      - [ 5, 6,13, 3, 2, 6, 5, 3]
      - [ 6, 5, 3, 5, 4, 3, 2, 1]
      - [ 4, 6, 2, 3, 6, 5,13, 2]
  - &harvest
    phase: start
    grid:
      - [ 3, 2, 3, 1, 3, 4, 1, 3]
      - [ 1, 6, 4, 3, 5, 1, 3,13]
      - [ 4, 1, 6, 1, 2,12, 2, 4]
      - [ 2,13, 2, 5, 4,12, 3, 6]
      - [ 5, 7, 7, 3, 1,12, 1, 4]
      - [ 6, 7, 7, 6, 5,12,13, 3]
      - [ 2,13, 6, 2, 1, 4, 2,13]
      - [ 6, 4, 2, 4, 2, 5, 1, 5]
      - [ 1, 2, 1, 3, 4,13, 6, 2]
      - [ 3, 1,13, 5, 3, 2, 1, 6]
      - [ 4, 2, 5, 1,13, 4, 2, 1]
      - [ 2, 5, 1, 4, 5, 3, 6, 4]
  - &guardUp
    grid:
      - [ 1, 3, 6, 5, 3,13, 4, 1]
      - [ 3, 2, 1, 6, 1, 5, 1,13]
      - [13, 6, 5, 1, 4, 2, 3, 1]
      - [ 3, 6, 6, 5, 3, 5, 6,13]
      - [ 5,13, 1, 6, 1, 3, 3, 3]
      - [ 3, 2, 4, 1, 4, 6, 5, 4]
      - [ 4, 5,13, 2, 3, 2, 4, 6]
      - [ 3,13, 5, 6, 2, 5, 3, 2]
      - [ 5, 2, 3, 2, 1, 2, 1, 3]
      - [ 3, 1, 4, 5, 2, 6, 2,13]
      - [ 4,13, 5, 3, 6, 5, 6, 5]
      - [ 2, 5, 6, 4, 5, 1, 4, 1]
  - &strike
    phase: start
    shields: [0, 2]
    grid:
      - [ 4, 6, 1, 5, 6, 2, 3, 1]
      - [ 6, 5, 4, 3, 5, 4, 1,13]
      - [ 5, 4, 3, 1, 3, 5, 4, 3]
      - [13, 3,11,11,11, 6, 2,13]
      - [ 5, 2, 3, 2,11,11, 3, 1]
      - [ 3, 5, 1, 5, 2, 4, 6, 3]
      - [ 1, 4, 3,13, 5, 3, 1, 6]
      - [ 5, 3, 4, 1, 4, 2, 3, 5]
      - [ 6, 4,13, 6, 1, 5, 2, 6]
      - [ 1, 5, 1, 5, 3, 4, 5, 1]
      - [13, 4, 3, 4, 1, 6, 4, 3]
      - [ 4, 5, 1, 3, 5, 2,13, 5]
  - &blades
    grid:
      - [13, 5, 1, 4, 5, 4, 5,13]
      - [ 6, 2, 6,13, 6, 3, 2, 1]
      - [ 3, 6,13, 5, 4,13, 3, 5]
      - [ 2, 2, 2, 4,13, 4, 6, 2]
      - [ 6,13, 6, 1, 6, 5,13, 5]
      - [ 1, 6, 2, 3, 5, 5, 2,13]
      - [ 3, 1, 5, 4, 2, 1, 3, 1]
      - [ 5,13, 2, 6, 1, 2, 5, 2]
      - [ 1, 4, 6, 4, 2, 1, 2, 3]
      - [ 2, 6, 4, 2, 3, 2, 5, 1]
      - [ 4, 5, 1, 6, 4, 5, 1, 4]
      - [ 3,13, 4, 5, 6, 2, 5, 3]
  - &finish
    movesLeft: 1
    health: [9, 4]
    grid:
      - [ 2,13, 5, 3, 1, 2, 4, 1]
      - [ 4, 2, 6, 5, 2, 6, 2, 6]
      - [ 3, 5, 2,13, 4, 1, 1, 1]
      - [ 1, 4, 1, 4, 1, 2, 3, 2]
      - [ 2, 6, 2, 3, 6,13, 1, 3]
      - [ 3, 5, 5, 5, 3, 5, 4, 1]
      - [ 1, 3, 4, 2, 1,13, 6, 2]
      - [ 6, 4, 5, 4, 3, 5, 4, 3]
      - [ 4, 5, 1, 5, 6, 3, 1, 4]
      - [ 3, 6, 4, 2, 1,13, 6, 2]
      - [ 1, 5, 3, 4, 3, 1,13, 6]
      - [ 6, 1, 2, 1, 5, 2, 5, 1]
  - &beside
    movesLeft: 3
    grid:
      - [ 5, 4, 3, 2, 3, 1, 5, 6]
      - [ 4, 2, 4, 3, 1, 5,13, 3]
      - [ 1, 4, 5, 4, 6, 3, 1, 2]
      - [ 6, 3, 8, 8, 4, 6, 5, 6]
      - [ 2, 5, 8, 8,13, 2, 4, 1]
      - [13, 4, 1, 3, 6,13, 3, 5]
      - [ 1, 2, 5, 6, 1, 2, 6, 4]
      - [ 5,13, 3, 1, 5, 3, 4, 3]
      - [ 6, 5, 6, 4, 6, 2, 5, 4]
      - [ 4, 3, 1, 6, 2, 3, 4, 5]
      - [ 6, 1, 4, 1, 4, 5, 3, 6]
      - [13, 6, 1, 3, 6, 3, 2, 5]
  - &stars
    grid:
      - [ 4, 6, 5, 4, 6, 3, 6, 5]
      - [ 5, 4, 3, 2, 3, 4, 3, 2]
      - [ 2, 6,13,13,13, 3,13, 3]
      - [ 1, 2, 5, 3, 4, 5, 1, 5]
      - [ 4, 1, 3, 6, 5, 2, 4,13]
      - [ 2, 5, 6, 5, 1, 6, 1, 2]
      - [ 5, 4, 5, 2, 3,13, 5, 4]
      - [ 4, 3, 6, 4, 1, 5, 3, 6]
      - [ 1, 2, 1, 6, 5, 1,13, 3]
      - [ 6, 4, 2, 1, 2,13, 2, 5]
      - [13, 3, 5,13, 5, 2, 3,13]
      - [ 1, 4,13, 4, 3, 4, 6, 5]
  - &moreStars
    grid:
      - [ 1, 4, 5, 2, 3, 6, 4, 3]
      - [ 4,13, 6, 5, 4, 2, 5, 1]
      - [ 3, 1, 5,13, 2, 3, 3, 3]
      - [ 1,13, 6, 4, 3, 2, 1, 2]
      - [ 6,13, 1, 3, 2, 6, 3,13]
      - [ 1,13, 4, 1, 4, 1, 4, 2]
      - [13, 1, 3, 2,13, 4, 5, 4]
      - [ 1, 2, 1, 5, 1, 3, 4, 1]
      - [ 6, 3, 4, 3, 2, 6, 3, 4]
      - [ 4, 5, 2, 1, 5, 4, 5, 6]
      - [ 5, 2, 5, 4, 2, 6, 4, 5]
      - [13, 1, 2, 3,13, 4, 3, 4]
  - &afloat
    phase: start
    grid:
      - [ 2, 1, 6, 5, 3, 4, 1, 6]
      - [ 6,14, 4, 2, 6, 1, 2, 4]
      - [ 3, 5, 1, 3, 4,14, 6, 2]
      - [ 2, 6, 5, 4, 5, 3, 5, 6]
      - [ 6, 1, 6, 1, 6,14, 3, 1]
      - [13, 2, 3, 5, 1, 2, 6, 4]
      - [ 4, 1, 4, 2, 4,13, 3, 1]
      - [ 2, 6, 1, 3, 2, 3, 5, 4]
      - [ 5, 1, 2, 6, 3, 4,13, 6]
      - [13, 6, 4,13, 2, 5, 4, 3]
      - [ 2, 4, 3, 5, 3, 6, 5, 1]
      - [ 1, 2,13, 6, 5, 1, 6, 3]
  - &guarded
    player: 2
    phase: start
    shields: [1, 0]
    grid:
      - [ 4, 1, 5, 3, 5, 2, 1,13]
      - [ 5, 2, 4, 5, 3, 5, 4, 3]
      - [ 2, 1, 6, 1, 2, 3,13, 5]
      - [ 1, 4, 2, 3, 4, 1, 2, 4]
      - [ 6,13, 4,13, 6, 3,13, 1]
      - [ 3, 6,14, 6,14, 6, 2, 4]
      - [13, 4, 3, 1, 6, 2, 3, 2]
      - [ 1, 6,11,11,11,11, 1, 4]
      - [ 6, 3,13, 6, 2, 6, 4, 6]
      - [ 2, 5, 6, 5, 6, 3, 5, 2]
      - [ 3, 1, 3, 6, 5, 1, 3,13]
      - [ 4, 3, 5, 1, 4, 5,13, 3]
  - &brace
    health: [4, 20]
    grid:
      - [ 1, 3, 1,13, 5, 4, 1, 5]
      - [ 3, 4,13, 3, 6,13, 6, 1]
      - [ 6, 3, 5,10,10, 2, 3, 5]
      - [ 1, 2, 6,10,10,13, 2, 6]
      - [ 6, 5, 1, 3, 2, 5, 6, 3]
      - [ 5,13, 4, 6, 3, 4, 1, 2]
      - [ 2, 6, 5, 4, 1, 6, 4, 6]
      - [ 5, 2,13, 3, 5, 1, 2, 3]
      - [ 6,11,11,11, 4, 2, 5, 6]
      - [ 1, 6, 4,11, 1, 5, 3, 2]
      - [ 4,13, 2, 4,13, 2, 1,13]
      - [ 1, 4, 1, 5, 2, 4, 5, 6]
  - &threat
    player: 2
    phase: start
    grid:
      - [ 6, 4, 2, 1, 3, 5, 1, 2]
      - [ 4, 6, 4, 3, 6, 4, 5, 6]
      - [ 2, 3,11,11,11,11, 6, 5]
      - [ 6, 5, 6, 2, 6, 3, 5, 2]
      - [ 5, 1, 4, 6, 2, 1, 6, 1]
      - [ 6, 3, 2, 5, 1, 3, 2, 6]
      - [ 5, 4, 1, 3, 2, 5, 3, 5]
      - [ 2, 3,13, 2, 6, 2, 1, 2]
      - [ 1, 5, 3, 6, 4, 3, 6, 4]
      - [ 2,14, 4, 5, 6, 1, 3, 2]
      - [13, 3, 1, 3, 1, 3, 4,13]
      - [ 6, 2, 5, 1, 4, 5, 3, 6]
  - &twoBirds
    player: 2
    phase: start
    grid:
      - [ 2, 3, 1, 3, 5,13, 5, 1]
      - [ 5, 4, 5, 6, 1, 2, 4, 3]
      - [ 6, 2, 6,13, 2,12, 1,13]
      - [ 2,11, 4, 1, 5,12, 5, 4]
      - [ 1,11,11,11, 3,12,12, 5]
      - [ 4, 1, 3, 2, 6, 1, 5,14]
      - [13, 5, 1, 3,13, 6, 1, 6]
      - [ 6, 1, 2,13, 4, 5, 3, 4]
      - [ 2, 6, 3, 2, 1, 3, 6, 3]
      - [ 5, 2, 1,13, 2, 1, 2, 1]
      - [14, 4, 2, 6, 3, 5, 6,13]
      - [ 3, 1,13, 2, 4,13, 2, 6]

tasks:
  anyMove: {}
  makeRoom: { gaps: 1 }
  match: { matches: { atLeast: 1 } }
  swapMatch: { action: swap, matches: { atLeast: 1 } }
  largest: { largestMatch: most }
  endTurn: { turnEnds: true }
  freeDelete: { action: delete, cost: 0 }
  freeMatch: { matches: { atLeast: 1 }, cost: 0 }
  resolve: { action: resolve }
  shields: { matchKind: shield }
  swords: { matchKind: sword }
  swapSwords: { action: swap, matchKind: sword }
  win: { result: win }
  activate: { action: activate }
  characters: { characterMatch: true }
  sink: { action: resolve, charged: { atLeast: 1 } }
  spoilMatch: { spoiled: { atLeast: matchSize } }
  spoilMost: { spoiled: most }
  doubleMatch: { matches: { atLeast: 2 } }

rules:
  - id: grid
    teaches: [columns, depth]
    laws:
      - { if: { action: deal }, then: { dormant: 0, matches: 0 } }
      - { if: { newBlocks: { atLeast: 1 } }, then: { gaps: 0, cost: 0 } }
    examples:
      - { board: *oneGap, move: fill 13, shows: { newBlocks: 1 } }
      - board: start
        move: >-
          deal
          2 6 2 3 2 6 1 5
          4 13 4 2 2 3 4 6
          6 1 1 5 3 5 3 3
          2 3 2 2 1 13 6 4
          4 13 6 3 6 3 5 6
          4 6 1 6 1 3 5 13
          1 4 5 6 2 5 5 1
          6 5 3 3 5 2 13 6
          3 5 5 2 4 1 5 1
          1 2 3 3 6 2 1 13
          3 5 1 3 1 6 4 2
          5 13 6 2 5 6 3 6
        shows: { action: deal }
    lesson: { board: *quiet, task: anyMove }
    practice:
      - { id: somethingNew, board: *aSword, task: makeRoom }

  - id: matching
    laws:
      - { if: { matches: { atLeast: 1 } }, then: { largestMatch: { atLeast: matchSize } } }
      - { if: { not: { action: blast }, newBlocks: 0 }, then: { dormant: 0 } }
      - { if: { action: swap }, then: { resolved: 0, gaps: 0 } }
    examples:
      - { board: *draft1, move: swap f3 f4, shows: swapMatch }
    lesson: { board: *threeAndOne, task: match }
    practice:
      - { id: theLargerMatch, board: *longOrShort, task: largest }

  - id: turns
    teaches: [movesATurn]
    laws:
      - { if: { action: swap, characterMatch: false }, then: { cost: 1 } }
      - { if: { movesLeft: 0, gaps: 0 }, then: { turnEnds: true } }
      - { if: { action: end }, then: { turnEnds: true } }
      - { if: { action: resolve }, then: { movesLeft: movesATurn } }
    examples:
      - { board: *draft3, move: swap h9 h10, shows: { cost: 1, matchKind: mentalAttack } }
    lesson: { board: *quiet, task: endTurn }
    practice:
      - { id: oneAfterAnother, board: *twoMatches, steps: [{ task: swapMatch }, { task: swapMatch }] }

  - id: deleting
    laws:
      - { if: { action: delete }, then: { gaps: 1 } }
      - { if: { action: delete, matches: { atLeast: 1 } }, then: { cost: 0 } }
      - { if: { action: delete, matches: 0 }, then: { cost: 1 } }
    examples:
      - { board: *draft3, move: delete h9, shows: freeDelete }
    lesson: { board: *aStack, task: freeDelete }
    practice:
      - { id: theLastMove, board: *lastMove, task: freeMatch }

  - id: resolving
    laws:
      - { if: { action: resolve }, then: { resolved: waiting } }
      - { if: { not: { action: resolve } }, then: { resolved: 0 } }
      - { always: { shieldGain: shieldBlocks, reserveGain: reserveBlocks } }
    examples:
      - { board: *draft8, move: resolve, shows: { reserveGain: { atLeast: matchSize }, matches: 2 } }
    lesson: { board: *harvest, task: resolve }
    practice:
      - { id: guardUp, board: *guardUp, task: shields }

  - id: swords
    teaches: [health]
    laws:
      - { if: { swords: { atLeast: 1 }, absorbed: 0, endsGame: false }, then: { dealt: swords } }
      - { if: { damage: { atLeast: 1 } }, then: { opponentShield: 0, swords: { atLeast: 1 } } }
      - { always: { damage: { atLeast: 0 } } }
      - { if: { opponentHealth: 0 }, then: { result: win } }
      - { if: { endsGame: true }, then: { opponentHealth: 0 } }
    examples:
      - { board: *strike, move: resolve, shows: { shieldLoss: { atLeast: 1 }, damage: { atLeast: 1 } } }
    lesson: { board: *blades, task: swords }
    practice:
      - { id: theLastBlow, board: *finish, steps: [{ task: swapSwords, reply: end }, { task: win }] }

  - id: characters
    laws:
      - { if: { action: activate }, then: { cost: 1, charged: chargedBefore + 1 } }
      - { if: { action: activate, chargedBefore: 0 }, then: { waiting: { atLeast: matchSize } } }
      - { if: { characterMatch: true }, then: { cost: 0 } }
      - { optional: { action: activate } }
    examples:
      - { board: *draft2, move: activate e2, shows: { charged: 3, movesLeft: 0 } }
      - { board: *stars, move: swap f3 g3, shows: characters }
    lesson: { board: *beside, task: activate }
    practice:
      - { id: starsInLine, board: *moreStars, task: characters }

  - id: karm
    teaches: [first, absorbs]
    laws:
      - { if: { action: resolve, character: karm }, then: { charged: { atLeast: chargedBefore } } }
      - { if: { action: resolve, character: karm, characterMatch: false }, then: { afloat: 0 } }
      - { if: { character: koray, damage: { atLeast: 1 } }, then: { opponentCharged: 0 } }
      - { if: { absorbed: { atLeast: 1 } }, then: { character: koray, opponentShield: 0 } }
    examples:
      - { board: *draft5, move: resolve, shows: { charged: 3, afloat: 0 } }
      - { board: *guarded, move: resolve, shows: { absorbed: 2, damage: 1 } }
    lesson: { board: *afloat, task: sink }
    practice:
      - { id: holdOn, board: *brace, task: activate }

  - id: koray
    teaches: [second]
    laws:
      - { if: { action: blast }, then: { character: koray, charged: { below: chargedBefore } } }
      - { if: { action: blast }, then: { destroyed: { atMost: blastCells }, matches: 0 } }
      - { if: { action: resolve, character: koray }, then: { chargedBefore: 0 } }
    examples:
      - { board: *draft4, move: activate g10, shows: { charged: 2, movesLeft: 1 } }
      - { board: *draft6, move: blast c6, shows: { spoiled: 2, destroyed: 3 } }
      - { board: *draft7, move: blast e6, shows: { opponentCharged: 0 } }
    lesson: { board: *threat, task: spoilMatch }
    practice:
      - { id: twoBirds, board: *twoBirds, task: spoilMost }
