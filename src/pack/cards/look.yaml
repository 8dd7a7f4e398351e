# The 52 playing cards and their back, for a layout with zones or with cells of the kind `card`.
# A card's rank and suit are in its upper left corner, which is all that shows in a full hand.
colours:
  cardFace: "#fffdf7"
  cardEdge: "#8d8778"
  cardBlack: "#1c1f27"
  cardRed: "#c3242c"
  cardBack: "#27407c"
  cardGold: "#d9a636"
cells:
  card:
    { size: [104, 146], round: 10, shapes: [{ outline: -1, stroke: faint, width: 2, opacity: 25 }] }
decor:
  table: { shapes: [{ outline: 0, fill: edge }] }
marks:
  # Shades the pieces of a hand that cannot be played.
  idle: { shapes: [{ outline: 0, fill: dark, opacity: 30 }] }
  # A piece of a row to tap next. The dot of `target` would hide its face.
  beside: { shapes: [{ outline: 0, stroke: landing, width: 6 }] }
x-shapes:
  - &face { rect: [104, 146], round: 10, fill: cardFace, stroke: cardEdge, width: 2 }
  - &C
    fill: cardBlack
    path: M-27 -26C-19.6 -26 -17.1 -18 -22.2 -12.9C-16.4 -16.1 -11 -11.6 -11 -6.2C-11 1.8 -21.6 3.8 -25.4 -4.2C-25.4 0.6 -23.8 3.8 -20.9 6L-33.1 6C-30.2 3.8 -28.6 0.6 -28.6 -4.2C-32.4 3.8 -43 1.8 -43 -6.2C-43 -11.6 -37.6 -16.1 -31.8 -12.9C-36.9 -18 -34.4 -26 -27 -26ZM22 21C32.1 21 35.6 32 28.6 39C36.5 34.6 44 40.8 44 48.3C44 59.3 29.5 61.9 24.2 50.9C24.2 57.5 26.4 61.9 30.4 65L13.6 65C17.6 61.9 19.8 57.5 19.8 50.9C14.5 61.9 0 59.3 0 48.3C0 40.8 7.5 34.6 15.4 39C8.4 32 11.9 21 22 21Z
  - &D
    fill: cardRed
    path: M-27 -26.8Q-21.2 -17.4 -13.9 -10Q-21.2 -2.6 -27 6.8Q-32.8 -2.6 -40.1 -10Q-32.8 -17.4 -27 -26.8ZM22 19.9Q29.9 32.9 40 43Q29.9 53.1 22 66.1Q14.1 53.1 4 43Q14.1 32.9 22 19.9Z
  - &H
    fill: cardRed
    path: M-27 6C-31.2 -1 -42.4 -7.8 -42.4 -16.7C-42.4 -26.6 -29.6 -27.6 -27 -17.7C-24.4 -27.6 -11.6 -26.6 -11.6 -16.7C-11.6 -7.8 -22.8 -1 -27 6ZM22 65C16.3 55.3 0.9 46.1 0.9 33.8C0.9 20.1 18.5 18.8 22 32.4C25.5 18.8 43.1 20.1 43.1 33.8C43.1 46.1 27.7 55.3 22 65Z
  - &S
    fill: cardBlack
    path: M-27 -26.8C-22.8 -19.6 -12.3 -14.2 -12.3 -6.2C-12.3 1.8 -22.2 3.1 -25.4 -3.3C-25.4 0.9 -23.8 3.8 -20.9 6L-33.1 6C-30.2 3.8 -28.6 0.9 -28.6 -3.3C-31.8 3.1 -41.7 1.8 -41.7 -6.2C-41.7 -14.2 -31.2 -19.6 -27 -26.8ZM22 19.9C27.7 29.8 42.2 37.3 42.2 48.3C42.2 59.3 28.6 61 24.2 52.2C24.2 58 26.4 61.9 30.4 65L13.6 65C17.6 61.9 19.8 58 19.8 52.2C15.4 61 1.8 59.3 1.8 48.3C1.8 37.3 16.3 29.8 22 19.9Z
  - &J
    fill: cardGold
    path: M8 -30L4 -52Q14 -50 22 -42Q30 -58 42 -60L36 -30ZM6 -27H38V-22H6Z
  - &Q
    fill: cardGold
    path: M6 -30L2 -52L14 -41L22 -60L30 -41L42 -52L38 -30ZM6 -27H38V-22H6Z
  - &K
    fill: cardGold
    path: M5 -30L3 -50L14 -43L19 -49V-53H15V-58H19V-62H25V-58H29V-53H25V-49L30 -43L41 -50L39 -30ZM6 -27H38V-22H6Z
pieces:
  back:
    label: CardBack
    shapes:
      - *face
      - { rect: [90, 132], round: 6, fill: cardBack }
      - { rect: [76, 118], round: 3, stroke: cardGold, width: 2 }
      - { path: M0 -44L28 0L0 44L-28 0ZM0 -26L16 0L0 26L-16 0Z, stroke: cardGold, width: 2 }
  chip:
    shapes:
      - { circle: 26, fill: cardFace, stroke: cardGold, width: 4 }
      - { text: "", size: 30, fill: cardBlack }
  2C:
    {
      label: CardName,
      words: { rank: "2", suit: C },
      shapes: [*face, *C, &black2 { text: "2", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  3C:
    {
      label: CardName,
      words: { rank: "3", suit: C },
      shapes: [*face, *C, &black3 { text: "3", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  4C:
    {
      label: CardName,
      words: { rank: "4", suit: C },
      shapes: [*face, *C, &black4 { text: "4", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  5C:
    {
      label: CardName,
      words: { rank: "5", suit: C },
      shapes: [*face, *C, &black5 { text: "5", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  6C:
    {
      label: CardName,
      words: { rank: "6", suit: C },
      shapes: [*face, *C, &black6 { text: "6", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  7C:
    {
      label: CardName,
      words: { rank: "7", suit: C },
      shapes: [*face, *C, &black7 { text: "7", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  8C:
    {
      label: CardName,
      words: { rank: "8", suit: C },
      shapes: [*face, *C, &black8 { text: "8", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  9C:
    {
      label: CardName,
      words: { rank: "9", suit: C },
      shapes: [*face, *C, &black9 { text: "9", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  10C:
    {
      label: CardName,
      words: { rank: "10", suit: C },
      shapes: [*face, *C, &black10 { text: "10", x: -27, y: -48, size: 34, fill: cardBlack }],
    }
  JC:
    {
      label: CardName,
      words: { rank: "J", suit: C },
      shapes: [*face, *C, *J, &blackJ { text: "J", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  QC:
    {
      label: CardName,
      words: { rank: "Q", suit: C },
      shapes: [*face, *C, *Q, &blackQ { text: "Q", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  KC:
    {
      label: CardName,
      words: { rank: "K", suit: C },
      shapes: [*face, *C, *K, &blackK { text: "K", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  AC:
    {
      label: CardName,
      words: { rank: "A", suit: C },
      shapes: [*face, *C, &blackA { text: "A", x: -27, y: -48, size: 40, fill: cardBlack }],
    }
  2D:
    {
      label: CardName,
      words: { rank: "2", suit: D },
      shapes: [*face, *D, &red2 { text: "2", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  3D:
    {
      label: CardName,
      words: { rank: "3", suit: D },
      shapes: [*face, *D, &red3 { text: "3", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  4D:
    {
      label: CardName,
      words: { rank: "4", suit: D },
      shapes: [*face, *D, &red4 { text: "4", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  5D:
    {
      label: CardName,
      words: { rank: "5", suit: D },
      shapes: [*face, *D, &red5 { text: "5", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  6D:
    {
      label: CardName,
      words: { rank: "6", suit: D },
      shapes: [*face, *D, &red6 { text: "6", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  7D:
    {
      label: CardName,
      words: { rank: "7", suit: D },
      shapes: [*face, *D, &red7 { text: "7", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  8D:
    {
      label: CardName,
      words: { rank: "8", suit: D },
      shapes: [*face, *D, &red8 { text: "8", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  9D:
    {
      label: CardName,
      words: { rank: "9", suit: D },
      shapes: [*face, *D, &red9 { text: "9", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  10D:
    {
      label: CardName,
      words: { rank: "10", suit: D },
      shapes: [*face, *D, &red10 { text: "10", x: -27, y: -48, size: 34, fill: cardRed }],
    }
  JD:
    {
      label: CardName,
      words: { rank: "J", suit: D },
      shapes: [*face, *D, *J, &redJ { text: "J", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  QD:
    {
      label: CardName,
      words: { rank: "Q", suit: D },
      shapes: [*face, *D, *Q, &redQ { text: "Q", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  KD:
    {
      label: CardName,
      words: { rank: "K", suit: D },
      shapes: [*face, *D, *K, &redK { text: "K", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  AD:
    {
      label: CardName,
      words: { rank: "A", suit: D },
      shapes: [*face, *D, &redA { text: "A", x: -27, y: -48, size: 40, fill: cardRed }],
    }
  2H: { label: CardName, words: { rank: "2", suit: H }, shapes: [*face, *H, *red2] }
  3H: { label: CardName, words: { rank: "3", suit: H }, shapes: [*face, *H, *red3] }
  4H: { label: CardName, words: { rank: "4", suit: H }, shapes: [*face, *H, *red4] }
  5H: { label: CardName, words: { rank: "5", suit: H }, shapes: [*face, *H, *red5] }
  6H: { label: CardName, words: { rank: "6", suit: H }, shapes: [*face, *H, *red6] }
  7H: { label: CardName, words: { rank: "7", suit: H }, shapes: [*face, *H, *red7] }
  8H: { label: CardName, words: { rank: "8", suit: H }, shapes: [*face, *H, *red8] }
  9H: { label: CardName, words: { rank: "9", suit: H }, shapes: [*face, *H, *red9] }
  10H: { label: CardName, words: { rank: "10", suit: H }, shapes: [*face, *H, *red10] }
  JH: { label: CardName, words: { rank: "J", suit: H }, shapes: [*face, *H, *J, *redJ] }
  QH: { label: CardName, words: { rank: "Q", suit: H }, shapes: [*face, *H, *Q, *redQ] }
  KH: { label: CardName, words: { rank: "K", suit: H }, shapes: [*face, *H, *K, *redK] }
  AH: { label: CardName, words: { rank: "A", suit: H }, shapes: [*face, *H, *redA] }
  2S: { label: CardName, words: { rank: "2", suit: S }, shapes: [*face, *S, *black2] }
  3S: { label: CardName, words: { rank: "3", suit: S }, shapes: [*face, *S, *black3] }
  4S: { label: CardName, words: { rank: "4", suit: S }, shapes: [*face, *S, *black4] }
  5S: { label: CardName, words: { rank: "5", suit: S }, shapes: [*face, *S, *black5] }
  6S: { label: CardName, words: { rank: "6", suit: S }, shapes: [*face, *S, *black6] }
  7S: { label: CardName, words: { rank: "7", suit: S }, shapes: [*face, *S, *black7] }
  8S: { label: CardName, words: { rank: "8", suit: S }, shapes: [*face, *S, *black8] }
  9S: { label: CardName, words: { rank: "9", suit: S }, shapes: [*face, *S, *black9] }
  10S: { label: CardName, words: { rank: "10", suit: S }, shapes: [*face, *S, *black10] }
  JS: { label: CardName, words: { rank: "J", suit: S }, shapes: [*face, *S, *J, *blackJ] }
  QS: { label: CardName, words: { rank: "Q", suit: S }, shapes: [*face, *S, *Q, *blackQ] }
  KS: { label: CardName, words: { rank: "K", suit: S }, shapes: [*face, *S, *K, *blackK] }
  AS: { label: CardName, words: { rank: "A", suit: S }, shapes: [*face, *S, *blackA] }
