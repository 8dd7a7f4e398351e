# yaml-language-server: $schema=../.schemas/texts.schema.json
# Rules
RuleFirstWordTitle: The first word
RuleFirstWordText1: >-
  Each player keeps {rackSize} tiles hidden on a rack, and draws back up to {rackSize} after a move.
RuleFirstWordText2: On your turn, lay tiles in a single row or column, with no gap, to spell a word.
RuleFirstWordText3: The first word must cover the star in the centre.

RuleJoiningTitle: Joining and scoring
RuleJoiningText1: Every later word must touch or cross the tiles that are on the board.
RuleJoiningText2: >-
  To score a word, add up the numbers on all its tiles, old and new; later lessons show how to earn
  more.
RuleJoiningText3: Here, {word} scores {points}.

RuleCrossWordsTitle: Several words at once
RuleCrossWordsText1: Wherever your tiles touch others, they must spell a word that way too.
RuleCrossWordsText2: You score every word that you make or extend.

RuleLetterBonusTitle: Letter bonuses
RuleLetterBonusText1: A light blue square doubles the tile that you lay on it, and a dark blue square triples it.
RuleLetterBonusText2: It counts only in that turn, so save your costly tiles for it.

RuleWordBonusTitle: Word bonuses
RuleWordBonusText1: Lay a tile on a pink square to double the whole word, or on a red square to triple it.
RuleWordBonusText2: The star doubles the word too.
RuleWordBonusText3: Once a square is covered, its bonus is gone.

RuleBlanksTitle: Blanks
RuleBlanksText1: Of the {tilesInAll} tiles, {blanksInAll} are blanks, which stand for any letter you choose.
RuleBlanksText2: A blank keeps that letter, and is never worth any points.

RuleAllTilesTitle: All your tiles
RuleAllTilesText1: Lay all {rackSize} tiles in a single turn, and you earn {allTilesPoints} more points.
RuleAllTilesText2: They are added last, so no square multiplies them.

RuleSwappingTitle: Swapping and passing
RuleSwappingText1: >-
  Instead of playing, you may swap any of your tiles, while the bag holds at least {rackSize}.
RuleSwappingText2: You may also pass.
RuleSwappingText3: Either way, your turn ends with no score.

RuleChallengesTitle: Challenges
RuleChallengesText1: After a play, the next player accepts it or challenges it.
RuleChallengesText2: If any of its words is not in the list, the tiles and the points are taken back.
RuleChallengesText3: If they all are, the play stands and the challenger loses a turn.

RuleEndingTitle: The end
RuleEndingText1: >-
  The game ends when the bag is empty and a player has laid their last tile, or after
  {scorelessTurns} turns each in a row with no score.
RuleEndingText2: >-
  Everyone loses the value of their rack, and a player with an empty rack gains what the others
  lost.
RuleEndingText3: >-
  The highest score wins. If that score is shared, the player who had more points before the racks
  were counted wins, and if those were equal too, it is a draw.

# Lessons
LessonTextFirstWord: >-
  Tap the star, and then your tiles in order, to spell a word. With a keyboard, go to the star and
  type it. The first word must cover the star.
LessonBluff: "{unknownWord} is not in the word list, so a challenge would take it back."
LessonTaskAnyWord: Lay any word.
LessonMissAnyWord: That lays no tile. Try a short word.
LessonTaskLongWord: Lay a word of at least {goalLength} letters.
LessonMissLongWord: "{length, plural, =0 {That lays no tile.} other {{word} has only # letters.}}"
LessonTaskExtend: Make the word on the board longer, and no other.
LessonMissExtend: Add tiles in its own row, just before it or just after it.
LessonTaskTwoWords: Make at least {goalWordCount} words in a single play.
LessonMissTwoWords: Try a word with a tile that also makes the word on the board longer.
LessonTaskThreeWords: Make at least {goalWordCount} words in a single play.
LessonMissThreeWords: Try a short word that lies right alongside the word on the board.
LessonTaskLetterBonus: Lay a tile on a letter bonus.
LessonMissLetterBonus: No new tile lies on a blue square.
LessonTaskManyPoints: Score at least {goalPoints} points.
LessonMissManyPoints: That scores {points}. Put your most costly tile on a blue square.
LessonTaskWordBonus: Lay a tile on a word bonus.
LessonMissWordBonus: No new tile lies on a pink or red square.
LessonTaskTripleWord: Reach a red square on the edge.
LessonMissTripleWord: No new tile lies on a red square. Look for a word that is near the edge.
LessonTaskBlank: Lay a word with your blank in it.
LessonMissBlank: Your blank is the tile with a ring. Lay it, and choose its letter.
LessonTaskRichBlank: Use your blank, and score at least {goalPoints} points.
LessonMissRichBlank: >-
  {blanks, plural, =0 {That does not lay your blank.}
  other {That scores {points}. Let the blank help your costly tiles onto a bonus square.}}
LessonTaskAllTiles: Lay all your tiles.
LessonMissAllTiles: That does not lay them all. They spell a word together.
LessonTaskSwap: Swap at least {goalTileCount} of these awkward tiles.
LessonMissSwap: >-
  {type, select, swap {That swaps only {tileCount, plural, one {# tile} other {# tiles}}. Choose at
  least {goalTileCount}.} other {That is no swap. Press Swap, and then tap the tiles to give back.}}
LessonTaskPass: Keep your tiles, and let your turn go.
LessonMissPass: That lays tiles. With the bag empty you cannot swap, but you can pass.
LessonTaskAnswer: Check every word of the last play. Challenge it only if a word is wrong.
LessonMissAnswer: >-
  {known, select, true {Every word of that play is in the list.}
  other {{unknownWord} is not in the list, so a challenge would have won.}}
LessonTaskGoOut: The bag is empty. Lay all your tiles, and end the game.
LessonMissGoOut: You still hold {rack, plural, one {# tile} other {# tiles}}.
LessonTaskTopScore: Find the play with the top score.
LessonMissTopScore: That scores {points}. Another play scores more.

# Moves
HintUnknown: Not in the list
HintChallenge: A word is wrong
HintAccept: The words are right
HintAllTiles: All your tiles
HintWordBonus: Word bonus
HintWords: Several words
HintWord: In the list

ForbiddenGap: The tiles must leave no gap.
ForbiddenCentre: The first word must cover the star.
ForbiddenApart: The word must touch a tile that is on the board.
ForbiddenAlone: A single letter is no word.
ForbiddenUnknownWord: Every word must be in the list.

MoveExplainYouDraw: You drew {tileCount, plural, one {# tile} other {# tiles}}.
MoveExplainYouPlay: "You scored {points}: {scoring}."
MoveExplainYouAllTiles: Laying all {rackSize} tiles added {allTilesPoints}.
MoveExplainYouSwap: You swapped {tileCount, plural, one {# tile} other {# tiles}}.
MoveExplainYouPass: You passed your turn.
MoveExplainYouAccept: You accepted {word}.
MoveExplainYouChallengeWon: >-
  Your challenge won: {unknownWord} is not in the list. The tiles go back, and so
  {pointsAtStake, plural, one {does # point} other {do # points}}.
MoveExplainYouChallengeLost: >-
  Your challenge lost: {word} stands{failedChallenge, select, loseTurn {, and you lose your turn}
  fivePoints {, and earns {challengePoints} more points} other {}}.
MoveExplainYouEnd: >-
  The game is over{ending, select, scoreless { after {scorelessTurns} turns each with no score}
  other {}}, and everyone loses the value of their rack.{ending, select, out { The player with an
  empty rack gains {outGain}.} other {}} The scores, from the first player on: {reckoning}.{tieBreak,
  select, true { The top score is shared, so the higher score before the racks were counted wins.}
  other {}}

MoveExplainBotDraw: The bot drew {tileCount, plural, one {# tile} other {# tiles}}.
MoveExplainBotPlay: "The bot scored {points}: {scoring}."
MoveExplainBotAllTiles: Laying all {rackSize} tiles added {allTilesPoints}.
MoveExplainBotSwap: The bot swapped {tileCount, plural, one {# tile} other {# tiles}}.
MoveExplainBotPass: The bot passed its turn.
MoveExplainBotAccept: The bot accepted {word}.
MoveExplainBotChallengeWon: >-
  The bot's challenge won: {unknownWord} is not in the list. The tiles go back, and so
  {pointsAtStake, plural, one {does # point} other {do # points}}.
MoveExplainBotChallengeLost: >-
  The bot's challenge lost: {word} stands{failedChallenge, select, loseTurn {, and the bot loses its turn}
  fivePoints {, and earns {challengePoints} more points} other {}}.
MoveExplainBotEnd: >-
  The game is over{ending, select, scoreless { after {scorelessTurns} turns each with no score}
  other {}}, and everyone loses the value of their rack.{ending, select, out { The player with an
  empty rack gains {outGain}.} other {}} The scores, from the first player on: {reckoning}.{tieBreak,
  select, true { The top score is shared, so the higher score before the racks were counted wins.}
  other {}}

# Screens
GameTitle: Crossword
BannerTitle: New to the crossword game?
MoveNotation: >-
  A play is named by its first square: the row and then the column if it goes across, and the column
  first if it goes down. A small letter is a blank.
MoveName: >-
  {verb, select, draw {draws {rest}} swap {swap {rest}} pass {pass} challenge {challenge}
  accept {accept} other {{move}}}
HelpMove: >-
  The move to make: {move}.
LegendWithdrawn: Taken back
DraftStart: >-
  Tap a square, and then your tiles in order.{shortfall, plural, =0 {} other { The bag has too few
  tiles for a swap.}}
DraftTile: Tap your tiles in order, or type their letters.
DraftSquare: Tap a square for that tile.
DraftBlank: Choose the blank's letter.
DraftLine: The tiles must lie in a single row or column.
DraftScore: "{scoring}"
DraftUnknown: "{unknownWord} is not in the word list."
DraftSwapping: Tap the tiles to give back.
DraftAnswer: "Last play: {words}, for {points, plural, one {# point} other {# points}}."
ButtonPlay: "{points, plural, =0 {Play} other {Play for #}}"
ButtonTakeBack: Take back
ButtonSwap: "{tileCount, plural, =0 {Swap} other {Swap #}}"
ButtonCancel: Cancel
ButtonAcross: Go across
ButtonDown: Go down
ButtonPass: Pass
ButtonChallenge: Challenge
ButtonAccept: Accept
BoardPlain: "{cell}"
BoardDoubleLetter: "{cell}, double letter"
BoardTripleLetter: "{cell}, triple letter"
BoardDoubleWord: "{cell}, double word"
BoardTripleWord: "{cell}, triple word"
BoardCentre: "{cell}, the star, double word"
BoardTile: "{cell}: {letter}, worth {numeral}"
BoardBlank: "{cell}: {letter}, a blank"
BoardSlot: Rack, place {cellNumber}, empty
BoardRackTile: "Rack: {letter}, worth {numeral}"
BoardRackBlank: "Rack: a blank"
BoardBack: A hidden tile
BoardBag: The bag holds {numeral, plural, one {# tile} other {# tiles}}
BoardScore: Player {cellNumber} has {numeral, plural, one {# point} other {# points}}
BoardHeld: Player {cellNumber} holds {numeral, plural, one {# tile} other {# tiles}}
BoardNoPlayer: An empty seat
