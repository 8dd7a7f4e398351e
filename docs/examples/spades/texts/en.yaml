# yaml-language-server: $schema=../.schemas/texts.schema.json
GameTitle: Spades
Tagline: Promise your tricks, and win them with your partner.
SeatName1: South
SeatName2: West
SeatName3: North
SeatName4: East

# Rules
RuleTricksTitle: Winning a trick
RuleTricksText1: Going clockwise, each player plays a card to the middle. That is a trick.
RuleTricksText2: >-
  The first card is the lead, and the highest card of the same suit (♣, ♦, ♥ or ♠) wins. J, Q, K
  and A rank above the numbers, in that order.
RuleTricksText3: Whoever wins the trick leads to the next.

RuleFollowingTitle: Following suit
RuleFollowingText1: If you hold a card of the suit that was led, you must play that suit.
RuleFollowingText2: >-
  If you hold none, play any card. A club, diamond or heart that does not follow suit never wins.
ForbiddenFollow: You hold a card of the suit that was led, so you must follow suit.

RuleTrumpsTitle: Spades are trumps
RuleTrumpsText1: Any spade beats every card of the other suits.
RuleTrumpsText2: When you cannot follow suit, you may trump with a spade, but you do not have to.
RuleTrumpsText3: If a trick has several spades, the highest spade wins.

RuleBreakingTitle: Breaking spades
RuleBreakingText1: >-
  You may not lead a spade until someone has played a spade in this deal. That is called breaking
  spades.
RuleBreakingText2: If you hold nothing but spades, you may always lead a spade.
LessonTextBreaking: >-
  No card has been played yet. You may not lead a spade until someone has played a spade, which is
  called breaking spades.
ForbiddenUnbroken: Spades are not broken yet, so you must lead another suit.

RulePartnersTitle: Your partner
RulePartnersText1: The player opposite you is your partner, and you score together.
RulePartnersText2: When your partner is winning a trick, play low and save your strong cards.

RuleBiddingTitle: Bidding
RuleBiddingText1: >-
  All the cards are dealt. Then each player bids the number of tricks that they expect to win.
RuleBiddingText2: >-
  For a first guess, count a trick for each ace, for each king, and for each spade after your third.
RuleBiddingText3: Beside each name, the chip shows the bid, and the pile shows the tricks won.

RuleContractTitle: Making your contract
RuleContractText1: >-
  Your bid and your partner's add up to your side's contract. It does not matter which of you wins
  the tricks.
RuleContractText2: Win at least that many tricks, and you score 10 points for each trick that you bid.
RuleContractText3: Fall short, and you lose 10 points for each trick that you bid.

RuleBagsTitle: Bags
RuleBagsText1: Each trick beyond your contract is a bag, and scores a single point.
RuleBagsText2: Bags carry over from deal to deal, and every 10 bags cost your side 100 points.

RuleNilTitle: Bidding nil
RuleNilText1: With a weak hand you may bid nil, which is a promise to win no trick at all.
RuleNilText2: Your side gains 100 points if you keep that promise, and loses 100 if you break it.
RuleNilText3: >-
  Your partner must win the tricks that they bid without you, and any trick that you win is a bag.

RuleWinningTitle: Winning the game
RuleWinningText1: >-
  The side with more points after {deals, plural, one {# deal} other {# deals}} wins. Equal points
  are a draw.
LessonTextWinning: >-
  This is the last deal, and the side with more points wins. Your side needs another trick for its
  contract.

# Lessons
LessonTaskTake: West led. Win the trick.
LessonMissTake: >-
  {follows, select, true {A higher card of that suit is already on the table.}
  other {{suit, select, S {A higher spade is already on the table.}
  other {That card neither follows suit nor is a spade, so it cannot win.}}}}
LessonTextStrayAce: North had no club and threw away an ace, which cannot win this trick.
LessonTextOvertrump: East had no heart and has trumped. You have no heart either.
LessonTaskLeadHigh: Lead the highest card that you are allowed to lead.
LessonMissLeadHigh: You hold a higher card that is not a spade.
LessonTaskLeave: Let your partner win the trick.
LessonMissLeave: That beat your partner's card, and wasted a strong card on a trick that was already yours.
LessonTextSaveTrumps: You have no club, so you may play any card. Look at who is winning the trick.
LessonTaskCount: Count your likely tricks, and bid that many.
LessonMissCount: >-
  The count gives another number. Add up your aces, your kings, and your spades after the third.
LessonTextLongSpades: >-
  A long run of spades wins tricks. Count each ace, each king, and each spade after your third.
LessonTaskMake: Win the trick that completes your contract.
LessonMissMake: The other side took that trick, and you are still short. You could have trumped it.
LessonTaskNoBag: Your side has made its contract. Do not take a bag.
LessonMissNoBag: That won a trick that you did not need, so it is a bag. Play under the best card.
LessonTaskDuck: You bid nil. Lose this trick.
LessonMissDuck: You won the trick, so your nil has failed. Play under the best card.
LessonTextCover: North bid nil, and is about to win this trick. For once, beat your partner's card.
LessonTaskCover: Save your partner's nil.
LessonMissCover: North won the trick, so the nil has failed. Play a higher card than North's.
LessonTaskWin: Win the game.
LessonRefuted: The card that you kept is the wrong card for the last trick.

# Puzzles
LessonTaskCheapTrump: West led. Win the trick with the weakest card that can.
LessonMissCheapTrump: >-
  {won, select, true {That wins, but a lower spade would have won too.}
  other {That does not beat East's spade.}}
LessonTaskKeepTheNil: You bid nil. Lose both of the remaining tricks.
LessonTextLastBag: Your side has made its contract, and its next bag brings the penalty.
LessonTaskLastBag: End the deal without another bag.

# Moves
MoveName: >-
  {verb, select, deal {Deal} shuffle {Shuffle} bid {{rest, select, 0 {Nil} other {Bid {rest}}}}
  other {{rest, select,
  2C {2♣} 3C {3♣} 4C {4♣} 5C {5♣} 6C {6♣} 7C {7♣} 8C {8♣} 9C {9♣} 10C {10♣}
  JC {J♣} QC {Q♣} KC {K♣} AC {A♣}
  2D {2♦} 3D {3♦} 4D {4♦} 5D {5♦} 6D {6♦} 7D {7♦} 8D {8♦} 9D {9♦} 10D {10♦}
  JD {J♦} QD {Q♦} KD {K♦} AD {A♦}
  2H {2♥} 3H {3♥} 4H {4♥} 5H {5♥} 6H {6♥} 7H {7♥} 8H {8♥} 9H {9♥} 10H {10♥}
  JH {J♥} QH {Q♥} KH {K♥} AH {A♥}
  2S {2♠} 3S {3♠} 4S {4♠} 5S {5♠} 6S {6♠} 7S {7♠} 8S {8♠} 9S {9♠} 10S {10♠}
  JS {J♠} QS {Q♠} KS {K♠} AS {A♠}
  other {{rest}}}}}

MoveExplainYouDeal: You dealt.
MoveExplainYouBid: "You bid {bid, plural, =0 {nil} other {#}}."
MoveExplainYouCard: >-
  You {place, plural, =1 {led} other {played}}
  {rank, plural, =11 {J} =12 {Q} =13 {K} =14 {A} other {#}}{suit, select, C {♣} D {♦} H {♥}
  other {♠}}.
MoveExplainYouBreak: &broken Spades are broken.
MoveExplainYouTrick: >-
  {ahead, select, self {You took} partner {Your partner took} other {The other side took}} the trick.
MoveExplainYouScore: &ourScore >-
  Your side scored {scoreGain} in this deal, and has {bags, plural, one {# bag} other {# bags}}.
MoveExplainYouEnd: &ourEnd >-
  {result, select, win {Your side wins!} loss {The other side wins.} other {The game is a draw.}}

MoveExplainPartnerDeal: &dealt Dealt.
MoveExplainPartnerBid: &bid "Bid {bid, plural, =0 {nil} other {#}}."
MoveExplainPartnerCard: &card >-
  {place, plural, =1 {Led} other {Played}}
  {rank, plural, =11 {J} =12 {Q} =13 {K} =14 {A} other {#}}{suit, select, C {♣} D {♦} H {♥}
  other {♠}}.
MoveExplainPartnerBreak: *broken
MoveExplainPartnerTrick: >-
  {ahead, select, self {Your partner took} partner {You took} other {The other side took}} the trick.
MoveExplainPartnerScore: *ourScore
MoveExplainPartnerEnd: *ourEnd

MoveExplainBotDeal: *dealt
MoveExplainBotBid: *bid
MoveExplainBotCard: *card
MoveExplainBotBreak: *broken
MoveExplainBotTrick: "{ahead, select, opponent {Your side} other {The other side}} took the trick."
MoveExplainBotScore: >-
  The other side scored {scoreGain} in this deal, and has {bags, plural, one {# bag} other {# bags}}.
MoveExplainBotEnd: >-
  {result, select, win {The other side wins.} loss {Your side wins!} other {The game is a draw.}}

HintBid: Your count
HintDuck: Keeps your nil
HintCover: Covers the nil
HintLeave: Partner's trick
HintAvoid: No bag
HintAce: Ace
HintBeat: Beats them
HintLow: Lowest

# For screen readers
BoardHand: hand
BoardTrick: trick
BoardBid: "{count, plural, =0 {no bid yet} other {bid {numeral}}}"
BoardWon: tricks won
