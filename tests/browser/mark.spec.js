// mark.html, given files as students and course sites really name and save them.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import axe from "axe-core";
import { BUGS, listing } from "../fixtures/listings.js";
import { button, expect, test } from "./support.js";
import { goToEditor, writeCode } from "./tutorial-support.js";

const PYTHON = listing("search.py");
const JAVASCRIPT = listing("search");

function writeFolder(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function downloadFrom(scope, name) {
  const control = button(scope, name);
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

const give = (page, files) =>
  page.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );

test("a folder is marked, each bad file costs its own row, and the CSV says the same", async ({
  page,
}, { outputDir }) => {
  test.slow();
  await page.goto("tutorial.html?language=python#search");
  const step = page.locator("#search");
  await goToEditor(step);
  const starter = await downloadFrom(step, "Download my program");
  await writeCode(step, PYTHON);
  const unchecked = await downloadFrom(step, "Download my program");

  const gbk = Buffer.from([0x23, 0xc3, 0xdc, 0xc2, 0xeb, 0x0a]);
  const folder = writeFolder(join(outputDir, "class"), {
    ".DS_Store": "\0",
    "__MACOSX/._s1.py": "\0",
    "s1_assignsubmission_file_/lock (1).py": unchecked,
    "s2_assignsubmission_file_/lock.py": starter,
    "s3 endless.py": "while True: pass",
    "s4 utf-16.PY": Buffer.from(`\uFEFF${PYTHON}`.replaceAll("\n", "\r\n"), "utf16le"),
    "s5 密码.py.txt": Buffer.concat([gbk, Buffer.from(PYTHON)]),
    "s6.js": `\uFEFF${JAVASCRIPT}`.replaceAll("\n", "\r"),
    "s7.js": listing("search", ...BUGS.stack),
    "s8.js": "\n\nfunction (",
    "s9.py": " \n",
    "s10.py": Buffer.from(PYTHON, "utf16le"),
    "s11.docx": "PK",
    "s12.zip": "PK",
    "s13.js": JAVASCRIPT.padEnd(100_001),
  });
  await page.goto("mark.html");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a folder").click(),
  ]);
  await chooser.setFiles(folder);
  await expect(page.locator("#tally")).toContainText(/Marked \d+ of 13 files/);
  await expect(button(page, "Download CSV")).toBeDisabled();
  await expect(page.locator("#tally")).toHaveText("4 of 13 files passed", { timeout: 120_000 });

  const lines = (await downloadFrom(page, "Download CSV")).split("\r\n");
  expect(lines).toEqual([
    "\uFEFFfile,task,language,passed,mistake,case",
    '"class/s1_assignsubmission_file_/lock (1).py",search,python,true,,',
    expect.stringMatching(/^class\/s2.*,python,false,\w*,"fewest_moves\(""\d\d"", ""\d\d""\)"$/),
    '"class/s3 endless.py",search,python,false,endless,',
    '"class/s4 utf-16.PY",search,python,true,,',
    '"class/s5 密码.py.txt",search,python,true,,',
    "class/s6.js,search,javascript,true,,",
    expect.stringMatching(/^class\/s7.js,search,javascript,false,stack,"fewestMoves\(/),
    "class/s8.js,search,javascript,false,syntax,",
    "class/s9.py,search,python,false,empty,",
    "class/s10.py,search,python,false,notText,",
    "class/s11.docx,search,,false,notAProgram,",
    "class/s12.zip,search,,false,archive,",
    "class/s13.js,search,javascript,false,tooLarge,",
    "",
  ]);

  const dialog = page.getByRole("dialog");
  await button(page, "class/s8.js").click();
  await expect(dialog.locator(".blamed")).toHaveText("3");
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 320, height: 640 });
  await page.evaluate(axe.source);
  const faults = () => page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id));
  expect(await faults()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await button(page, "class/s7.js").click();
  await expect(dialog).toContainText(/A stack, not a queue.*queue\.pop\(\)/s);
  expect(await faults()).toEqual([]);
  await button(dialog, "Close").click();
  await button(page, "中文").click();
  await expect(page.getByRole("row", { name: "s9.py" })).toContainText("未通过空文件");
});

test("files can be dropped, a new task marks them again, and too many are refused", async ({
  page,
  context,
}, { outputDir }) => {
  await page.goto("mark.html?task=route");
  const folder = writeFolder(join(outputDir, "class"), {
    "a/b/lock.js": JAVASCRIPT,
    ".git/config": "",
    "<b>.js": listing("route"),
    "deep.js": `x = 1${" + 1".repeat(20_000)}`,
  });
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 50, y: 100, data });
  }
  const names = page.getByRole("rowheader");
  const states = page.locator(".state");
  await expect(names).toHaveText(["class/<b>.js", "class/a/b/lock.js", "class/deep.js"]);
  await expect(states).toHaveText(["Passed", "Not passed", /Not passed|Unchecked/]);
  await page.getByRole("combobox").selectOption("search");
  await expect(states).toHaveText(["Not passed", "Passed", /Not passed|Unchecked/]);

  await page.locator("input[type=file]").evaluate((input) => {
    const many = new DataTransfer();
    for (let count = 0; count < 1001; count++) many.items.add(new File([""], `${count}.py`));
    Object.assign(input, { files: many.files }).dispatchEvent(new Event("change"));
  });
  await expect(page.locator("#refusal")).toContainText("more than 1,000 files");
  await expect(names).toHaveCount(3);
});

test("without Python, its files get no verdict, and can be tried again", async ({ page }) => {
  let asked = 0;
  await page.route("**/python/*", (route) => {
    asked += Number(route.request().url().endsWith(".wasm"));
    return route.abort();
  });
  await page.goto("mark.html");
  const files = Object.fromEntries([..."abcdef"].map((name) => [`${name}.py`, PYTHON]));
  await give(page, { ...files, "=1+1.js": JAVASCRIPT });
  await expect(page.locator("#trouble")).toContainText("Python could not be downloaded");
  await expect(page.locator("#tally")).toHaveText("1 of 7 files passed");
  expect(asked).toBeLessThan(3);
  expect((await downloadFrom(page, "Download CSV")).split("\r\n").slice(1, 3)).toEqual([
    "'=1+1.js,search,javascript,true,,",
    "a.py,search,python,false,check-unavailable,",
  ]);
  const before = asked;
  await button(page, "Try the unchecked again").click();
  await expect.poll(() => asked).toBeGreaterThan(before);
});
