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
x-shapes:
  - &face { rect: [104, 146], round: 10, fill: cardFace, stroke: cardEdge, width: 2 }
  - &C
    fill: cardBlack
    path: M-27 -26C-20.1 -26 -17.7 -18.5 -22.5 -13.7C-17.1 -16.7 -12 -12.5 -12 -7.4C-12 0.1 -21.9 1.9 -25.5 -5.6C-25.5 -1.1 -24 1.9 -21.3 4L-32.7 4C-30 1.9 -28.5 -1.1 -28.5 -5.6C-32.1 1.9 -42 0.1 -42 -7.4C-42 -12.5 -36.9 -16.7 -31.5 -13.7C-36.3 -18.5 -33.9 -26 -27 -26ZM16 9C28.4 9 32.7 22.5 24.1 31.1C33.8 25.7 43 33.3 43 42.5C43 56 25.2 59.2 18.7 45.7C18.7 53.8 21.4 59.2 26.3 63L5.7 63C10.6 59.2 13.3 53.8 13.3 45.7C6.8 59.2 -11 56 -11 42.5C-11 33.3 -1.8 25.7 7.9 31.1C-0.7 22.5 3.6 9 16 9Z
  - &D
    fill: cardRed
    path: M-27 -26.8Q-21.6 -17.9 -14.7 -11Q-21.6 -4.1 -27 4.8Q-32.4 -4.1 -39.3 -11Q-32.4 -17.9 -27 -26.8ZM16 7.6Q25.7 23.6 38.1 36Q25.7 48.4 16 64.3Q6.3 48.4 -6.1 36Q6.3 23.6 16 7.6Z
  - &H
    fill: cardRed
    path: M-27 4C-30.9 -2.6 -41.4 -8.9 -41.4 -17.3C-41.4 -26.6 -29.4 -27.5 -27 -18.2C-24.6 -27.5 -12.6 -26.6 -12.6 -17.3C-12.6 -8.9 -23.1 -2.6 -27 4ZM16 63C9 51.1 -9.9 39.8 -9.9 24.7C-9.9 7.9 11.7 6.3 16 23C20.3 6.3 41.9 7.9 41.9 24.7C41.9 39.8 23 51.1 16 63Z
  - &S
    fill: cardBlack
    path: M-27 -26.8C-23.1 -20 -13.2 -14.9 -13.2 -7.4C-13.2 0.1 -22.5 1.3 -25.5 -4.7C-25.5 -0.8 -24 1.9 -21.3 4L-32.7 4C-30 1.9 -28.5 -0.8 -28.5 -4.7C-31.5 1.3 -40.8 0.1 -40.8 -7.4C-40.8 -14.9 -30.9 -20 -27 -26.8ZM16 7.6C23 19.8 40.8 29 40.8 42.5C40.8 56 24.1 58.1 18.7 47.3C18.7 54.4 21.4 59.2 26.3 63L5.7 63C10.6 59.2 13.3 54.4 13.3 47.3C7.9 58.1 -8.8 56 -8.8 42.5C-8.8 29 9 19.8 16 7.6Z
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
