# yaml-language-server: $schema=.schemas/look.schema.json
layout:
  zones:
    hand: { type: hand, perPlayer: true }
    trick: { type: pile, perPlayer: true, at: centre }
    bid: { type: pile, perPlayer: true }
    won: { type: pile, perPlayer: true }
