// Runs a program on one case after another, until one fails.

import { type Case, callOf, Ending, type Finding } from "../judge.js";
import { guarded } from "../sandbox/guard.js";
import { type Fault, failure, type Part, type Reply, STOPS } from "../sandbox/protocol.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { read } from "../sandbox/syntax.js";
import { firstTrap, type Trap } from "./traps.js";

export interface Outcome {
  /** The last reply, with whatever was printed on loading put before its own lines. */
  reply: Reply;
  /** The case that failed, or else the last. There is none if the program would not load. */
  judged?: { tried: Case; finding: Finding };
  trap?: Trap | undefined;
}

/** Room for a search that looks through an array of the codes it has seen, for each neighbour. */
const ROUNDS = { twoDials: 100_000, more: 8_000_000 };

export function argumentsOf(tried: Case): string[] {
  return callOf(tried) === "neighbours" ? [tried.start] : [tried.start, tried.target];
}

function endingOf(fault: Fault | undefined): Ending {
  if (!fault) return Ending.Returned;
  return STOPS.some((kind) => kind === fault.kind) ? Ending.Stopped : Ending.Threw;
}

async function run(load: Part[], cases: Case[], sandbox: Sandbox): Promise<Outcome> {
  const loading = await sandbox.ask({ load, groups: cases[0]?.groups ?? [], rounds: ROUNDS.more });
  let outcome: Outcome = { reply: loading };
  if (loading.fault) return outcome;
  for (const tried of cases) {
    const reply = await sandbox.ask({
      call: callOf(tried),
      args: argumentsOf(tried),
      groups: tried.groups,
      rounds: tried.start.length > 2 ? ROUNDS.more : ROUNDS.twoDials,
    });
    const finding = tried.judge(reply.taken, endingOf(reply.fault), reply.number, reply.strings);
    reply.printed.unshift(...loading.printed);
    reply.dropped += loading.dropped;
    outcome = { reply, judged: { tried, finding } };
    if (finding.mistake !== undefined) break;
  }
  return outcome;
}

/** `open` is called only if the program can be read. */
export async function trial(program: Part[], cases: Case[], open: () => Sandbox): Promise<Outcome> {
  const load: Part[] = [];
  let trap: Trap | undefined;
  for (const part of program) {
    const tree = read(part.source);
    if ("kind" in tree) return { reply: failure(tree) };
    if (part.isInEditor) trap = firstTrap(tree);
    load.push({ ...part, source: guarded(part.source, tree) });
  }
  const sandbox = open();
  try {
    return { ...(await run(load, cases, sandbox)), trap };
  } finally {
    sandbox.close();
  }
}
