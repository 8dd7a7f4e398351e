// Counts and prints the results.

export const isMissed = (mutant) => !mutant.noticed && mutant.difference !== null;
export const isPossibleFalseAlarm = (mutant) => mutant.noticed && mutant.difference === null;

const percent = (part, whole) =>
  `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ""}`;

function oneLine(code) {
  const line = code.replace(/\s+/g, " ");
  return line.length > 160 ? `${line.slice(0, 159)}…` : line;
}

function describe({ from, moves, what }) {
  if (from === undefined) return what;
  return `from ${JSON.stringify(from)}${moves.length > 0 ? ` after ${moves.join(" ")}` : ""}: ${what}`;
}

export function printMutants(title, mutants) {
  if (mutants.length > 0) console.log(`\n${title}:`);
  for (const { name, edit, difference, finding } of mutants) {
    console.log(`  line ${edit.line}${name ? `, in ${name}` : ""}`);
    console.log(`    - ${oneLine(edit.original)}`);
    console.log(`    + ${oneLine(edit.replacement)}`);
    console.log(`    oracle: ${difference ? describe(difference) : "plays alike"}`);
    if (finding) console.log(`    check: ${oneLine(finding)}`);
  }
}

export function printReport(title, mutants) {
  const missed = mutants.filter(isMissed);
  const falseAlarms = mutants.filter(isPossibleFalseAlarm);
  const noticed = mutants.filter((mutant) => mutant.noticed).length;
  const timedOut = mutants.filter((mutant) => mutant.timedOut).length;
  const caught = noticed - falseAlarms.length;
  printMutants("Survivors that change play", missed);
  printMutants("Possible false alarms", falseAlarms);
  console.log(`
${title}
  mutants                             ${mutants.length}
  noticed                             ${percent(noticed, mutants.length)}
    that change play                  ${caught}
    that play alike (false alarms?)   ${falseAlarms.length}
  survivors that play alike           ${mutants.length - noticed - missed.length}
  survivors that change play          ${missed.length}
  noticed, of those that change play  ${percent(caught, caught + missed.length)}`);
  if (timedOut > 0) console.log(`  check never ended on ${timedOut}, which count as survivors`);
}
