// `LockError`s, for the few faults that Rust never sees or cannot report.

import type { Allowed as RustAllowed, Cause as RustCause } from "#wasm/open_the_lock.js";
import type { LockError, LockErrorCode } from "./types.js";

/** What an option or an attribute accepts. */
export type Allowed =
  | RustAllowed
  | { kind: "one-or-two-of" | "any-of"; names: string[] }
  | { kind: "step" | "no-repeats" };

/** Why an exercise could not run any program. */
export type UnavailableReason =
  | "blocked"
  | "pythonFromFile"
  | "pythonUnreachable"
  | "pythonCrossOrigin"
  | "pythonInSandbox"
  | "pythonCannotStart";
/** Why it got no result from one program. */
export type UnfinishedReason = "timeout" | "crashed";

/** An error as data, from which each language builds its own sentence. It is not public. */
export type Cause = Listed<
  | Exclude<RustCause, { code: "bad-option" }>
  | { code: "bad-option"; field: string; value: string; allowed: Allowed }
  | { code: "wasm-unavailable"; feature: "wasm" | "stylesheets" }
  | { code: "check-unavailable"; reason: UnavailableReason; folder: string }
  | { code: "check-unfinished"; reason: UnfinishedReason; folder: string }
  | { code: "not-ready" | "wasm-blocked" | "out-of-memory" | "engine-fault" }
>;

/** These say nothing about the input: the same call may succeed later, or in another browser. */
const ENGINE_CODES: LockErrorCode[] = [
  "check-unavailable",
  "check-unfinished",
  "not-ready",
  "wasm-blocked",
  "wasm-unavailable",
  "out-of-memory",
  "engine-fault",
];

// With these two, `tsc` fails unless the public codes are exactly those that can be raised.
type Listed<Raised extends { code: LockErrorCode }> = Raised;
export type CauseOf<Code extends Cause["code"] = LockErrorCode> = Cause & { code: Code };

export function lockError(
  cause: Cause,
  message: string,
  details?: Partial<Pick<LockError, "field" | "value" | "expected">>,
): LockError {
  const blank = { name: "LockError", field: "", value: "", expected: "", line: null } as const;
  return Object.assign(new Error(message, { cause }), { code: cause.code }, blank, details);
}

export function isLockError(error: unknown): error is LockError {
  return error instanceof Error && error.name === "LockError";
}

/** Whether the input is to blame. Nothing else is a reason to refuse data or to set it aside. */
export function isDataError(error: unknown): error is LockError {
  return isLockError(error) && !ENGINE_CODES.includes(error.code);
}

/** The browser's or Rust's own words would only puzzle a reader, so they go in the error's `value`. */
function quoting(thrown: unknown): Pick<LockError, "value"> {
  return { value: String(thrown).slice(0, 200) };
}

export function cannotLoad(thrown: unknown): LockError {
  // Browsers agree on no type or wording for this, but each names the policy or its keyword.
  if (/unsafe-eval|\bCSP\b|Content.Security.Policy|embedder/i.test(String(thrown))) {
    return lockError(
      { code: "wasm-blocked" },
      "this page's Content Security Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src",
    );
  }
  if (isOutOfMemory(thrown)) return stopped(thrown);
  const message =
    "WebAssembly could not load; it may be switched off, as in Apple's Lockdown Mode, or the browser may be too old";
  return lockError({ code: "wasm-unavailable", feature: "wasm" }, message, quoting(thrown));
}

/** It has the code of a failed load, by which pages know that a widget cannot run at all. */
export function cannotStyle(thrown: unknown): LockError {
  const message =
    "this browser cannot construct a CSSStyleSheet, which the widget needs; it may be too old";
  return lockError({ code: "wasm-unavailable", feature: "stylesheets" }, message, quoting(thrown));
}

/**
 * A panic throws its own message. So the only way left for Rust to reach the `unreachable` trap is
 * a failed allocation. A browser that cannot make room for an instance says so in words.
 */
function isOutOfMemory(thrown: unknown): boolean {
  return /^RuntimeError: unreachable|out of memory/i.test(String(thrown));
}

/** The error for a call that Rust could not finish. */
export function stopped(thrown: unknown): LockError {
  if (isOutOfMemory(thrown)) {
    const message = "there is not enough memory for this lock; try one with fewer dials";
    return lockError({ code: "out-of-memory" }, message);
  }
  const message = "the engine failed and has been restarted; this is a bug in Open the Lock";
  return lockError({ code: "engine-fault" }, message, quoting(thrown));
}
