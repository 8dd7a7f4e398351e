// The site: the screens, with a header and an address for each.
import "./site.css";
import { useEffect, useRef, useState } from "react";
import { getSetting, LANGUAGES, matchLanguage, setSetting } from "../index";
import { useMedia } from "../react/browser";
import { listen, useLoaded } from "../screens/hooks";
import { Screen, useScreen } from "../screens/screen";
import { DARK_THEME, LIGHT_THEME } from "../screens/theme";
import { useLanguage } from "../screens/use_language";
import { Header } from "./header";
import { connectHost, host, post } from "./host";
import { mount } from "./mount";
import type { Page } from "./page";
import { pageAt } from "./routes";
import { loadTexts } from "./scripts";
import { findPlace, leavePlace } from "./scrolling";

const root = document.documentElement;
let visits = 0;

function Main({ page }: { page: Page }) {
  const screen = useScreen();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = [...new Set([page.title(screen), screen.say("GameTitle")])].join(" · ");
  });
  useEffect(
    () => findPlace(main.current as HTMLElement, page.isFitted === true, visits++ === 0),
    [page],
  );
  return (
    <main ref={main} className="mangala-main" tabIndex={-1}>
      {page.content}
    </main>
  );
}

function App() {
  const { storage } = host;
  const [hash, setHash] = useState(location.hash);
  // A choice holds for this visit even if it cannot be stored.
  const [choices, setChoices] = useState({});
  const chosen = {
    language: getSetting(storage, "language"),
    theme: getSetting(storage, "theme"),
    ...choices,
  };
  const wanted = matchLanguage([
    host.language ?? "",
    chosen.language ?? "",
    ...navigator.languages,
  ]);
  const systemTheme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const isDark = (host.theme ?? chosen.theme ?? systemTheme) === "dark";
  const theme = isDark ? DARK_THEME : LIGHT_THEME;
  const texts = useLanguage(wanted, loadTexts);
  const shown = useLoaded(hash, async () => ({ hash, page: await pageAt(hash, storage) }));
  useEffect(
    () =>
      listen(["hashchange"], () => {
        leavePlace();
        setHash(location.hash);
      }),
    [],
  );
  useEffect(() => {
    root.dataset.theme = isDark ? "dark" : "light";
    root.style.background = `var(--mangala-page, ${theme.page})`;
    root.lang = texts?.language ?? root.lang;
    root.dir = LANGUAGES.find(({ code }) => code === root.lang)?.direction ?? "ltr";
  });
  function onChoose(name: keyof typeof chosen, value: string): void {
    setChoices({ ...choices, [name]: value });
    setSetting(storage, name, value);
  }
  if (!texts || !shown) return null;
  const { page } = shown;
  return (
    <Screen
      part={["screen site", page.isFitted && "site-fitted"]}
      {...texts}
      {...{ theme, storage }}
      onEvent={post}
    >
      <Header {...{ page, isDark, onChoose }} />
      <Main key={shown.hash} page={page} />
    </Screen>
  );
}

const container = document.body.appendChild(document.createElement("div"));
const draw = () => mount(<App key={host.restarts} />, container);
draw();
connectHost(draw);
