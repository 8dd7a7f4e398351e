// Defines <mangala-course>, <mangala-lesson>, <mangala-rules> and <mangala-game>. They have no
// shadow root, so that a page's style sheet reaches their parts.
import type { ReactNode } from "react";
import { useState } from "react";
import {
  COURSE_STEPS,
  createTranslator,
  findExercise,
  LANGUAGES,
  matchLanguage,
  PACK_ID,
} from "../index";
import type { GameMode, TutorialEvent } from "../screens/events";
import { GAME_TITLES, GameView } from "../screens/game/game_screen";
import { Box, Words } from "../screens/kit";
import { LessonView } from "../screens/lesson/lesson_screen";
import { LessonListView } from "../screens/lists/lesson_list";
import { Button } from "../screens/parts";
import { RulesView } from "../screens/rules_screen";
import { Screen, useScreen } from "../screens/screen";
import { DARK_THEME } from "../screens/theme";
import { mount } from "../site/mount";
import { browserStorage } from "../site/storage";

function Course() {
  const { say } = useScreen();
  const [id, open] = useState<string>();
  if (id === undefined) return <LessonListView onOpen={open} />;
  return (
    <>
      <Box part="row back">
        <Button part="small" isFallback onPress={() => open(undefined)}>
          {`‹ ${say("Learn")}`}
        </Button>
      </Box>
      <LessonView id={id} onNext={open} />
    </>
  );
}

/** For the page's developer, so it is not translated. */
const fault = (text: string) => <Words part="warning">{text}</Words>;

const raise = (element: Element, type: string, detail: unknown) =>
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

const VIEWS: Record<string, (element: Element) => ReactNode> = {
  course: () => <Course />,
  rules: () => <RulesView />,
  lesson(element) {
    const id = element.getAttribute("lesson") ?? "";
    const isKnown = findExercise(id) || COURSE_STEPS.some((step) => step.id === id);
    const onNext = element.hasAttribute("next")
      ? (next?: string) => raise(element, "mangala-next", next)
      : undefined;
    return isKnown ? (
      <LessonView {...{ id, onNext }} />
    ) : (
      fault(`<mangala-lesson> has no lesson "${id}"`)
    );
  },
  game(element) {
    const mode = element.getAttribute("mode") ?? "practice";
    const modes = Object.keys(GAME_TITLES);
    return modes.includes(mode) ? (
      <GameView mode={mode as GameMode} />
    ) : (
      fault(`<mangala-game> has no mode "${mode}". Its modes are ${modes.join(", ")}`)
    );
  },
};

function draw(element: HTMLElement, view: ReactNode): void {
  const asked = [element.getAttribute("language"), element.closest("[lang]")?.getAttribute("lang")];
  const language = matchLanguage([...asked.map((code) => code ?? ""), ...navigator.languages]);
  const onEvent = (event: TutorialEvent) => raise(element, "mangala-event", event);
  const theme = element.getAttribute("theme") === "dark" ? DARK_THEME : undefined;
  mount(
    <div lang={language} dir={LANGUAGES.find(({ code }) => code === language)?.direction}>
      <Screen
        part="screen"
        t={createTranslator(language)}
        storage={browserStorage}
        {...{ language, theme, onEvent }}
      >
        {view}
      </Screen>
    </div>,
    element,
  );
}

const TEXT_ATTRIBUTES = ["language", "theme", "lesson", "mode"];

function elementFor(viewOf: (element: Element) => ReactNode) {
  class ScreenElement extends HTMLElement {
    static observedAttributes = [...TEXT_ATTRIBUTES, "next"];
    static pack = PACK_ID;

    connectedCallback(): void {
      draw(this, viewOf(this));
    }

    attributeChangedCallback(): void {
      if (this.isConnected) this.connectedCallback();
    }

    disconnectedCallback(): void {
      mount(null, this);
    }
  }
  for (const name of TEXT_ATTRIBUTES)
    Object.defineProperty(ScreenElement.prototype, name, {
      get(this: Element) {
        return this.getAttribute(name);
      },
      set(this: Element, value: string | null | undefined) {
        if (value) this.setAttribute(name, value);
        else this.removeAttribute(name);
      },
    });
  return ScreenElement;
}

for (const [name, viewOf] of Object.entries(VIEWS)) {
  // A page may load the script twice.
  const defined = customElements.get(`mangala-${name}`) as { pack?: string } | undefined;
  if (!defined) customElements.define(`mangala-${name}`, elementFor(viewOf));
  else if (defined.pack !== PACK_ID)
    throw new Error(
      `This page has the elements of ${defined.pack}, so it cannot load those of ${PACK_ID}`,
    );
}
