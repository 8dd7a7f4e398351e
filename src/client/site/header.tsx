import { useState } from "react";
import { LANGUAGES, PUZZLES } from "../index";
import { Press } from "../screens/kit";
import { Button } from "../screens/parts";
import { useScreen } from "../screens/screen";
import { GameTitle } from "./game_title";
import { host } from "./host";
import type { Page } from "./page";

interface HeaderProps {
  page: Page;
  isDark: boolean;
  onChoose(name: "language" | "theme", value: string): void;
}

/** On a phone, a lesson or a game needs the whole height, so the header folds into one button. */
export function Header({ page, isDark, onChoose }: HeaderProps) {
  const { say, language } = useScreen();
  const [openOn, setOpenOn] = useState<Page>();
  const isOpen = openOn === page;
  const close = () => setOpenOn(undefined);
  const tab = (path: string, key: string, destination = path) => (
    <Press
      part="tab"
      href={`#/${destination}`}
      isCurrent={location.hash.startsWith(`#/${path}`)}
      onPress={close}
    >
      {say(key)}
    </Press>
  );
  return (
    <header className="mangala-site-header">
      <Button
        part="round menu"
        label={say("Menu")}
        isExpanded={isOpen}
        onPress={() => setOpenOn(isOpen ? undefined : page)}
      >
        ☰
      </Button>
      <div className="mangala-top">
        <Press part="heading brand" href="#/">
          <GameTitle />
        </Press>
        <nav className="mangala-tabs">
          {tab("learn", "Learn")}
          {PUZZLES.length > 0 && tab("puzzles", "Puzzles", page.puzzlesPath)}
          {!page.hasRules && tab("rules", "HowToPlay")}
        </nav>
        <div className="mangala-row mangala-preferences">
          {LANGUAGES.length > 1 && !host.language && (
            <select
              className="mangala-button mangala-small"
              aria-label={say("Language")}
              value={language}
              onChange={({ target }) => onChoose("language", target.value)}
            >
              {LANGUAGES.map(({ code, name }) => (
                <option key={code} value={code} lang={code}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {!host.theme && (
            <Button
              part="small theme"
              label={say("DarkTheme")}
              isOn={isDark}
              onPress={() => onChoose("theme", isDark ? "light" : "dark")}
            />
          )}
        </div>
      </div>
    </header>
  );
}
