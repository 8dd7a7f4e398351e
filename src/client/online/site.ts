// What this script takes from the site that has loaded it. src/embedded.cmake also points the
// imports of React and of the engine at this module.
import type { SiteParts } from "../site/friend";

declare const MANGALA_SITE: SiteParts;

export const SITE = MANGALA_SITE;
export const { useEffect, useRef, useState, useScreen, Box, Button, Field, Words } = SITE;
export default SITE.engine;

export const jsx = (type: string, props: object, key?: string) => SITE.h(type, { ...props, key });
export const jsxs = jsx;
