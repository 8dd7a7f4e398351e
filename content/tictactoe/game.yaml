# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
id: tictactoe
engine: tictactoe
languages: [en, tr]
