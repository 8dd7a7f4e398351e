# Trax is a game by David Smith.
format: 1
id: trax
engine: trax
languages: [en, tr]
options:
  variant: trax
