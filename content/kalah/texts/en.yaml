# yaml-language-server: $schema=../.schemas/texts.schema.json

# Rules
RuleBoardTitle: The board
RuleBoardText1: >-
  You own the {pits, plural, one {# pit} other {# pits}} on your side, and each starts with
  {stones, plural, one {# stone} other {# stones}}.
RuleBoardText2: >-
  A move spreads one pit's stones to the right, and those that reach your store, the big pit on your
  right, are yours.
RuleBoardText3: >-
  The fuller store wins, so {winningStones} of the {totalStones} stones are enough, and
  {drawStones} each is a draw.

RuleSowingTitle: Sowing
RuleSowingText1: >-
  Pick up all the stones in one of your pits, and drop one in each pit that follows, going to the
  right and round the board.
RuleSowingText2: Drop one in your own store as you pass it, but skip your opponent's store.
RuleSowingText3: >-
  If the last stone lands on your opponent's side, you win nothing there, and your turn is over.

RuleExtraTurnTitle: Extra turn
RuleExtraTurnText1: If your last stone lands in your store, you play again.
RuleExtraTurnText2: >-
  Count before you move: here the {sown, plural, one {# stone} other {# stones}} in pit
  {pitNumber} just reach the store.

RuleEmptyPitCaptureTitle: The empty pit
RuleEmptyPitCaptureText1: >-
  If your last stone lands in an empty pit on your side, you win it and all the stones in the pit
  opposite.
RuleEmptyPitCaptureText2: That makes {storeGain} in this example.
RuleEmptyPitCaptureText3: >-
  If the pit opposite is empty too, you win nothing, and your stone stays where it fell.

RuleEndOfGameTitle: The end of the game
RuleEndOfGameText1: >-
  The game ends as soon as either side has no stones in its pits, and the other player keeps the
  stones left on their own side.
RuleEndOfGameText2: That is {swept} in this example.
RuleEndOfGameText3: Then count the stores to see who has won.

# Lessons
LessonTaskAnyMove: Pick any pit on your side, and watch where its stones go.
LessonTextExtraTurn: If your last stone lands in your store, you play again. Count before you move.
LessonTaskExtraTurn: Earn an extra turn.
LessonMissExtraTurn: >-
  For an extra turn, the last stone must land in your store. {landing, select, ownPit
  {{passedStore, select, true {This one went too far.} other {This one stopped in one of your
  pits.}}} other {This one went too far.}}
LessonTaskEmptyPitCapture: Land your last stone in your empty pit, and win the stones opposite.
LessonMissEmptyPitCapture: >-
  The last stone must land in an empty pit of yours that faces stones. {landing, select, ownPit
  {{landingCount, plural, =1 {This one faced an empty pit.} other {This pit was not empty.}}}
  ownStore {This one landed in your store.} other {This one went over to your opponent's side.}}
LessonTaskWinGame: End the game now, and win it.
LessonMissWinGame: >-
  That does not win at once. Look for a capture that leaves your opponent's side empty.

# Practice
LessonTextReachStore: >-
  To sow a pit, you drop its stones one by one to the right. Those that fall in your store are yours
  for good.
LessonTaskReachStore: Get a stone into your store.
LessonMissReachStore: Those stones ran out before your store. Choose a pit with enough to get there.
LessonTextFullLap: >-
  A big pit goes right round the board. Your opponent's pits each get a stone, but their store is
  skipped.
LessonTaskFullLap: Sow right round the board, and back to your own side.
LessonMissFullLap: Those stones ran out before they got back to your side.
LessonTextTwoTurns: >-
  A move adds stones to the pits that it passes, so count again before the next one.
LessonTextLapCapture: A lap can end in an empty pit too. Skip your opponent's store as you count.
LessonTaskTwoTurns: Earn an extra turn, and then another.

# Moves
HintExtraTurn: Extra turn
# An empty-pit capture also takes the stone that landed, and `landingCount` is then 1.
HintCapture: Takes {captured}{capture, select, emptyPit {+{landingCount}} other {}}

MoveExplainYouSow: You sowed {sown, plural, one {# stone} other {# stones}} from pit {pitNumber}.
MoveExplainYouSkippedStore: You skipped your opponent's store.
MoveExplainYouOwnPit: The last stone landed on your own side, so the turn is over.
MoveExplainYouFacingNothing: >-
  The last stone landed in an empty pit of yours, but the pit opposite was empty too, so it stays
  there.
MoveExplainYouOpponentPit: >-
  The last stone landed on your opponent's side, in a pit that now holds {landingCount}. You take
  nothing, and the turn is over.
MoveExplainYouOwnStore: The last stone landed in your store.
MoveExplainYouExtraTurn: The last stone landed in your store, so you play again.
MoveExplainYouEmptyPitCapture: >-
  The last stone landed in an empty pit of yours, so you take that stone and {captured, plural,
  one {# stone} other {# stones}} from the pit opposite.
MoveExplainYouOwnRowEmpty: Your side is empty, so the game is over.
MoveExplainYouOpponentRowEmpty: Your opponent's side is empty, so the game is over.
MoveExplainYouSweepWon: >-
  You collect the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainYouSweepLost: >-
  Your opponent collects the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainYouWin: You win {moverScore}–{opponentScore}!
MoveExplainYouDraw: It is a draw, {moverScore}–{opponentScore}.
MoveExplainYouLoss: You lose {moverScore}–{opponentScore}.

MoveExplainBotSow: >-
  The bot sowed {sown, plural, one {# stone} other {# stones}} from its pit {pitNumber}.
MoveExplainBotSkippedStore: It skipped your store.
MoveExplainBotOwnPit: The last stone landed on its own side, so the turn is over.
MoveExplainBotFacingNothing: >-
  The last stone landed in one of its empty pits, but the pit opposite was empty too, so it stays
  there.
MoveExplainBotOpponentPit: >-
  The last stone landed on your side, in a pit that now holds {landingCount}.
MoveExplainBotOwnStore: The last stone landed in its store.
MoveExplainBotExtraTurn: The last stone landed in its store, so it plays again.
MoveExplainBotEmptyPitCapture: >-
  The last stone landed in one of its empty pits, so the bot takes that stone and {captured,
  plural, one {# stone} other {# stones}} from your pit opposite.
MoveExplainBotOwnRowEmpty: The bot's side is empty, so the game is over.
MoveExplainBotOpponentRowEmpty: Your side is empty, so the game is over.
MoveExplainBotSweepWon: >-
  The bot collects the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainBotSweepLost: >-
  You collect the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainBotWin: The bot wins {moverScore}–{opponentScore}.
MoveExplainBotDraw: It is a draw, {moverScore}–{opponentScore}.
MoveExplainBotLoss: You win {opponentScore}–{moverScore}!

# Screens
GameTitle: Kalah
BannerTitle: New to Kalah?
BoardPit: Pit {pitNumber}, {count, plural, one {# stone} other {# stones}}
BoardStore: Store, {count, plural, one {# stone} other {# stones}}
MoveName: pit {move}
