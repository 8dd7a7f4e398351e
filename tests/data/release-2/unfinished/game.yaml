# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: tictactoe
engine: tictactoe
languages: [en, tr, de]
draft: [de]
