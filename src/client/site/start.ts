// Starts the site of an external module, once engine.js has loaded the module.
import { RED, showBar } from "../bar";

type Module = { default: Record<string, unknown> };

declare const MANGALA_ENGINE: Promise<Module>;
/** The rest of app.js. */
declare function startSite(MANGALA_MODULE: object): void;

const showFailure = (error: unknown) =>
  showBar("mangala-engine-failure", RED, "The game's engine has failed.", [`${error}`]);

/** Catches errors at their source, because a browser hides the errors of a page on the disk. */
function showingFailures(engine: Module["default"]): object {
  const shown = (run: (...args: unknown[]) => unknown, args: unknown[]) => {
    try {
      return run.apply(engine, args);
    } catch (error) {
      showFailure(error);
      throw error;
    }
  };
  return new Proxy(
    {},
    {
      get(_, name: string) {
        const run = engine[name] as (() => unknown) | undefined;
        return typeof run === "function" ? (...args: unknown[]) => shown(run, args) : run;
      },
    },
  );
}

async function start(): Promise<void> {
  const { default: given } = await MANGALA_ENGINE;
  startSite(showingFailures(given.__esModule ? (given as Module).default : given));
}

start().catch(showFailure);
