# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: duel
engine: duel
languages: [en, tr]
options:
  columns: 8
  depth: 6
  health: 30
  movesATurn: 4
  absorbs: 1
  first: karm
  second: koray
