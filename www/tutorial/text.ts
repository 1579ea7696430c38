// The lesson's words that are built at run time.

import { pageLanguage } from "../site/helpers.js";
import { plural } from "../text/language.js";

const en = {
  moves: { U1: "dial 1 up", D1: "dial 1 down", U2: "dial 2 up", D2: "dial 2 down", S1: "swap" },
  neighbours: (code: string, others: string) => `One move from ${code}: ${others}`,
  sum: (swaps: number, turns: number, plain: number) =>
    `${plural(swaps, "swap")} + ${plural(turns, "turn")} = ${plural(swaps + turns, "move")}. Without swaps it takes ${plain}.`,
  tooLarge: "That file is over 2 MB. Use the open-the-lock command for large inputs.",
  allRight: (cases: number) => `Correct: ${cases} of ${plural(cases, "case")}.`,
  extra: (cases: number, answers: number) =>
    `Every case is right, but your output has ${answers} answers for ${plural(cases, "case")}.`,
  wrong: (
    number: number,
    start: string,
    target: string,
    given: string | undefined,
    optimal: number,
  ) =>
    `Case ${number}, ${start} to ${target}: ${given === undefined ? "your output ends before it" : `you printed “${given}”`}, but the answer is ${optimal}. The true route is`,
  tryIt: ". Play it below, or press Show solution.",
};

const zh: typeof en = {
  moves: { U1: "拨轮 1 向上", D1: "拨轮 1 向下", U2: "拨轮 2 向上", D2: "拨轮 2 向下", S1: "交换" },
  neighbours: (code, others) => `从 ${code} 一步可达：${others}`,
  sum: (swaps, turns, plain) =>
    `${swaps} 次交换 + ${turns} 次转动 = ${swaps + turns} 步。不交换需要 ${plain} 步。`,
  tooLarge: "文件超过 2 MB。大文件请使用 open-the-lock 命令。",
  allRight: (cases) => `全部正确：共 ${cases} 组。`,
  extra: (cases, answers) => `每一组都对，但只有 ${cases} 组，你却输出了 ${answers} 个答案。`,
  wrong: (number, start, target, given, optimal) =>
    `第 ${number} 组，${start} 到 ${target}：${given === undefined ? "你的输出提前结束了" : `你输出了“${given}”`}，正确答案是 ${optimal}。最短路线是`,
  tryIt: "。可以在下面亲手试试，或点击“显示解法”。",
};

export const words = pageLanguage() === "zh" ? zh : en;

/** The Chinese for faults in the judge's input. */
export const JUDGE_FAULTS = {
  "bad-count": "组数“%v”必须是整数，上限是 10,000,000",
  "empty-input": "输入为空，请先写组数，再写每组的两个密码",
  "missing-count": "缺少组数，请在第一个密码之前写上 %e",
  "missing-target": "数据太少：组数是 %e，但输入在 %v 处结束，缺少目标",
  "too-few-cases": "数据太少：组数是 %e，但只有 %v 组",
  "too-many-cases": "数据太多：组数是 %e，但最后一组之后还有“%v”",
};
