// What LeetCode gives a solution without being asked.

const STARRED = "typing string collections heapq bisect copy math itertools functools operator";
const MODULES = `${STARRED} queue random re sys`;

/** The order is that site's: builtins win over `math.pow`, and a module over its function. */
export const PYTHON_PRELUDE = [
  ...STARRED.split(" ").map((module) => `from ${module} import *`),
  "from builtins import *",
  "from sys import maxsize",
  `import ${MODULES.replaceAll(" ", ", ")}`,
  // Many of the posted solutions are in Python 2.
  "xrange = range",
].join("\n");
