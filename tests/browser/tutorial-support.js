// Uses the tutorial's editor as a reader would.

import { button, expect } from "./support.js";

export const editorOf = (step) => step.getByRole("textbox");
export const codeIn = async (step) =>
  (await editorOf(step).locator(".cm-line").allTextContents()).join("\n");

/** An exercise is fetched and built only once the reader is near it. */
export async function goToEditor(step) {
  await step.scrollIntoViewIfNeeded();
  await expect(step.locator(".cm-editor")).toBeVisible();
}

export async function writeCode(step, source) {
  await goToEditor(step);
  await editorOf(step).press("ControlOrMeta+a");
  await step.page().keyboard.insertText(source);
}

/** Checks `source`, or else what is in the editor, and returns the verdict once it is in. */
export async function check(step, source) {
  await goToEditor(step);
  if (source === undefined) await button(step, "Check my code").click();
  else await writeCode(step, source).then(() => step.page().keyboard.press("Control+Enter"));
  await expect(step.locator(".headline")).toBeVisible({ timeout: 60_000 });
  return step.locator(".verdict");
}
