import type { Text } from "../en/tutorial.js";
import type { JudgeCode, Wording } from "../errors.js";
import { grouped } from "../language.js";
import { fieldName } from "./errors.js";

export default {
  done: (step) => `${step}（已完成）`,
  moves: { S1: "交换", U1: "拨轮 1 向上", D1: "拨轮 1 向下", U2: "拨轮 2 向上", D2: "拨轮 2 向下" },
  neighboursOf: (code) => `${code} 的邻居`,
  sum: (swaps, turns, plain) =>
    `${swaps} 次交换 + ${turns} 次转动 = ${swaps + turns} 步。不交换需要 ${plain} 步。`,
  truth: (moves) => (moves === null ? "实际上根本没有路线。" : `实际上需要 ${moves} 步。`),

  editor: (name) => `你的 ${name} 代码`,
  reset: "从头再写",
  restore: "找回我的代码",
  unsaved: "浏览器没能保存你的代码。离开前请先复制一份。",
  tooLong: (limit) => `编辑器最多容纳 ${grouped(limit)} 个字符。`,
  running: "正在运行…",
  line: (line) => `第 ${line} 行`,
  stoppedHere: "运行在这里被中止。",
  faults: {
    syntax: {
      name: "JavaScript 读不懂这里",
      advice:
        "看看这一行和它前面，是不是少了或多了括号、引号或逗号。新变量要以 `let` 或 `const` 开头。",
    },
    unclosed: {
      name: "有括号没有闭合",
      advice:
        "代码结束了，还有 `{`、`(` 或 `[` 没有闭合。把光标放到括号旁边，与它配对的那个会亮起来。",
    },
    wide: {
      name: "JavaScript 读不懂这里",
      advice: "这是全角标点或弯引号。请切换到英文输入法，重新输入。",
    },
    unknownName: {
      name: "JavaScript 不认识这个名字",
      advice:
        "检查拼写和大小写：`neighbours` 里有一个 u。变量要先用 `let` 或 `const` 声明，而且只在声明它的那对 `{ }` 里有效。",
    },
    unchangeable: {
      name: "这个值不能修改",
      advice:
        "`const` 不能重新赋值，会变的量请用 `let`。字符串里的某一位也不能直接改，要另外拼出一个新密码。",
    },
    recursion: { name: "函数不停地调用自己", advice: "本课的函数都不需要调用自己，请改用循环。" },
    thrown: {
      name: "你的代码抛出了错误",
      advice:
        "这一行里有个值和代码以为的不一样。检查每个名字，并在它前面用 `console.log` 把值打印出来看看。",
    },
    absent: { name: "找不到要写的函数", advice: "请保留函数原来的第一行，本课要按名字调用它。" },
    endless: {
      name: "这个循环停不下来",
      advice: "它运行的次数远远超过这把锁的需要。每一轮都离结束更近了吗？",
    },
    flood: {
      name: "打印得太多了",
      advice: "你的代码已被中止。看看是不是把 `console.log` 写在了停不下来的循环里。",
    },
    timeout: { name: "你的代码运行太久了", advice: "五秒内没有给出答案，已被中止。" },
    blocked: {
      name: "无法启动你的代码",
      advice: "浏览器或本站的安全策略不允许用来运行代码的 worker。",
    },
  },
  traps: {
    assignment: "一个 `=` 是赋值。比较要写 `===`。",
    forIn: "对数组用 `in`，得到的是下标 0、1、2……要取元素，请写 `of`。",
    uncalled: "调用它要加圆括号：`shift()`、`push(x)`。",
    dotted: "要按变量里的密码来查，请用方括号：`depth[next]`。",
    misspelt: "正确的拼写是 `length`。",
  },
  onlyWaste: "答案是对的，但搜索做了重复的工作。",
  returned: "它返回了",
  missing: "缺少",
  notNeighbour: "不是邻居",
  fewest: (optimal) => `应该是 ${optimal}。`,
  yours: (moves) => `你的：${moves} 步`,
  shortest: (moves) => `最短：${moves} 步`,
  play: "播放步骤",
  printed: "你的代码打印了",
  dropped: (lines) => `……还有 ${grouped(lines)} 行`,
  passed: (cases) => `正确，${cases} 组全部通过`,
  took: (codes) => `在最后一组里，你的搜索从队列中取出了 ${grouped(codes)} 个密码。`,
  ranWith: (name, isOwn) =>
    isOwn ? `用的是你自己的 \`${name}\`。` : `在你的 \`${name}\` 写对之前，先用本课提供的。`,
  download: "下载我的程序",
  yesterday: "这是昨天的金库，是你的代码打开的。",
  today: "这是今天的金库，是你的代码打开的。",
  toVault: "前往今天的金库",
  spoil: "用我的代码解它",

  testFile: (cases) => `测试数据：${grouped(cases)} 组。`,
  ownInput: (cases) => `你自己的输入：${grouped(cases)} 组。`,
  tooLarge: "超过了 4 MB 的上限。更大的输入请使用 open-the-lock 命令。",
  emptyFile: "这个文件是空的。如果它是程序写出来的，请看看终端里有没有报错。",
  unreadable: "无法读取这个文件。",
  allRight: (cases) => `全部正确：共 ${grouped(cases)} 组。`,
  extra: (cases, answers) =>
    `每一组都对，但只有 ${grouped(cases)} 组，你却输出了 ${grouped(answers)} 个答案。`,
  likely: (name) => `可能的错误：${name}`,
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
