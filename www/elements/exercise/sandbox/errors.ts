// The errors of a check that gave no verdict. They say nothing about the reader's program.

import {
  type CauseOf,
  lockError,
  type UnavailableReason,
  type UnfinishedReason,
} from "../../../engine/errors.js";
import type { LockError } from "../../../engine/types.js";
import english from "../../../text/en/exercise-errors.js";
import type { CheckCode } from "../../../text/errors.js";

function checkError(cause: CauseOf<CheckCode>, detail: string): LockError {
  const message = english[cause.reason](cause.folder).join(". ").replaceAll("`", "");
  return lockError(cause, message, { value: detail.slice(0, 200) });
}

/** No program could be run. `detail` is in the browser's own words. */
export function unavailable(reason: UnavailableReason, detail = "", folder = ""): LockError {
  return checkError({ code: "check-unavailable", reason, folder }, detail);
}

/** This program began to run, but gave no result. */
export function unfinished(reason: UnfinishedReason, detail = ""): LockError {
  return checkError({ code: "check-unfinished", reason, folder: "" }, detail);
}
