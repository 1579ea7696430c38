// Runs a program on one case after another, until the judge finds fault.

import { type Case, callOf, type Finding } from "../judge.js";
import { guarded } from "../sandbox/guard.js";
import { failure, type Part, type Reply } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";

export interface Outcome {
  /** The last reply, with whatever was printed on loading put before its own lines. */
  reply: Reply;
  /** The case that failed, or else the last. There is none if the program would not load. */
  judged?: { tried: Case; finding: Finding };
}

export function argumentsOf(tried: Case): string[] {
  return callOf(tried) === "neighbours" ? [tried.start] : [tried.start, tried.target];
}

/** A sound search goes round about twenty times for each code, so this is room to spare. */
function roundsFor(dials: number): number {
  return 1100 * 9 ** Math.min(dials, 4);
}

export async function trial(program: Part[], cases: Case[]): Promise<Outcome> {
  const load: Part[] = [];
  for (const part of program) {
    const source = guarded(part.source);
    if (typeof source !== "string") return { reply: failure(source) };
    load.push({ ...part, source });
  }
  const sandbox = new Sandbox();
  try {
    const loading = await sandbox.ask({ load, rounds: roundsFor(4) });
    let outcome: Outcome = { reply: loading };
    if (loading.fault) return outcome;
    for (const tried of cases) {
      const reply = await sandbox.ask({
        call: callOf(tried),
        args: argumentsOf(tried),
        groups: JSON.parse(tried.groups),
        rounds: roundsFor(tried.start.length),
      });
      const finding = tried.judge(reply.taken, !reply.fault, reply.number, reply.strings);
      reply.printed.unshift(...loading.printed);
      reply.dropped += loading.dropped;
      outcome = { reply, judged: { tried, finding } };
      if (finding.mistake !== undefined) break;
    }
    return outcome;
  } finally {
    sandbox.close();
  }
}
