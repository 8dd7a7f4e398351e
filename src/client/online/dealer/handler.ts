// The dealer as a request handler: the limits, and the answers as HTTP.
import type { Context } from "hono";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import RateLimiterMemory from "rate-limiter-flexible/lib/RateLimiterMemory.js";
import * as v from "valibot";

import { answer, Refusal } from "./dealing";
import { REQUEST } from "./requests";
import { SETTINGS } from "./settings";
import { openVault } from "./vault";

export const KEY_VARIABLE = "MANGALA_DEALER_KEY";
const SHORTEST_KEY = 32;
const LARGEST_REQUEST_BYTES = 256 * 1024;
/** For each caller: this many requests in this many seconds. */
const RATE = { points: 300, duration: 10 };

/** `caller` is whose rate limit the request counts against, such as its IP address. */
export type Dealer = (request: Request, caller?: string) => Promise<Response>;

/** Throws if the key is missing or short. */
export function createDealer(key: string | undefined): Dealer {
  const secret = key?.trim() ?? "";
  if (secret.length < SHORTEST_KEY)
    throw new Error(
      `the dealer needs a secret key of at least ${SHORTEST_KEY} characters in ${KEY_VARIABLE}. Make one with \`openssl rand -hex 32\`, and keep it for as long as games are under way`,
    );
  const [vault, limiter] = [openVault(secret), new RateLimiterMemory(RATE)];
  const app = new Hono<{ Bindings: { caller: string } }>();
  // Any site may call, since a request proves itself by its signatures and not by cookies.
  app.use(cors());
  app.use(async (context, next) => {
    const isAllowed = await limiter.consume(context.env.caller).then(
      () => true,
      () => false,
    );
    return isAllowed
      ? next()
      : context.json({ error: "rate" }, 429, { "Retry-After": `${RATE.duration}` });
  });
  // The rest of a large request is left unread, so its connection cannot be used again.
  const onError = (context: Context) =>
    context.json({ error: "size" }, 413, { Connection: "close" });
  app.use(bodyLimit({ maxSize: LARGEST_REQUEST_BYTES, onError }));
  app.get("*", (context) => context.json({ ok: true, version: SETTINGS.version }));
  app.post("*", async (context) => {
    const body = await context.req.json().catch(() => undefined);
    if (typeof body?.version === "string" && body.version !== SETTINGS.version)
      return context.json({ error: "version" }, 409);
    const request = v.safeParse(REQUEST, body);
    if (!request.success || body.version === undefined)
      return context.json({ error: "malformed" }, 400);
    return context.json({ ok: true, ...(await answer(await vault, request.output)) });
  });
  app.onError((error, context) => {
    if (error instanceof Refusal) return context.json({ error: error.reason }, 403);
    // The engine's message may tell a secret, so it goes only to the log.
    console.error(error);
    return context.json({ error: "engine" }, 500);
  });
  return async (request, caller = "") => app.fetch(request, { caller });
}
