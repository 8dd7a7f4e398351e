# yaml-language-server: $schema=../.schemas/texts.schema.json
RuleBoardTitle: Das Brett
RuleWinningTitle: Gewinnen
RuleWinningText1: Wer {lineLength} Zeichen in einer Reihe hat, gewinnt.
RuleBlockingText1: Wer nur noch ein Feld braucht, droht zu gewinnen.
RuleDrawTitle: Unentschieden
