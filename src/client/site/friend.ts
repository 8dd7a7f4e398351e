// Loads "Play a friend" from online.js, a script that only a pack with `online` has.
import { h } from "preact";
import { useEffect, useRef, useState } from "react";
import { DEALT_VIEWS } from "../api/secrets";
import { getShots } from "../index";
import { engine } from "../pack/engine";
import { commentaryOn } from "../screens/game/commentary";
import { Game } from "../screens/game/game_screen";
import { Match } from "../screens/game/match";
import { isAutomatic, pauseBefore } from "../screens/game/pace";
import { Box, Field, Words } from "../screens/kit";
import { Button } from "../screens/parts";
import { useScreen } from "../screens/screen";
import type { Page } from "./page";
import { loadScript } from "./scripts";

/** What online.js shares with the site, in place of a second copy. */
const parts = {
  ...{ h, useEffect, useRef, useState, useScreen, Box, Button, Field, Words },
  ...{ engine, DEALT_VIEWS, getShots, Game, Match, commentaryOn, isAutomatic, pauseBefore },
};

/** online.js adds `pageOf`. */
export type SiteParts = typeof parts & { pageOf?(room: string): Page };

const MANGALA_SITE: SiteParts = parts;
Object.assign(globalThis, { MANGALA_SITE });

export async function friendPage(room: string): Promise<Page> {
  if (!MANGALA_SITE.pageOf) await loadScript("online");
  return MANGALA_SITE.pageOf?.(room) as Page;
}
