# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: crossword
engine: crossword
languages: [en, tr]
options:
  players: 2
  tiles: english
  words: words.txt
  judge: challenge
  failedChallenge: loseTurn
