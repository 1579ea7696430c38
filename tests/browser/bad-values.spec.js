// Whatever a script or an author gives an element is refused by name, and nothing is lost.

import { expect, html, lockOn, part, play, stateOf, test } from "./support.js";

test("no setter throws, and the game comes back with the old value", async ({ page, host }) => {
  await host(html("<open-the-lock></open-the-lock>"));
  await play(page, "S1");
  const fields = await lockOn(page).evaluate(async (lock) => {
    const cyclic = [];
    cyclic.push(cyclic);
    const { proxy, revoke } = Proxy.revocable([], {});
    revoke();
    const refused = [];
    for (const name of [
      "start",
      "digits",
      "swaps",
      "deadEnds",
      "pins",
      "gears",
      "theme",
      "route",
    ]) {
      for (const value of [[1234n], cyclic, Object.create(null), [Symbol()], proxy]) {
        lock[name] = value;
        await lock.ready;
        refused.push(lock.state === null || `${name} accepted a value`);
        lock[name] = null;
        await lock.ready;
      }
    }
    return [...new Set(refused)];
  });
  expect(fields).toEqual([true]);
  expect(await stateOf(page)).toMatchObject({ moves: ["S1"] });
});

test("a history with no actions is refused, and the game is kept", async ({ page, host }) => {
  await host(html("<open-the-lock></open-the-lock>"));
  await play(page, "S1");
  const refusals = await lockOn(page).evaluate((lock) =>
    [{}, { hintsUsed: 1 }].map((history) => {
      try {
        return Object.assign(lock, { history }).state;
      } catch (error) {
        return `${error.code} ${error.field}`;
      }
    }),
  );
  expect(refusals).toEqual(["wrong-type actions", "wrong-type actions"]);
  expect(await stateOf(page)).toMatchObject({ moves: ["S1"] });
});

test("an error in Chinese is Chinese throughout", async ({ page, host }) => {
  const errors = {
    '-search step="x"': "step 不能是“x”，请用整数或 end。",
    '-search heuristic="x"': "heuristic 不能是“x”，请用 pairing 或 turns。",
    '-search algorithm="x"':
      "algorithm 不能是“x”，请用 bfs、bidirectional、dfs、greedy、astar 中的一个或两个。",
    '-search algorithm="astar astar"': "algorithm 不能是“astar astar”，请用不重复的名称。",
    '-search questions="0"': "questions 不能是“0”，请用 1 到 99。",
    ' digits="x"': "digits 不能是“x”，请用 1-9 或 0-9。",
    ' start="10" target="12"': "起点“10”只能包含数字 1-9；要用 0，请把数字范围设为 0-9。",
    ' pins="[1"': "销钉不能是“[1”，请用括号配对的列表。",
    ' route="x"': "没有“x”这一步，请写成 U1、D2 或 S3 的形式。",
    ' route="S4"': "这把锁只有 4 个拨轮，没有“S4”这一步。",
    ' route="S1" swaps="off"': "“S1”是交换，但这把锁不能交换。",
    ' route="S1" dead-ends="2134"': "2134 是死亡数字，锁上不能出现。",
  };
  const tags = Object.keys(errors).map((rest) => `<div lang="zh"><open-the-lock${rest}></div>`);
  await host(html(tags.join("")));
  await expect(part(page, "error")).toHaveText(Object.values(errors));
});
