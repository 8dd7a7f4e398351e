// Faults to plant in a list of `[source, translation]`. Each takes the list, a row and a source of
// random numbers. It gives the new translation of each row that it spoils, or nothing if that row
// does not lend itself to the fault.

const isSentence = (text) => /[.!?]\}*$/.test(text) && text.split(" ").length > 3;
const isTitle = (text) => /^[^.!?:{]+$/.test(text) && text.split(" ").length <= 4;
const sentencesOf = (text) => text.split(/(?<=\p{L}[.!?।]) (?=\P{Ll})|(?<=[。！？])(?=.)/u);
const CYRILLIC = { a: "а", e: "е", o: "о", c: "с", p: "р" };
const LATIN = Object.fromEntries(Object.entries(CYRILLIC).map((pair) => pair.reverse()));

/** Each row gets the translation of the row that it is mapped to. */
function moved(texts, moves) {
  const changes = ([row, from]) => texts[row] && texts[from] && texts[row][1] !== texts[from][1];
  return moves.every(changes) && moves.map(([row, from]) => [row, texts[from][1]]);
}

const swapped = (texts, a, b) =>
  moved(texts, [
    [a, b],
    [b, a],
  ]);

const slip = (length) => (texts, row) =>
  moved(
    texts,
    Array.from({ length }, (_, i) => [row + i, row + i + 1]),
  );

function withoutSentence(texts, row, random) {
  const [source, translation] = texts[row].map(sentencesOf);
  if (source.length !== 2 || translation.length !== 2 || /\{/.test(texts[row][1])) return false;
  return [[row, translation[random(2)]]];
}

const mergedWith = (joint) => (texts, row) => {
  const [source, [first, second, third]] = texts[row].map(sentencesOf);
  if (source.length !== 2 || !second || third || /\{/.test(texts[row][1])) return false;
  return [[row, `${first.slice(0, -1)}${joint}${second[0].toLowerCase()}${second.slice(1)}`]];
};

function withLookAlike(texts, row) {
  const swap = (letter) => CYRILLIC[letter] ?? LATIN[letter];
  const text = texts[row][1].replace(/(?<=^[^{]*\p{L})[aeocpаеоср](?=\p{L})/u, swap);
  return text !== texts[row][1] && [[row, text]];
}

function inOtherScript(texts, row) {
  const isLatin = !/[^\P{L}\p{Script=Latin}]/u.test(texts[row][1]);
  const [first, count] = isLatin ? [0x430, 32] : [0x61, 26];
  const respell = (letter) => String.fromCodePoint(first + (letter.codePointAt(0) % count));
  const text = texts[row][1].replace(/[\p{L}\p{M}]/gu, respell);
  return !/\{/.test(text) && [[row, text]];
}

function misread(texts, row) {
  const text = new TextDecoder("windows-1252").decode(Buffer.from(texts[row][1]), { stream: true });
  return text !== texts[row][1] && [[row, text]];
}

export const FAULTS = {
  "A title has a sentence of another key": (texts, row, random) => {
    const other = random(texts.length);
    return isTitle(texts[row][0]) && isSentence(texts[other][0]) && moved(texts, [[row, other]]);
  },
  "A sentence repeats the next row's translation": (texts, row) =>
    isSentence(texts[row][0]) && slip(1)(texts, row),
  "Any text repeats the next row's translation": slip(1),
  "3 rows have slipped": slip(3),
  "10 rows have slipped": slip(10),
  "A title and the sentence after it are swapped": (texts, row) =>
    isTitle(texts[row][0]) && isSentence(texts[row + 1]?.[0] ?? "") && swapped(texts, row, row + 1),
  "Any two neighbours are swapped": (texts, row) => swapped(texts, row, row + 1),
  "Any two texts are swapped": (texts, row, random) => swapped(texts, row, random(texts.length)),
  "One of two sentences is dropped": withoutSentence,
  "A text is in another script": inOtherScript,
  "A word has a look-alike letter": withLookAlike,
  "UTF-8 is read as Windows-1252": misread,
  "No fault: two sentences are merged with a comma": mergedWith(", "),
  "No fault: two sentences are merged with no mark": mergedWith(" "),
};
