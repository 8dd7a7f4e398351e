// Decides with the z3 solver whether some laws imply another, apart from mangala's own reasoning.
import { execFileSync } from "node:child_process";

const TESTS = { equals: "=", atLeast: ">=", atMost: "<=", above: ">", below: "<" };
const numeral = (number) => (number < 0 ? `(- ${-number})` : `${number}`);

/** Writes conditions as SMT-LIB. `move` prefixes the facts: "" for this move, "p" for the last. */
class Translation {
  constructor({ facts, constants }) {
    Object.assign(this, { facts, constants, earlier: new Set() });
  }

  bound(text, move) {
    if (typeof text === "number") return numeral(text);
    const [, name, offset = "0"] = /^(\w+)\s*([-+]\s*\d+)?$/.exec(text);
    const base = name in this.constants ? numeral(this.constants[name]) : `${move}_${name}`;
    return `(+ ${base} ${numeral(Number(offset.replace(/\s/g, "")))})`;
  }

  entry(key, value, move) {
    const each = (parts) => parts.map((part) => this.condition(part, move)).join(" ");
    if (key === "any") return `(or ${each(value)})`;
    if (key === "all") return `(and ${each(value)})`;
    if (key === "not") return `(not ${each([value])})`;
    if (key === "previous") return `(and hasPrevious ${this.condition(value, "p")})`;
    if (key === "earlier") {
      const name = `|earlier ${JSON.stringify(value)}|`;
      this.earlier.add(name);
      return name;
    }
    const { type, choices } = this.facts.find(({ name }) => name === key);
    const fact = `${move}_${key}`;
    if (type === "flag") return `(= ${fact} ${Number(value)})`;
    if (type === "choice") return `(= ${fact} ${choices.indexOf(value)})`;
    const tests = Object.entries(typeof value === "object" ? value : { equals: value });
    const compare = ([test, bound]) =>
      test === "multipleOf"
        ? `(= (mod ${fact} ${bound}) 0)`
        : `(${TESTS[test]} ${fact} ${this.bound(bound, move)})`;
    return `(and ${tests.map(compare).join(" ")})`;
  }

  condition(condition, move = "") {
    const entries = Object.entries(condition).map(([key, value]) => this.entry(key, value, move));
    return `(and true ${entries.join(" ")})`;
  }

  law({ if: when = {}, then, always, never }) {
    return `(=> ${this.condition(when)} ${this.condition(then ?? always ?? { not: never })})`;
  }

  /** The facts with their ranges, and what `endsGame` means. */
  declarations() {
    const declare = (move) =>
      this.facts.map(({ name, type, least = 0, most = 1, choices }) => {
        const [fact, top] = [`${move}_${name}`, type === "choice" ? choices.length - 1 : most];
        return `(declare-const ${fact} Int) (assert (<= ${numeral(least)} ${fact} ${numeral(top)}))`;
      });
    const flags = ["hasPrevious", ...this.earlier].map((name) => `(declare-const ${name} Bool)`);
    const ending = "(assert (= (= _endsGame 0) (= _result 0)))";
    return [...declare(""), ...declare("p"), ...flags, ending].join("\n");
  }
}

const kindOf = (law) => ["compulsory", "optional", "possible"].find((kind) => kind in law);

/** `game` has `facts` and `constants`, as `mangala games --json` prints them. */
export function isImplied(wanted, laws, game) {
  const translation = new Translation(game);
  const known = laws.filter((law) => !kindOf(law)).map((law) => translation.law(law));
  function follows(formula) {
    const claims = [...known, `(not ${formula})`].map((claim) => `(assert ${claim})`);
    const input = `${translation.declarations()}\n${claims.join("\n")}\n(check-sat)`;
    return execFileSync("z3", ["-in"], { input, encoding: "utf8" }).trim() === "unsat";
  }
  const kind = kindOf(wanted);
  if (!kind) return follows(translation.law(wanted));
  const moveOf = (law) => translation.condition({ all: [law.if ?? {}, law[kindOf(law)]] });
  // Having the choice of a move shows that the move is possible.
  return laws.some((law) =>
    kind === "possible"
      ? (law.possible || law.optional) && follows(`(=> ${moveOf(law)} ${moveOf(wanted)})`)
      : kindOf(law) === kind && !wanted.if && follows(`(= ${moveOf(law)} ${moveOf(wanted)})`),
  );
}
