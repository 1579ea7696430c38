// Two assertions that Node 20 lacks.

import assert from "node:assert/strict";

/** For a string or an array. A failure shows what was there instead. */
export function assertIncludes(actual, expected) {
  assert.ok(actual.includes(expected), `${JSON.stringify(actual)} does not include ${expected}`);
}

/** Like `deepEqual`, but an object, at any depth, may have more keys than are expected. */
export function assertSubset(actual, expected, message) {
  assert.deepEqual(withKeysOf(expected, actual), expected, message);
}

function withKeysOf(expected, actual) {
  if (expected?.constructor !== Object || actual !== Object(actual)) return actual;
  const keys = Object.keys(expected).filter((key) => key in actual);
  return Object.fromEntries(keys.map((key) => [key, withKeysOf(expected[key], actual[key])]));
}
