# yaml-language-server: $schema=.schemas/rules.schema.json
# A dot is an empty square, and a small letter a blank. `8F HOUSE` goes across from row 8 and column
# F, and `F8 HOUSE` goes down. `laid` has the squares of a play that awaits its answer.
x-boards:
  house: &house
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - .....HOUSE.....
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
  merits: &merits
    - ...............
    - ...............
    - ...............
    - ...............
    - .....AIMED.....
    - .......E.......
    - .......R.......
    - ......HIS......
    - .......T.......
    - .......S.......
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
  theory: &theory
    - ..........N....
    - ......bURIED...
    - ..........E....
    - ..........D....
    - .....IMAGES....
    - ........A......
    - ........I......
    - .....THAN......
    - .....H.SELL....
    - .....E..D......
    - .....O.........
    - .....r.........
    - .....Y.........
    - ...............
    - ...............
  ending: &ending
    - ...I...........
    - ..InsIDE.ROOM..
    - ...F......W....
    - ..SO.....HE...A
    - ..A......E....G
    - .HIDES...AS..ME
    - ..N..P.FATAL.A.
    - GETS.A.A..V..T.
    - U...PRINT.I..T.
    - A.QUIET.R.NOVEL
    - R.......U.G.OR.
    - D.......N...I..
    - ......JOKE..C..
    - ......O...BEEN.
    - .WIDELY........
  shelf: &shelf
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - .....HOUSE.....
    - ........H......
    - ........E......
    - ........L......
    - ........F......
    - ...............
    - ...............
    - ...............
  shelv: &shelv
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - .....HOUSE.....
    - ........H......
    - ........E......
    - ........L......
    - ........V......
    - ...............
    - ...............
    - ...............
  ten: &ten
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - .....HOUSE.....
    - ........TEN....
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
    - ...............
  out: &out
    - ...I.L.........
    - ..InsIDE.ROOM..
    - ...F.O....W....
    - ..SO.N...HE...A
    - ..A......E....G
    - .HIDES...AS..ME
    - ..N..P.FATAL.A.
    - GETS.A.A..V..T.
    - U...PRINT.I..T.
    - A.QUIET.R.NOVEL
    - R.......U.G.OR.
    - D.......N...I..
    - ......JOKE..C..
    - ......O...BEEN.
    - .WIDELY........

tasks:
  anyWord: { type: play }
  longWord: { length: { atLeast: 5 } }
  extend: { wordCount: 1, oldTiles: { atLeast: 2 } }
  twoWords: { wordCount: { atLeast: 2 } }
  threeWords: { wordCount: { atLeast: 3 } }
  letterBonus: { letterBonus: { atLeast: 2 } }
  manyPoints: { points: { atLeast: 25 } }
  wordBonus: { wordBonus: { atLeast: 2 } }
  tripleWord: { tripleWords: { atLeast: 1 } }
  blank: { blanks: { atLeast: 1 } }
  richBlank: { blanks: { atLeast: 1 }, points: { atLeast: 22 } }
  allTiles: { allTiles: true }
  swap: { type: swap, tileCount: { atLeast: 3 } }
  pass: { type: pass }
  answer: { any: [{ challenge: success }, { type: accept, known: true }] }
  goOut: { goesOut: true }
  topScore: { type: play, points: most }

rules:
  - id: firstWord
    teaches: [players]
    laws:
      - { if: { isFirst: true }, then: { coversCentre: true, length: { atLeast: 2 } } }
      - { if: { type: draw, bag: { atLeast: 1 } }, then: { rack: rackSize } }
    examples:
      - { board: { racks: [EHOSTUW, ABCDINR] }, move: 8F HOUSE, shows: { isFirst: true } }
      - { board: start, move: draw EHOSTUW, shows: { type: draw } }
    forbidden:
      - { board: { racks: [EHOSTUW, ABCDINR] }, move: 6F HOUSE, ban: centre }
    lesson: { board: { racks: [ACDGOST, EEILNRU] }, task: anyWord }
    practice:
      - { id: aLongStart, board: { racks: [AELNPTW, BDIORSU] }, task: longWord }

  - id: joining
    teaches: [tiles]
    laws:
      - { if: { type: play, isFirst: false }, then: { oldTiles: { atLeast: 1 } } }
      - { if: { type: play, bonusSquares: 0 }, then: { mainPoints: faceValue } }
    examples:
      - board: { rows: *house, racks: [ADINRTW, BCEGLOP], scores: [0, 16] }
        move: H7 RUN
        shows: { oldTiles: 1, bonusSquares: 0 }
    forbidden:
      - { board: { rows: *house, racks: [ADINRTW, BCEGLOP] }, move: 11F WIND, ban: apart }
      - { board: { rows: *house, racks: [ADINRTW, BCEGLOP] }, move: F8 HA.D, ban: gap }
    lesson:
      board: { rows: *house, racks: [ABEMNPT, CDGILOR], scores: [0, 16] }
      task: anyWord
    practice:
      - id: aLongerWord
        board: { rows: *house, racks: [ADILRST, BCEGMOP], scores: [0, 16] }
        task: extend

  - id: crossWords
    laws:
      - { if: { wordCount: 1 }, then: { crossPoints: 0, wordPoints: mainPoints } }
      - { if: { type: play, allTiles: false }, then: { points: wordPoints } }
      - { if: { crossPoints: { atLeast: 1 } }, then: { wordPoints: { above: mainPoints } } }
    examples:
      - board: { rows: *house, racks: [AEMNPST, BCDGILO], scores: [0, 16] }
        move: K5 MAPS
        shows: twoWords
    lesson:
      board: { rows: *house, racks: [ADEGRST, BCILMOP], scores: [0, 16] }
      task: twoWords
    practice:
      - id: sideBySide
        board: { rows: *house, racks: [AEFMNOT, BCDGILP], scores: [0, 16] }
        task: threeWords

  - id: letterBonus
    laws:
      - { if: { tripleLetters: { atLeast: 1 } }, then: { letterBonus: 3 } }
      - { if: { doubleLetters: { atLeast: 1 }, tripleLetters: 0 }, then: { letterBonus: 2 } }
      - { if: { letterBonus: { atLeast: 2 }, blanks: 0 }, then: { mainPoints: { above: faceValue } } }
    examples:
      - board: { rows: *house, racks: [AEIKLNW, BCDGOPT], scores: [0, 16] }
        move: J6 WEEK
        shows: { tripleLetters: { atLeast: 1 } }
    lesson:
      board: { rows: *merits, racks: [ABELOPT, CDGNORU], scores: [8, 20] }
      task: letterBonus
    practice:
      - id: theCostlyTile
        board: { rows: *house, racks: [ADEINTX, BCGLOPR], scores: [0, 16] }
        task: manyPoints

  - id: wordBonus
    laws:
      - { if: { tripleWords: { atLeast: 1 } }, then: { wordBonus: { multipleOf: 3 } } }
      - { if: { doubleWords: { atLeast: 1 } }, then: { wordBonus: { multipleOf: 2 } } }
      - { if: { coversCentre: true }, then: { wordBonus: { atLeast: 2 } } }
      - { if: { bonusSquares: 0 }, then: { wordBonus: 1, letterBonus: 1 } }
    examples:
      - board: { rows: *merits, racks: [ACELNOP, BDGORTU], scores: [8, 20] }
        move: 5D CLAIMED
        shows: { doubleWords: { atLeast: 1 } }
    lesson:
      board: { rows: *merits, racks: [AELNRST, BCDGOOU], scores: [8, 20] }
      task: wordBonus
    practice:
      - id: toTheEdge
        board: { rows: *theory, racks: [ACEMOST, BFILNPU], scores: [29, 60] }
        task: tripleWord

  - id: blanks
    laws:
      - { always: { blanks: { atMost: blanksInAll } } }
      - { if: { isFirst: true, blanks: tileCount }, then: { points: 0 } }
    examples:
      - board: { rows: *house, racks: ["BCIRVY?", ADEGLNO], scores: [0, 16] }
        move: J7 VErY
        shows: blank
      - { board: { racks: ["QV??", ABDGLNO] }, move: 8H go, shows: { points: 0 } }
    lesson:
      board: { rows: *house, racks: ["DFGNTW?", ABEILOR], scores: [0, 16] }
      task: blank
    practice:
      - id: theMissingLetter
        board: { rows: *merits, racks: ["CKNQUV?", ABEGLOT], scores: [8, 20] }
        task: richBlank

  - id: allTiles
    laws:
      - { if: { type: play, tileCount: rackSize }, then: { points: wordPoints + 50 } }
      - { if: { allTiles: true }, then: { rack: 0, points: { atLeast: allTilesPoints } } }
    examples:
      - { board: { racks: [ACEEHRT, BDGILNO] }, move: 8D TEACHER, shows: allTiles }
    lesson: { board: { racks: [ADEGINR, BCLOPTU] }, task: allTiles }
    practice:
      - id: allSevenJoined
        board: { rows: *house, racks: [AELNPST, BCDGIOR], scores: [0, 16] }
        task: allTiles

  - id: swapping
    laws:
      - { if: { type: swap }, then: { bag: { atLeast: rackSize }, gain: 0 } }
      - { if: { type: pass }, then: { points: 0, scoreless: { atLeast: 1 } } }
      - { optional: { type: swap } }
      - { optional: { type: pass } }
    examples:
      - board: { rows: *house, racks: [EIIQUUV, ABDGLNO], scores: [0, 16] }
        move: swap IQUV
        shows: swap
    lesson:
      board: { rows: *house, racks: [IIIUUVV, ABDEGLO], scores: [0, 16] }
      task: swap
    practice:
      - id: noSwapLeft
        board: { rows: *ending, racks: [BCXZ, LNORUY], scores: [163, 157] }
        task: pass

  - id: challenges
    teaches: [judge, failedChallenge]
    laws:
      - { if: { type: play }, then: { challenge: available } }
      - { optional: { type: challenge } }
      - { if: { type: challenge, known: false }, then: { challenge: success, losesTurn: false } }
      - { if: { challenge: success, pointsAtStake: { atLeast: 1 } }, then: { otherGain: { below: 0 } } }
      - { if: { type: challenge, known: true }, then: { challenge: failure, losesTurn: true } }
      - { if: { type: accept }, then: { otherGain: 0, losesTurn: false } }
    examples:
      - board: { rows: *shelv, racks: [ABDGINO, RTW], scores: [16, 15], laid: [I9, I10, I11, I12] }
        move: challenge
        shows: { challenge: success }
      - board: { rows: *shelf, racks: [ABDGINO, RTW], scores: [16, 15], laid: [I9, I10, I11, I12] }
        move: challenge
        shows: { challenge: failure }
      - board: { rows: *shelf, racks: [ABDGINO, RTW], scores: [16, 15], laid: [I9, I10, I11, I12] }
        move: accept
        shows: { type: accept }
    lesson:
      board: { rows: *ten, racks: [ABDGILO, CMPR], scores: [16, 9], laid: [I9, J9, K9] }
      task: answer
    practice:
      - id: aFairWord
        board: { rows: *merits, racks: [ABDGLNO, CEPUW], scores: [20, 8], laid: [G8, I8] }
        task: answer

  - id: ending
    laws:
      - { if: { ending: out }, then: { bag: 0 } }
      - { if: { ending: scoreless }, then: { scoreless: { atLeast: scorelessInAll }, outGain: 0 } }
      - { if: { type: pass, scoreless: scorelessInAll }, then: { endsGame: true } }
      - { if: { ending: out }, then: { outGain: { atLeast: rackLoss } } }
      - { if: { tieBreak: true }, then: { any: [{ result: win }, { result: loss }] } }
    examples:
      - board: { rows: *out, racks: [BCRUXYZ, ""], scores: [157, 167], laid: [F1, F3, F4] }
        move: accept
        shows: { ending: out }
      - board: { rows: *ending, racks: [BCLRXYZ, NOU], scores: [157, 163], scoreless: 5 }
        move: pass
        shows: { ending: scoreless }
      - board: { rows: *ending, racks: [BCLRXYZ, NOU], scores: [190, 163], scoreless: 5 }
        move: pass
        shows: { tieBreak: true, result: win }
    lesson:
      board: { rows: *ending, racks: [LNO, BCRUXYZ], scores: [163, 157] }
      steps: [{ task: goOut, reply: accept }]
    practice:
      - id: theLastTiles
        board: { rows: *ending, racks: [CRY, BLNOUXZ], scores: [150, 170] }
        steps: [{ task: goOut, reply: accept }]
