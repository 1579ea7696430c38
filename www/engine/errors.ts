import type { LockError, LockErrorCode } from "./types.js";

/** For the few faults that Rust never sees: the engine's own loading, and attributes' spelling. */
export function lockError(
  code: LockErrorCode,
  message: string,
  details?: Partial<Pick<LockError, "field" | "value" | "expected">>,
): LockError {
  const blank = {
    name: "LockError",
    code,
    field: "",
    value: "",
    expected: "",
    line: null,
  } as const;
  return Object.assign(new Error(message), blank, details);
}

export function isLockError(error: unknown): error is LockError {
  return error instanceof Error && error.name === "LockError";
}
