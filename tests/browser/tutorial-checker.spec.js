import { readFileSync } from "node:fs";
import { naiveLock } from "../fixtures/naive.js";
import { button, expect, test } from "./support.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

function casesIn(input) {
  const [count, ...codes] = input.trim().split(/\s+/);
  return Array.from({ length: count }, (_, index) => codes.slice(2 * index, 2 * index + 2));
}

async function open(page, name, content, encoding = "utf8") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  const buffer = Buffer.from(content, encoding);
  await chooser.setFiles({ name: "file.txt", mimeType: "text/plain", buffer });
}

async function paste(page, name, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page, name).press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

test.beforeEach(async ({ page }) => {
  await page.goto("tutorial.html#check");
  await expect(page.locator("#input-size")).not.toBeEmpty();
});

test("output is judged against the input that the reader last took", async ({ page }) => {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download a test file").click(),
  ]);
  const cases = casesIn(readFileSync(await download.path(), "utf8"));
  const answers = cases.map(([start, target]) =>
    naiveLock().distancesFrom(start, target).get(target),
  );
  await page.goto("icon.svg");
  await page.goBack();
  const verdict = page.locator("#verdict");
  await open(page, "Open your output", `\ufeff${answers.join("\r\n")}`, "utf16le");
  await expect(verdict).toHaveText("Correct: 100 of 100 cases.");
  await expect(page.locator("#check")).toHaveClass(/done/);

  await open(page, "Open your output", answers.join("\r\n"), "utf16le");
  await expect(page.locator("#checker-fault")).toContainText("UTF-16 without a byte-order mark");

  await open(page, "Open an input file", "Sample Input\r\n2\r\n1111 9999\r\n5555 5555");
  await expect(box(page, "Answers")).toHaveValue("4\n0\n");
  await page.reload();
  await expect(page.locator("#input-size")).toHaveText("Your own input: 2 cases.");
  const culprit = page.locator("#culprit");
  for (const [output, words, isPlayable] of [
    ["４，０", "Correct: 2 of 2 cases.", false],
    ["4 0 4", "3 answers for 2 cases", false],
    [
      "4 1",
      "The start is the targetCase 2, 5555 to 5555: you printed “1”, but the answer is 0.",
      false,
    ],
    [
      "32 0",
      "Wrong on this caseCase 1, 1111 to 9999: you printed “32”, but the answer is 4.",
      true,
    ],
  ]) {
    await box(page, "Your output").fill(output);
    await expect(verdict).toContainText(words);
    await expect(culprit).toBeVisible({ visible: isPlayable });
  }
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.locator("#check").evaluate((step) => step.scrollIntoView());
  await expect(button(culprit, "Next move")).toBeInViewport({ ratio: 1 });
  await button(culprit, "Next move").click();
  expect(await culprit.evaluate(({ state }) => state.code)).toBe("9111");

  await box(page, "Input").fill("2\n1234 2144\n1111 0000");
  await expect(box(page, "Input")).toHaveAccessibleDescription(
    "Line 3: target “0000” may only hold the digits 1 to 9.",
  );
  await expect(verdict).toBeEmpty();
  await expect(box(page, "Answers")).toHaveValue("");
});

test("a large file is judged without being laid out, and a larger one is refused", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [verdict, fault] = [page.locator("#verdict"), page.locator("#checker-fault")];
  await open(page, "Open an input file", `100000\n${"1234\n2144\n\n".repeat(100_000)}`);
  await expect(page.locator("#input-size")).toContainText("100,000 cases");
  await paste(page, "Your output", `${"2\n".repeat(99_999)}3`);
  await expect(verdict).toContainText("Case 100,000");
  for (const name of ["Input", "Answers", "Your output"]) {
    expect((await box(page, name).inputValue()).length).toBeLessThan(2000);
  }

  await open(page, "Open your output", "2\n".repeat(100_000));
  await expect(verdict).toContainText("Correct");
  await open(page, "Open your output", "");
  await expect(fault).toContainText("That file is empty");
  await open(page, "Open an input file", "1".repeat(4_000_001));
  await expect(fault).toContainText("limit of 4 MB");
  await expect(verdict).toBeEmpty();

  await button(page, "Clear").last().click();
  await expect(fault).toBeEmpty();
  await paste(page, "Your output", "2".repeat(4_000_001));
  await expect(fault).toContainText("limit of 4 MB");
  await expect(box(page, "Your output")).toHaveValue("");
});
