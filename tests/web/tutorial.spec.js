import { readFileSync } from "node:fs";
import { naiveLock } from "./naive.js";
import { button, expect, part, play, test } from "./support.js";

for (const file of ["tutorial.html", "tutorial.zh.html"]) {
  test(`the figures in ${file} are true`, async ({ page }) => {
    await page.goto(file);
    const figure = (name) => page.locator(`[data-figure=${name}]`);
    await expect(page.getByRole("heading", { level: 2 })).toHaveCount(7);
    await expect(figure("classic")).toHaveText("2");
    await expect(figure("layers")).toHaveText("1, 11, 52, 151, 330, 584");
    for (const code of ["11", "1111"]) {
      await expect(page.locator("main")).toContainText(
        naiveLock().distancesFrom(code).size.toLocaleString("en"),
      );
    }

    const search = page.locator("open-the-lock-search").nth(1);
    await search.getByRole("slider").press("End");
    for (const [index, name] of ["bfs", "bidirectional"].entries()) {
      await expect(part(search, "count").nth(index)).toContainText(
        await figure(name).textContent(),
      );
    }

    const [hasty, careful] = await Promise.all(
      ["hasty", "careful"].map(async (name) => (await figure(name).textContent()).split(" → ")),
    );
    expect([hasty.length, careful.length]).toEqual([
      5,
      naiveLock().distancesFrom("11").get("14") + 1,
    ]);

    const deadEnds = (await page.locator("#walled").getAttribute("dead-ends")).split(" ");
    const distance = (rules) =>
      `${naiveLock({ digits: "0-9", swaps: false, ...rules })
        .distancesFrom("42")
        .get("46")}`;
    await expect(figure("shortcut")).toHaveText(distance({}));
    await expect(figure("walled")).toHaveText(distance({ deadEnds }));
  });
}

test.describe(() => {
  test.beforeEach(({ page }) => page.goto("tutorial.html"));

  test("the graph follows the two-dial lock", async ({ page }) => {
    await play(page.locator(".pair"), "U2");
    await expect(page.locator("#neighbours svg")).toHaveAccessibleName(
      "One move from 28: 38, 18, 29, 27, 82",
    );
  });

  test("the pairing is drawn for whatever the reader types", async ({ page }) => {
    await page.getByRole("textbox", { name: "Start" }).fill("258");
    await expect(page.locator("#pairing-sum")).toContainText("same length");
    await page.getByRole("textbox", { name: "Target" }).fill("852");
    await expect(page.locator("#pairing-sum")).toHaveText(
      "3 swaps + 0 turns = 3 moves. Without swaps it takes 6.",
    );
    await expect(page.locator("#pairing-figure path")).toHaveCount(3);
  });

  test("the checker finds the first wrong case, and makes it playable", async ({ page }) => {
    for (const [output, verdict] of [
      ["2\r\n4\r\n", "Correct: 2 of 2 cases."],
      ["2 4 4", "3 answers for 2 cases"],
      ["2", "your output ends before it"],
      ["3\n32", "Case 1, 1234 to 2144: you printed “3”, but the answer is 2"],
    ]) {
      await page.getByLabel("Your output").fill(output);
      await expect(page.locator("#verdict")).toContainText(verdict);
    }
    await button(page.locator("#culprit"), "Show solution").click();
    await button(page.locator("#culprit"), "Play").click();
    await expect(part(page.locator("#culprit"), "message")).toContainText("Opened in 2 moves");
    await page.getByLabel("Input").fill("2\n1234 2144\n1111 99x9");
    await expect(page.getByLabel("Input")).toHaveAccessibleDescription(/Line 3: target "99x9"/);
    await expect(page.getByLabel("Answers")).toHaveValue("");
  });

  test("it opens a UTF-16 file, and makes a test file whose answers are right", async ({
    page,
  }) => {
    const buffer = Buffer.from("\ufeffSample Input\r\n1\r\n1111\r\n9999", "utf16le");
    await expect(page.getByLabel("Answers")).toHaveValue("2\n4\n");
    await page.locator("#file").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
    await expect(page.getByLabel("Answers")).toHaveValue("4\n");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download a test file").click(),
    ]);
    const [count, ...codes] = readFileSync(await download.path(), "utf8")
      .trim()
      .split(/\s+/);
    const answers = Array.from({ length: count }, (_, index) => {
      const [start, target] = codes.slice(2 * index);
      return naiveLock().distancesFrom(start, target).get(target);
    });
    await page.getByLabel("Your output").fill(answers.join("\n"));
    await expect(page.locator("#verdict")).toHaveText("Correct: 200 of 200 cases.");
  });
});
