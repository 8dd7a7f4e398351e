// The React and React Native screens, on a server and in a browser. `ci/full apps` has the real builds.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  control,
  doubleTap,
  expectAccessible,
  screenshot,
  shows,
  startLesson,
} from "../../support/browser.js";
import { chessPack, guessingPack, nimPack } from "../../support/external.js";
import { openApp, project, renderOnServer } from "../../support/react_app.js";
import {
  copyOfPack,
  filesIn,
  generate,
  HOSTILE,
  output,
  PACKS,
  RUNS_LONG_TESTS,
  setText,
} from "../../support/run.js";
import { finishLessonAndReload, SNIPPETS, tapCell } from "../../support/screens.js";

// The two share all but their kit of elements, so `ci/full long` tests the second.
const PLATFORMS = RUNS_LONG_TESTS ? ["react", "react-native"] : ["react"];

const onPlatform = (platform, source) =>
  source.replaceAll("tutorial/react", `tutorial/${platform}`);
const lessonApp = (
  platform,
  id,
  props = "",
) => `import { LessonScreen, DARK_THEME } from "./tutorial/${platform}";
export default () => <main><LessonScreen id="${id}" ${props} /></main>;`;

const OWN = {
  chess: chessPack(),
  guessing: guessingPack(),
  "a command": nimPack("", { asCommand: true }),
};
const projects = Object.fromEntries(
  [...PACKS, ...Object.keys(OWN)].map((name) => [name, project(OWN[name] ?? name)]),
);

test("the targets are off by default, and bring the TypeScript that they import", () => {
  assert.deepEqual(
    Object.keys(filesIn(generate("kalah"))).filter((name) => name.startsWith("react")),
    [],
  );
  for (const [platform, wanted] of [
    ["react", ["react"]],
    ["react-native", ["react", "react-native", "react-native-svg"]],
  ]) {
    const files = filesIn(generate("kalah", "--target", platform));
    assert.ok(files["index.ts"] && files[`${platform}/index.ts`]);
    assert.deepEqual(
      [
        ...new Set(
          Object.values(files)
            .join()
            .match(/(?<= from ")[^."][^"]*(?=";)/g),
        ),
      ].sort(),
      wanted,
    );
  }
});

for (const platform of PLATFORMS) {
  for (const [name, folder] of Object.entries(projects)) {
    test(`${platform}: every screen of ${name} renders on a server`, () => {
      const html = renderOnServer(
        folder,
        `import { COURSE, getGradedPuzzles, START } from "./tutorial";
import { Board, LessonList, LessonScreen, RulesScreen } from "./tutorial/${platform}";
const ids = [...COURSE, ...getGradedPuzzles()].map(({ lesson }) => lesson.id);
export default () => <><i>{ids.length}</i><Board board={START.board} /><RulesScreen /><LessonList onOpen={() => {}} />
  {ids.map((id) => <LessonScreen key={id} id={id} />)}</>;`,
      );
      assert.equal(html.split(">Your task").length - 1, Number(/<i>(\d+)/.exec(html)[1]));
      assert.match(html, /How to play.*<svg.*0 of \d+ done/s);
      assert.doesNotMatch(html, /undefined|NaN/);
    });
  }

  test(`${platform}: the docs' app finishes a lesson, and keeps it after a reload`, async (t) => {
    const page = await openApp(t, projects.mangala, onPlatform(platform, SNIPPETS["src/App.tsx"]));
    await finishLessonAndReload(page, platform);
    await control(page, /^Rules$/).click();
    await shows(page, "Each player has 5 minutes");
    await expectAccessible(page);
    await screenshot(page, `${platform}-rules`);
    await control(page, "Try it: Extra turn").click();
    await shows(page, "Earn an extra turn");
  });

  test(`${platform}: the hook runs a screen of the team's own, and a double tap counts once`, async (t) => {
    const own = onPlatform(platform, SNIPPETS["src/OwnLesson.tsx"]).replace("export default ", "");
    const page = await openApp(
      t,
      projects.mangala,
      `${own}export default () => <OwnLesson id="twoTurns" />;`,
    );
    await page.getByTestId("cell-3").focus();
    await page.keyboard.press("Enter");
    await shows(page, "Good move");
    await tapCell(page, 4);
    await shows(page, "Well done!");
    await control(page, "Try again").click();
    await doubleTap(page, page.getByTestId("cell-3"));
    await shows(page, "Good move");
    assert.equal(
      await page.getByTestId("cell-3").getAttribute("aria-label"),
      "You: Pit 4, 1 stone",
    );
  });

  test(`${platform}: Trax by keyboard, with a cave refused and announced, in the dark`, async (t) => {
    const page = await openApp(
      t,
      projects.trax,
      lessonApp(platform, "caves", "theme={DARK_THEME}"),
    );
    const heard = (text) => page.getByRole("status").getByText(text).waitFor();
    const pressUntil = async (key, id) => {
      const isThere = () =>
        page.getByTestId(id).evaluate((each) => each === document.activeElement);
      for (let presses = 0; !(await isThere()); presses++) {
        assert.ok(presses < 40, id);
        await page.keyboard.press(key);
      }
      await page.keyboard.press("Enter");
    };
    if (platform === "react")
      for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
    await pressUntil(platform === "react" ? "ArrowDown" : "Tab", "cell-B3");
    await pressUntil("Tab", "choice-B3\\");
    await heard("Not allowed");
    await expectAccessible(page);
    await screenshot(page, `${platform}-trax`);
    await pressUntil("Shift+Tab", "choice-B3/");
    await heard("Well done!");
    await page.keyboard.press("Enter");
    await shows(page, "Choose an empty space");
    await page.locator("[data-testid^=cell]:focus").waitFor();
  });

  test(`${platform}: tiles are laid by taps, with a blank, and the score shows before the play`, async (t) => {
    const page = await openApp(t, projects.crossword, lessonApp(platform, "blanks"));
    const press = (id) => page.getByTestId(`button-${id}`).click();
    await startLesson(page);
    await tapCell(page, 96);
    await press("turn");
    // The rack is D F G N T W and a blank.
    for (const id of [227, 230, 126, 231]) await tapCell(page, id);
    await press("L");
    if (platform === "react") await page.keyboard.press("d");
    else await tapCell(page, 225);
    await shows(page, "GOLD 2×2 + 1 + 0×2 + 2 = 7");
    await expectAccessible(page);
    await screenshot(page, `${platform}-crossword`);
    await press("play");
    await shows(page, "Well done!");
  });

  test(`${platform}: a move that the engine does not list is typed`, async (t) => {
    const page = await openApp(t, projects.guessing, lessonApp(platform, "guessing"));
    await page.getByLabel("Another move").fill("guess 77");
    await expectAccessible(page);
    await page.getByTestId("typed").click();
    await shows(page, "You guessed 77.");
  });

  test(`${platform}: a team's own games take two taps, or a button, and pieces move`, async (t) => {
    const chess = await openApp(t, projects.chess, lessonApp(platform, "promotion"), {
      reducedMotion: "no-preference",
    });
    for (const id of [11, 3]) await tapCell(chess, id);
    await screenshot(chess, `${platform}-chess`);
    await chess.getByTestId("choice-d8=Q").click();
    await shows(chess, "Well done!");
    const nim = await openApp(t, projects["a command"], lessonApp(platform, "last"));
    await expectAccessible(nim);
    await control(nim, "Show solution").click();
    await control(nim, "Now you try").click();
    await nim.getByTestId("choice-2").click();
    await shows(nim, "1 move left");
  });

  test(`${platform}: the app's own t and theme are used, and its texts stay text`, async (t) => {
    const pack = copyOfPack("kalah");
    for (const language of ["en", "tr"]) setText(pack, language, "RuleExtraTurnTitle", HOSTILE);
    output(["accept", pack]);
    const page = await openApp(
      t,
      project(pack),
      `import { IntlMessageFormat } from "intl-messageformat";
import texts from "./tutorial/texts/tr.json";
const t = (key, args) => new IntlMessageFormat(texts[key], "tr", {}, { ignoreTag: true }).format(args);
${lessonApp(platform, "extraTurn", 't={t} theme={{ ink: "#102030" }}')}`,
    );
    const title = page.getByRole("heading");
    assert.deepEqual(
      [await title.textContent(), await title.evaluate((each) => getComputedStyle(each).color)],
      [HOSTILE, "rgb(16, 32, 48)"],
    );
    for (let i = 0; i < 3; i++) await control(page, "İpucu").click();
    await shows(page, "Şunu oyna: 3. kuyu.");
    assert.equal(await page.locator("img, main script").count(), 0);
  });

  test(`${platform}: the docs' game is played by both sides, with hints, and does not turn round`, async (t) => {
    const page = await openApp(t, projects.mangala, onPlatform(platform, SNIPPETS["src/Game.tsx"]));
    await page.getByRole("button", { name: "You: Pit 4, 4 stones. Extra turn" }).waitFor();
    await page.getByText("Extra turn").waitFor();
    for (const id of [0, 8]) await tapCell(page, id);
    await page.getByRole("button", { name: "Opponent: Pit 2, 1 stone" }).waitFor();
  });

  test(`${platform}: progress and focus stay where they belong, whatever the app does`, async (t) => {
    const page = await openApp(
      t,
      projects.mangala,
      `import { useState } from "react";
import { completeLesson } from "./tutorial";
import { LessonList, LessonScreen, useLesson } from "./tutorial/${platform}";
const items = {};
const of = (user) => ({ getItem: () => items[user], setItem: (_, text) => { items[user] = text; } });
const [a, b] = [of("a"), of("b")];
function Closing({ close }) {
  const lesson = useLesson("board", { storage: a });
  return <button onClick={() => { lesson.play(0); close(); }}>Play and close</button>;
}
export default function App() {
  const [[isOpen, storage], set] = useState([true, a]);
  return <main><input aria-label="Chat" />{isOpen && <Closing close={() => set([false, a])} />}
    <button onClick={() => set([false, b])}>Other user</button>
    <button onClick={() => completeLesson(b, "sowing")}>Skip</button>
    <LessonScreen id="extraTurn" storage={storage} onNext={() => {}} /><LessonList storage={storage} onOpen={() => {}} /></main>;
}`,
    );
    await control(page, "Play and close").click();
    await shows(page, "1 of 22 done");
    await page.getByLabel("Chat").focus();
    await page.getByTestId("cell-3").dispatchEvent("click");
    await shows(page, "2 of 22 done");
    await control(page, "Next lesson").waitFor();
    assert.equal(await page.locator("input:focus").count(), 1);
    await control(page, "Other user").click();
    await control(page, "Try again").click();
    await shows(page, "0 of 22 done");
    await control(page, "Skip").click();
    await shows(page, "1 of 22 done");
  });
}

for (const platform of PLATFORMS) {
  test(`${platform}: where chance moves, the board has a button, and a lesson rolls by its script`, async (t) => {
    const page = await openApp(
      t,
      projects.ludo,
      `import { useState } from "react"; import { getMoveOutcome, START } from "./tutorial";
import { Board, LessonScreen } from "./tutorial/${platform}";
export default function App() {
  const [board, setBoard] = useState(START.board);
  return <main>{board.tokens[0][2] === 0 ? <LessonScreen id="twoToGo" /> :
    <Board board={board} random={() => 0.99} onMove={(move) => setBoard(getMoveOutcome(board, move).board)} />}</main>;
}`,
    );
    await control(page, "Roll the die").click();
    assert.equal(await page.getByTestId("cell-92").getAttribute("aria-label"), "The die shows 6");
    await tapCell(page, 78);
    await shows(page, "Bring a token home");
    await page.getByTestId("choice-2").click();
    await shows(page, "You rolled 4.");
    await page.getByTestId("choice-1").click();
    await shows(page, "Well done!");
  });
}

for (const platform of PLATFORMS) {
  test(`${platform}: a game against the bot is played, tells its events, and outlasts a reload`, async (t) => {
    const page = await openApp(
      t,
      projects.tictactoe,
      `import { GameScreen } from "./tutorial/${platform}";
const note = (event) => { globalThis.events = [...(globalThis.events ?? []), event]; };
// A new storage on each render, as an app may well write it.
export default () => <main><GameScreen seed={1} onEvent={note}
  storage={{ getItem: (key) => localStorage.getItem(key), setItem: (key, text) => localStorage.setItem(key, text) }} /></main>;`,
    );
    await tapCell(page, 4);
    await shows(page, "The bot marked");
    const game = { game: "practice", bots: [2] };
    assert.deepEqual((await page.evaluate(() => events)).slice(-2), [
      { type: "start", ...game },
      { type: "move", move: 4, player: 1, ...game },
    ]);
    await page.reload();
    await shows(page, "You marked square 5");
    await expectAccessible(page);
    await screenshot(page, `${platform}-game`);
    await control(page, "How to play").click();
    await control(page, "Close").click();
    if (platform === "react") await control(page, "Moves and settings").click();
    await control(page, "New game").click();
    await page.getByRole("dialog").getByText("New game").click();
    await control(page, /^O$/).waitFor();
  });
}
