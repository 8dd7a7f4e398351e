# yaml-language-server: $schema=.schemas/look.schema.json
layout:
  zones:
    hand: { type: hand, perPlayer: true }
    trick: { type: pile, perPlayer: true, at: centre }
    bid: { type: pile, perPlayer: true }
    won: { type: pile, perPlayer: true }
board: { image: art/felt.svg, round: 22 }
colours: { board: "#17603f", edge: "#0b3221", own: "#7a5a12", other: "#0b2a1d" }
cells:
  hand: { label: BoardHand }
  trick: { label: BoardTrick, shapes: [{ outline: -1, fill: "#00000018", stroke: "#ffffff30" }] }
  bid: { label: BoardBid, size: [56, 56], round: 28 }
  won: { label: BoardWon, shapes: [] }
pieces:
  back:
    shapes:
      - { image: art/back.svg, size: [104, 146], when: hand }
      - { image: art/won.svg, size: [104, 146], when: won }
  AS: { shapes: [{ image: art/ace.svg, size: [104, 146] }] }
page:
  logo: art/logo.svg
  icon: art/icon.svg
  light: { page: "#f5f2e8", accent: "#17603f", tint: "#e0ecdf" }
  dark: { page: "#0e1a14", surface: "#16261e", line: "#2b4236", accent: "#e6c36a", on-accent: "#2a2005", tint: "#26372a" }
