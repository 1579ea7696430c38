import type { Text } from "../en/tutorial.js";
import type { JudgeCode, Wording } from "../errors.js";
import { grouped } from "../language.js";
import { fieldName } from "./errors.js";

export default {
  done: (step) => `${step}（已完成）`,
  notLoaded: "滚动到这里时才会加载这一部分。",
  loading: "正在加载…",
  cannotLoad: "这一部分没能加载。请检查网络，然后刷新页面。",
  moves: { S1: "交换", U1: "拨轮 1 向上", D1: "拨轮 1 向下", U2: "拨轮 2 向上", D2: "拨轮 2 向下" },
  neighboursOf: (code) => `${code} 的邻居`,
  sum: (swaps, turns, plain) =>
    `${swaps} 次交换 + ${turns} 次转动 = ${swaps + turns} 步。不交换需要 ${plain} 步。`,
  wallIn: "现在起点或目标本身就是死亡数字，搜索根本不会开始。请取消它，改为把目标围起来。",
  truth: (moves) => (moves === null ? "实际上根本没有路线。" : `实际上需要 ${moves} 步。`),

  testFile: (cases) => `测试数据：${grouped(cases)} 组。`,
  ownInput: (cases) => `你自己的输入：${grouped(cases)} 组。`,
  tooLarge: "超过了 4 MB 的上限。更大的输入请使用 open-the-lock 命令。",
  emptyFile: "这个文件是空的。如果它是程序写出来的，请看看终端里有没有报错。",
  badEncoding: "文本中有零字节，可能是没有 BOM 的 UTF-16。请另存为 UTF-8。",
  unreadable: "无法读取这个文件。",
  allRight: (cases) => `全部正确：共 ${grouped(cases)} 组。`,
  extra: (cases, answers) =>
    `每一组都对，但只有 ${grouped(cases)} 组，你却输出了 ${grouped(answers)} 个答案。`,
  unexplained: ["这一组答错了", "单看答案还看不出原因。请把这一组手动推演一遍。"],
  wrong: (number, start, target, optimal, given) =>
    `第 ${grouped(number)} 组，${start} 到 ${target}：${given === undefined ? "你的输出到这里之前就结束了" : `你输出了“${given}”`}，正确答案是 ${optimal}。`,
  score: (right, cases) => `${grouped(cases)} 组中答对 ${grouped(right)} 组。`,
  errors: {
    "bad-count": ({ value }) => `组数“${value}”必须是整数，上限是 10,000,000`,
    "bad-digit": ({ field, value }) => `${fieldName(field)}“${value}”只能包含数字 1 到 9`,
    "empty-input": () => "输入为空，请先写组数，再写每组的两个密码",
    "missing-count": ({ count }) => `缺少组数，请在第一个密码之前写上 ${count}`,
    "missing-target": ({ count, start }) =>
      `数据太少：组数是 ${count}，但输入在 ${start} 处结束，缺少目标`,
    "too-few-cases": ({ count, found }) => `数据太少：组数是 ${count}，但只有 ${found} 组`,
    "too-many-cases": ({ count, value }) =>
      `数据太多：组数是 ${count}，但最后一组之后还有“${value}”`,
  } satisfies Wording<JudgeCode | "bad-digit">,
} satisfies Text;
