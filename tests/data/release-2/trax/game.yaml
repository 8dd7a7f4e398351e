# yaml-language-server: $schema=.schemas/game.schema.json
# Trax is a game by David Smith.
format: 2
id: trax
engine: trax
languages: [en, tr]
options:
  variant: trax
