// node homework.mjs deal|mark STUDENT...
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { checkRoute, generate, init } from "open-the-lock";

const COURSE = "algorithms, week 3";
const MOVES = 6;

/** The same course and student always give the same lock, so nothing needs to be stored. */
function lockFor(student) {
  let seed = createHash("sha256").update(`${COURSE}/${student}`).digest().readUIntBE(0, 6);
  while (generate({ seed }).optimal !== MOVES) seed++;
  return generate({ seed });
}

function mark({ start, target }, file) {
  if (!existsSync(file)) return "nothing handed in";
  try {
    const { moves, opens, fault } = checkRoute(start, target, readFileSync(file, "utf8"));
    if (fault) return `step ${fault.step} is illegal: ${fault.message}`;
    if (!opens) return "stops short of the target";
    return moves.length === MOVES ? "shortest" : `opens in ${moves.length}, not ${MOVES}`;
  } catch (error) {
    return `unreadable: ${error.message}`;
  }
}

await init();
const [action, ...students] = process.argv.slice(2);
for (const student of students) {
  const lock = lockFor(student);
  const result = action === "mark" ? mark(lock, `${student}.txt`) : `${lock.start} ${lock.target}`;
  console.log(`${student}\t${result}`);
}
