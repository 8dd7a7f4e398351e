import type { Answers, DealerRequest } from "./dealer/requests";
import type { Problem } from "./problems";
import { SETTINGS } from "./settings";

const TIMEOUT_MILLISECONDS = 10_000;

/** By the `error` of the dealer's answer. Any other failure may pass, and counts as "noDealer". */
const PROBLEMS = new Map<unknown, Problem>([
  ["version", "dealerVersion"],
  ["key", "dealerKey"],
  ["refused", "refused"],
  ...["engine", "size", "malformed"].map((error) => [error, "dealerFailed"] as const),
]);

export class DealerError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

export async function askDealer<Request extends DealerRequest>(
  request: Request,
): Promise<Answers[Request["type"]]> {
  const answer = await fetch(SETTINGS.dealer, {
    method: "POST",
    // As plain text, the request needs no second round trip for the browser's CORS check.
    body: JSON.stringify({ ...request, version: SETTINGS.version }),
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    credentials: "omit",
  })
    .then((response) => response.json())
    .catch(() => undefined);
  if (answer?.ok !== true) throw new DealerError(PROBLEMS.get(answer?.error) ?? "noDealer");
  return answer;
}
