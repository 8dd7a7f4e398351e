// Players of "Play a friend", each in a browser context of their own.
import assert from "node:assert/strict";
import path from "node:path";
import { open, serve, textsOf } from "./browser.js";

/** Runs in the page. It keeps the page's data channels, and reports what arrives on them. */
function tapChannels() {
  globalThis.channels = [];
  const tap = (channel) => {
    globalThis.channels.push(channel);
    channel.addEventListener("message", ({ data }) => globalThis.reportMessage(`${data}`));
    return channel;
  };
  const { createDataChannel, setLocalDescription } = RTCPeerConnection.prototype;
  Object.assign(RTCPeerConnection.prototype, {
    createDataChannel(...args) {
      return tap(createDataChannel.apply(this, args));
    },
    // A connection contacts its ICE servers from this call on.
    setLocalDescription(...args) {
      if (this.getConfiguration().iceServers.length > 0) console.error("an ICE server was named");
      this.addEventListener("datachannel", ({ channel }) => tap(channel));
      return setLocalDescription.apply(this, args);
    },
  });
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    globalThis.reportMessage(value);
    return setItem.call(this, key, value);
  };
}

export const serveSite = (t, { out }) => serve(t, path.join(out, "site"));

/** Opens a page. Its `received` lists all that reaches it from any server or peer, and all it stores. */
export async function visit(t, online, url, route, { before, ...options } = {}) {
  const received = [];
  const page = await open(t, url, {
    ...{ route, servers: [online.broker, online.dealer], ...options },
    async before(page) {
      await page.exposeFunction("reportMessage", (text) => void received.push(text));
      await page.addInitScript(tapChannels);
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => received.push(`${payload}`)),
      );
      page.on("response", async (response) => {
        if (response.url() === online.dealer) received.push(await response.text().catch(() => ""));
      });
      await before?.(page);
    },
  });
  return Object.assign(page, { received });
}

export const inMode = (page, ...modes) =>
  page.locator(modes.map((mode) => `[data-mode=${mode}]`).join()).waitFor({ state: "attached" });

export const modeOf = (page) => page.locator("[data-mode]").getAttribute("data-mode");

export async function enter(page, nickname) {
  await inMode(page, "landed");
  await page.locator(".mangala-field").fill(nickname);
  await page.getByTestId("enter").click();
}

/** The route of the link that the lobby shows. */
export const linkOf = async (page) =>
  (await page.locator("input[readonly]").inputValue()).split("#/")[1];

/** A host and guests in one lobby. The host is the first page. */
export async function meet(t, online, nicknames, options) {
  const url = await serveSite(t, online);
  const pages = [await visit(t, online, url, "friend", options)];
  await enter(pages[0], nicknames[0]);
  const link = await linkOf(pages[0]);
  for (const nickname of nicknames.slice(1)) {
    pages.push(await visit(t, online, url, link, options));
    await enter(pages.at(-1), nickname);
    await inMode(pages.at(-1), "connected");
  }
  return { pages, url, link };
}

/** What the browser has stored of the game that is open. */
export const recordOf = (page) =>
  page.evaluate(() => {
    const room = location.hash.split("/")[2];
    return JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith(room))]);
  });

/** Everyone presses Start. Returns the pages in the order of their seats. */
export async function startGame(pages) {
  for (const page of pages) await page.getByTestId("start").click();
  const seated = [];
  for (const page of pages) {
    await inMode(page, "playing", "myturn");
    const { seat, progress } = await recordOf(page);
    seated[progress.table.seats.findIndex(({ key }) => key === seat.key)] = page;
  }
  return seated;
}

/** Waits until the page lists at least this many moves. */
export const afterMoves = (page, count) =>
  page
    .locator(".mangala-move")
    .nth(count - 1)
    .waitFor({ state: "attached" });

export async function expectSameHistory(pages) {
  const [first, ...others] = await Promise.all(pages.map((page) => textsOf(page, "move")));
  for (const other of others) assert.deepEqual(other, first);
  return first;
}

/** Sends texts or messages from this page on its open channels, past the page's own code. */
export const sendFrom = (page, ...messages) =>
  page.evaluate(
    (texts) => {
      const open = globalThis.channels.filter(({ readyState }) => readyState === "open");
      if (open.length === 0) throw new Error("no channel is open");
      for (const channel of open) for (const text of texts) channel.send(text);
    },
    messages.map((message) => (typeof message === "string" ? message : JSON.stringify(message))),
  );
