# yaml-language-server: $schema=../.schemas/texts.schema.json
# Rules
RuleMovingTitle: Roll and move
RuleMovingText1: >-
  {players} players have {tokens} tokens each, and take turns with the same die, on which every
  number is as likely as the others: {odds} in {oddsOutOf}.
RuleMovingText2: >-
  Roll, and move a token of yours that many squares clockwise round the track of {trackSquares}.
RuleMovingText3: If you can move, you must, and if you cannot, you pass.

RuleEnteringTitle: Leaving the yard
RuleEnteringText1: Your tokens start in your yard, and only a {entryRoll} lets a token out.
RuleEnteringText2: It goes to your start square, and that uses up the roll.

RuleCapturingTitle: Capturing
RuleCapturingText1: End your move on an opponent's token, and it goes back to its yard.
RuleCapturingText2: Walking past it does nothing.
RuleCapturingText3: A capture earns you another roll.

RuleSixesTitle: Rolling again
RuleSixesText1: When you move with a {dieFaces}, you roll again.
RuleSixesText2: If no token of yours can use it, the die passes on.
RuleSixesText3: >-
  The {voidSix, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} such roll in a row moves
  nothing and ends your turn, but your earlier moves stand.

RulePairsTitle: Tokens together
RulePairsText1: Tokens of the same colour can share a square, but they block nobody.
RulePairsText2: Anyone can walk past them, and landing on them captures them all.

RuleSafetyTitle: Safe squares
RuleSafetyText1: The {safeCount} squares with a star are safe, and every start square has a star.
RuleSafetyText2: Nothing is captured there, so different colours can share them.

RuleRiskTitle: Counting the risk
RuleRiskText1: >-
  Watch out for opponents up to {dieFaces} squares behind your token; each has a roll, so several
  are worse.
RuleRiskText2: >-
  Count the rolls that would capture it: after the move shown here, {tokenRisk} in {dieFaces} would.
RuleRiskText3: Run out of reach, stay behind your opponents, or rest on a star.

RuleHomeTitle: Coming home
RuleHomeText1: >-
  After going round, a token turns into your home column of {columnSquares} squares, where no
  opponent can follow, and which leads to your home in the centre.
RuleHomeText2: It needs the exact number to get home, and cannot use a larger roll.
RuleHomeText3: Bringing a token home earns you another roll.

RuleWinningTitle: Winning
RuleWinningText1: Bring all {tokens} of your tokens home before anyone else, and you win.

# Lessons
LessonTextMoving: >-
  The die lies in your corner. Tap a token on the track, or its button, to move it that many
  squares.
LessonTaskAnyMove: Move any token.
LessonTaskFurthest: Move the token that has come furthest round the track.
LessonMissFurthest: Another token has come further. Follow the track clockwise from your start.
LessonTaskEnter: Bring a token out of your yard.
LessonMissEnter: That token was on the track already. Choose a token in your yard.
LessonTaskCapture: Capture a token.
LessonMissCapture: >-
  {opponentsMet, plural, =0 {No opponent stood there. Count the squares ahead of each token.}
  other {That square has a star, so nothing is captured on it.}}
LessonTaskCaptureMost: Capture as many tokens as you can.
LessonMissCaptureMost: That captured {captured}. Another move captures more.
LessonTaskOvertake: Walk past a pair of tokens.
LessonMissOvertake: That token passed no pair. Find the square that opponents share.
LessonTaskShelter: Move a token onto a safe square, which has a star.
LessonMissShelter: That square has no star. Count the squares from each token to the next star.
LessonTaskLeastRisk: Leave as few rolls as you can that would capture a token of yours.
LessonMissLeastRisk: >-
  After that, {risk, plural, one {# roll} other {# rolls}} in {dieFaces} would capture a token of
  yours. Another move leaves fewer.
LessonTaskColumn: Turn a token into your home column.
LessonMissColumn: That token did not end in your home column. Look just before its entrance.
LessonTaskHome: Bring a token home.
LessonMissHome: That token needed {needed} to get home, and you rolled {roll}.
LessonTaskWin: Bring your last token home, and win.
LessonTaskCaptureAnyway: Capture a token with this roll or the next, whatever the die shows.
LessonMissCaptureAnyway: >-
  That captured nothing, and it was your last roll. Count the squares ahead of each token.
LessonRefuted: After that move, an unlucky roll can spoil it.

# Moves
HintWin: Wins
HintCapture: Captures
HintHome: Home
HintEnter: Comes out
HintSafe: Safe

ForbiddenYard: A token needs a {entryRoll} to leave the yard.
ForbiddenOvershoot: That token would go past home. It needs the exact number.
ForbiddenThirdSix: After {voidSix} rolls of {dieFaces} in a row, nothing moves.

MoveExplainYouRoll: You rolled {roll}.
MoveExplainYouEnter: You brought token {tokenNumber} out.
MoveExplainYouAdvance: >-
  You moved token {tokenNumber} by {distance, plural, one {# square} other {# squares}}.
MoveExplainYouPass: No token of yours can use a {roll}, so you pass.
MoveExplainYouThirdSix: That makes {sixes} in a row, so nothing moves and your turn ends.
MoveExplainYouCapture: >-
  It sends {captured, plural, one {# token} other {# tokens}} back to the yard.
MoveExplainYouSafe: It is safe there.
MoveExplainYouHome: It is home.
MoveExplainYouDanger: >-
  {tokenRisk, plural, one {# roll} other {# rolls}} in {dieFaces} could capture it there.
MoveExplainYouAgain: You roll again.
MoveExplainYouWin: All your tokens are home, so you win!

MoveExplainBotRoll: The bot rolled {roll}.
MoveExplainBotEnter: The bot brought token {tokenNumber} out.
MoveExplainBotAdvance: >-
  The bot moved token {tokenNumber} by {distance, plural, one {# square} other {# squares}}.
MoveExplainBotPass: The bot cannot use a {roll}, so it passes.
MoveExplainBotThirdSix: That makes {sixes} in a row, so nothing moves and the bot's turn ends.
MoveExplainBotCapture: >-
  It sends {captured, plural, one {# token} other {# tokens}} back to the yard.
MoveExplainBotSafe: It is safe there.
MoveExplainBotHome: It is home.
MoveExplainBotDanger: >-
  {tokenRisk, plural, one {# roll} other {# rolls}} in {dieFaces} could capture it there.
MoveExplainBotAgain: The bot rolls again.
MoveExplainBotWin: All its tokens are home, so the bot wins.

# Screens
GameTitle: Ludo
BannerTitle: New to Ludo?
GameYouLose: The captured {count, plural, one {token was} other {tokens were}} yours.
GamePlayerLoses: The captured {count, plural, one {token} other {tokens}} belonged to {name}.
RollDie: Roll the die
LegendYard: Goes back here
MoveName: "{verb, select, roll {rolls {rest}} pass {pass} other {token {move}}}"
BoardSquare: "Square {cellNumber}{numeral, plural, =0 {} other {, token #}}"
BoardSafe: "Safe square {cellNumber}{numeral, plural, =0 {} other {, token #}}"
BoardColumn: "Home column, square {cellNumber}{numeral, plural, =0 {} other {, token #}}"
BoardHome: "Home{numeral, plural, =0 {} other {, token #}}"
BoardYard: "Yard{numeral, plural, =0 {} other {, token #}}"
BoardDie: "{count, plural, =0 {Place for the die} other {{numeral, plural, =0 {The die, not rolled yet} other {The die shows #}}}}"
