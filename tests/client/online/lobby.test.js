// Getting into a game with friends, and being kept out of one.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import {
  cell,
  control,
  expectAccessible,
  open,
  shows,
  siteOf,
  textsOf,
} from "../../support/browser.js";
import {
  afterMoves,
  enter,
  inMode,
  linkOf,
  meet,
  modeOf,
  recordOf,
  sendFrom,
  serveSite,
  startGame,
  visit,
} from "../../support/friends.js";
import {
  copyWithoutPuzzles,
  filesIn,
  generate,
  LONG,
  output,
  read,
  setText,
} from "../../support/run.js";
import { generateOnline, mangalaWithClock, startBroker, stop } from "../../support/servers.js";

const online = await generateOnline(copyWithoutPuzzles("mangala"));
const { broker } = online.ports;
await startBroker(broker);

const NETWORK_CODE =
  /RTCPeerConnection|WebSocket|XMLHttpRequest|sendBeacon|EventSource|\bfetch\(|peerjs/i;

test("a site without `online` has no network code, and no page for friends", async (t) => {
  const files = filesIn(generate("crossword", "--target", "site,element,react"));
  assert.deepEqual(
    Object.keys(files).filter((name) => /online|dealer/.test(name)),
    [],
  );
  for (const [name, text] of Object.entries(files)) assert.doesNotMatch(text, NETWORK_CODE, name);
  assert.match(read(online.out, "site/online.js"), NETWORK_CODE);
  // `open` fails the test on any request or WebSocket that leaves the site's own folder.
  const page = await open(t, siteOf("mangala"), { route: "friend" });
  await shows(page, "Practice game");
  assert.equal(await page.getByText("Play a friend").count(), 0);
});

test("the network code loads when it is asked for, and calls nobody before a nickname", async (t) => {
  const scripts = [];
  const before = (page) =>
    page.on("request", (request) => scripts.push(path.basename(request.url())));
  const page = await open(t, await serveSite(t, online), { before });
  await shows(page, "Practice game");
  assert.ok(!scripts.includes("online.js"));
  await control(page, "Play a friend").click();
  for (const typed of [" \u202e\u200b ", "x".repeat(21)]) {
    await enter(page, typed);
    await shows(page, "A nickname has 1 to 20 characters.");
  }
  await expectAccessible(page);
  assert.equal(scripts.filter((name) => name === "online.js").length, 1);
});

test("the lobby goes through its modes, and a nickname stays text", async (t) => {
  const markup = '<img src=x> {name}&"';
  const url = await serveSite(t, online);
  const host = await visit(t, online, url, "friend");
  await enter(host, `  ${markup} `);
  await inMode(host, "nickname");
  await shows(host, "Waiting for 1 more player.");
  const guest = await visit(t, online, url, await linkOf(host), { locale: "tr" });
  await enter(guest, markup.toUpperCase());
  await shows(guest, "Bu takma adı başka bir oyuncu kullanıyor.");
  await enter(guest, "Ayşe\u202e");
  for (const page of [host, guest]) await inMode(page, "connected");
  await host.getByTestId("start").click();
  await host.reload();
  await inMode(host, "ready");
  await guest.locator(".mangala-state").waitFor();
  assert.deepEqual(await textsOf(guest, "member .mangala-item-title"), [markup, "Ayşe (sen)"]);
  await guest.getByTestId("start").click();
  await inMode(guest, "playing", "myturn");
  assert.deepEqual((await textsOf(guest, "name")).sort(), [markup, "Ayşe"]);
  assert.equal(await guest.locator("img").count(), 0);
});

test("a stranger with the link cannot take the seat of a player who is away", async (t) => {
  const { pages, url, link } = await meet(t, online, ["Ada", "Can"]);
  const [host, guest] = pages;
  const [address, { seat }] = [guest.url(), await recordOf(guest)];
  const stranger = await visit(t, online, url, link);
  await guest.goto("about:blank");
  await shows(host, "Away");
  await enter(stranger, "Can");
  await shows(stranger, "All the seats in this game are taken.");
  await guest.goto(address);
  await inMode(guest, "connected");
  await startGame(pages);

  // The stranger claims the guest's public key, but has only a private key of their own.
  await guest.goto("about:blank");
  const record = { ...(await recordOf(stranger)), seat };
  await stranger.evaluate(
    (text) => localStorage.setItem(Object.keys(localStorage)[0], text),
    JSON.stringify(record),
  );
  stranger.received.length = 0;
  await stranger.reload();
  while (!stranger.received.some((text) => text.includes("WHO_IS_THERE")))
    await stranger.waitForTimeout(50);
  await sendFrom(stranger, { type: "HEARTBEAT" });
  await shows(host, "Away: Can.");
  await guest.goto(address);
  await host.locator(".mangala-warning").waitFor({ state: "detached" });
  assert.deepEqual(
    stranger.received.filter((text) => /GAME_STARTED|"members"/.test(text)),
    [],
  );
});

test("the host can remove a guest from the lobby", async (t) => {
  const { pages } = await meet(t, online, ["Ada", "Can"]);
  await control(pages[0], "Remove: Can").click();
  await shows(pages[1], "The host has removed you from this game.");
  await pages[1].reload();
  await shows(pages[1], "The host has removed you from this game.");
  await inMode(pages[0], "nickname");
});

test("a game moves to the tab that opened it last", async (t) => {
  const { pages } = await meet(t, online, ["Ada", "Can"]);
  const [first, second] = await startGame(pages);
  const tab = await first.context().newPage();
  await tab.goto(first.url());
  await shows(first, "This game was opened in another tab.");
  await cell(tab, 0).click();
  await inMode(second, "myturn");
  await control(first, "Play in this tab").click();
  await shows(tab, "This game was opened in another tab.");
  await cell(second, 7).click();
  await afterMoves(first, 2);
});

test("a friend with other rules is told so, and a friend with other texts can play", async (t) => {
  const [reworded, changed] = [copyWithoutPuzzles("mangala"), mangalaWithClock(600)];
  setText(reworded, "en", "FriendJoin", "Sit down");
  setText(reworded, "tr", "FriendJoin", "Otur");
  output(["accept", reworded]);
  const { pages, link } = await meet(t, online, ["Ada"]);
  const friends = [];
  for (const pack of [changed, reworded]) {
    const other = await generateOnline(pack, { broker });
    friends.push(await visit(t, other, await serveSite(t, other), link));
  }
  await enter(friends[0], "Can");
  for (const page of [pages[0], friends[0]])
    await shows(page, "A friend has another version of the game.");
  assert.equal(await modeOf(pages[0]), "nickname");
  await enter(friends[1], "Ece");
  await inMode(pages[0], "connected");
});

test("the host's warning of another version outlasts a stranger's time limit", LONG, async (t) => {
  const { pages, link } = await meet(t, online, ["Ada"]);
  const other = await generateOnline(mangalaWithClock(600), { broker });
  await enter(await visit(t, other, await serveSite(t, other), link), "Can");
  const warning = pages[0].getByText("A friend has another version of the game.");
  await warning.waitFor();
  await assert.rejects(warning.waitFor({ state: "hidden", timeout: 25_000 }), /Timeout/);
});

test("a broker that is down is named, and a game outlasts the broker", async (t) => {
  const own = await generateOnline(copyWithoutPuzzles("mangala"));
  const { pages, url, link } = await meet(t, own, ["Ada"]);
  pages.push(await visit(t, own, url, link));
  await enter(pages[1], "Can");
  for (const page of pages)
    await shows(page, "The server that connects players cannot be reached.");
  const server = await startBroker(own.ports.broker);
  await inMode(pages[1], "connected");
  const [first, second] = await startGame(pages);
  await stop(server);
  await cell(first, 0).click();
  await inMode(second, "myturn");
});

test("a cut link, a record from a later version and a missing script each have a message", async (t) => {
  const url = await serveSite(t, online);
  const page = await open(t, url, { route: "friend/0123abc" });
  await shows(page, "This link is incomplete.");
  const [room, later] = ["a".repeat(32), '{"format":2}'];
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`mangala:mangala:friend:${room}`, later],
  );
  await page.goto(`${url}#/friend/${room}`);
  await shows(page, "This game was saved by another version");
  assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), [later]);
  const before = (page) => page.route("**/online.js", (route) => route.abort());
  await shows(
    await open(t, url, { route: "friend", before, servers: [url] }),
    "could not be loaded",
  );
});

test("a game goes on in a browser that stores nothing", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
  const { pages } = await meet(t, online, ["Ada", "Can"], { before });
  const warning = "If you reload or leave this page, you lose your seat.";
  for (const page of pages) await shows(page, warning);
  for (const page of pages) await page.getByTestId("start").click();
  for (const page of pages) await inMode(page, "playing", "myturn");
  for (const page of pages) await shows(page, warning);
});

test("a player whose line goes silent is shown as away, and then comes back", LONG, async (t) => {
  const { pages } = await meet(t, online, ["Ada", "Can"]);
  const [first, second] = await startGame(pages);
  // The line loses all that the first player sends, the move too.
  const mend = await first.evaluateHandle(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = () => {};
    return () => Object.assign(RTCDataChannel.prototype, { send }) && null;
  });
  await cell(first, 0).click();
  await shows(second, /Away: (Ada|Can)/);
  await mend.evaluate((run) => run());
  await inMode(second, "myturn");
});

test("a guest joins on the first line, though the first message each way is lost", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function () {
        this.send = send;
      };
    });
  const { pages } = await meet(t, online, ["Ada", "Can"], { before });
  const nonces = pages[1].received
    .filter((text) => text.includes("WHO_IS_THERE"))
    .map((text) => JSON.parse(text).nonce);
  assert.equal(new Set(nonces).size, 1);
});

test(
  "a guest is told when the host is not there, and joins when the host returns",
  LONG,
  async (t) => {
    const { pages, url, link } = await meet(t, online, ["Ada"]);
    await pages[0].goto("about:blank");
    const guest = await visit(t, online, url, link);
    await enter(guest, "Can");
    await shows(guest, "The friend who sent the link is not here.");
    await pages[0].goto(`${url}#/${link}`);
    await inMode(guest, "connected");
  },
);

/** From now on, the page's storage is full. The handle is a function that makes room again. */
const fillStorage = (page) =>
  page.evaluateHandle(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => Object.assign(Storage.prototype, { setItem }) && null;
  });

test("a move that cannot be saved is not sent, so that a reload cannot split the game", async (t) => {
  const { pages } = await meet(t, online, ["Ada", "Can"]);
  const [first, second] = await startGame(pages);
  await fillStorage(first);
  await cell(first, 0).click();
  await shows(first, "This browser has no room to save the game.");
  await first.reload();
  await inMode(first, "myturn");
  const makeRoom = await fillStorage(first);
  await cell(first, 1).click();
  await shows(first, "This browser has no room to save the game.");
  await makeRoom.evaluate((run) => run());
  await inMode(second, "myturn");
  assert.deepEqual((await recordOf(second)).progress.moves, [1]);
});

test(
  "a player finds the others again after the broker was stopped gently and replaced",
  LONG,
  async (t) => {
    const own = await generateOnline(copyWithoutPuzzles("mangala"));
    const old = await startBroker(own.ports.broker);
    const { pages } = await meet(t, own, ["Ada", "Can"]);
    const [first, second] = await startGame(pages);
    // This frees the port, and leaves the guest connected to the old process.
    old.kill("SIGTERM");
    await pages[0].reload();
    await startBroker(own.ports.broker);
    await cell(first, 0).click();
    await inMode(second, "myturn");
  },
);
