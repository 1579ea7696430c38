import type { Text } from "../en/lock.js";
import { common } from "./common.js";

const dials = ([first, ...rest]: number[]) =>
  rest.length ? `拨轮 ${first} ${rest[1] ? "至" : "和"} ${rest.at(-1)}` : `拨轮 ${first}`;
const way = (kind: string) => (kind === "U" ? "向上" : "向下");

const text: Text = {
  ...common,
  lock: "密码锁",
  moves: "步数",
  optimal: "最优",
  target: "目标",
  deadEnds: "死亡数字",
  pinned: "已钉住",
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  hint: "提示",
  solution: "显示解法",
  copy: "复制步骤",
  previous: "上一步",
  next: "下一步",
  step: "下一步",
  retry: "再试一次",
  review: "复盘",
  route: "最短路线",
  best: "最佳",
  wasted: "白走",
  backward: "倒退",
  keys: {
    turn: "转动",
    choose: "选择",
    swap: "交换",
    undo: "撤销",
    redo: "重做",
    restart: "重来",
    hint: "提示",
  },
  dial: (dial) => `拨轮 ${dial}`,
  reading: (digit, wanted, isPinned, gearedTo) =>
    `${digit}，${digit === wanted ? "与目标相同" : `目标 ${wanted}`}${
      isPinned ? "，已钉住" : gearedTo ? `，与拨轮 ${gearedTo.join("、")} 联动` : ""
    }`,
  control: (kind, dial) =>
    kind === "S" ? `交换${dials([dial, dial + 1])}` : `拨轮 ${dial} ${way(kind)}`,
  move: (kind, moved) =>
    kind === "S" ? `交换${dials(moved)}` : `把${dials(moved)} ${way(kind)}转`,
  sentence: (words) => `${words}。`,
  moved: (action, code, made) => `${action}：${code}。已走 ${made} 步。`,

  goal: "用最少的步数让拨轮显示目标。",
  spent: (optimal) => `最优的 ${optimal} 步已用完。可以继续，也可以撤销，找更短的路线。`,
  blocked: (code) => `${code} 是死亡数字，不能走这一步。`,
  isPinned: (dial) => `拨轮 ${dial} 已钉住，不能转动。`,
  swapOut: "把它的数字换到能转的拨轮上。",
  notCounted: "未计入步数。",
  copied: "已复制你的步骤：",
  uncopied: "请选中步骤后复制：",
  comesNext: (move) => `下一步：${move}。`,
  stepFails: (step) => `第 ${step} 步走不通。`,
  stopsShort: "路线到此结束，未到达目标。",

  belongs: ({ digit, from, to, end }, last) =>
    `拨轮 ${from} 上的 ${digit} 要去${to === 1 ? "最左边" : to === last ? "最右边" : `第 ${to} 位`}${
      digit === end ? "" : `，变成 ${end}`
    }。`,
  returns: ({ digit, from, via, end }) =>
    `拨轮 ${from} 上的 ${digit} 要先去拨轮 ${via}，${digit === end ? "再回来" : `回来时是 ${end}`}。`,
  pressAgain: "再按一次提示，查看走法。",
  advice: (words, left) => `${words}。还需 ${left} 步。`,
  reasons: {
    unpins: ({ digit, via }) => `${digit} 在钉住的拨轮上转不动，所以要去拨轮 ${via}。`,
    engages: ({ digit }) => `${digit} 要去齿轮上，一步就能和别的数字一起转。`,
    frees: ({ digit }) => `把 ${digit} 移出齿轮，它和齿轮就能分开转。`,
    lands: ({ digit }) => `这一步让 ${digit} 对上目标。`,
    carries: ({ digit, own, end, to, near, far }) =>
      near === 0
        ? `拨轮 ${to} 的目标正是 ${digit}，把它送过去。`
        : near < far
          ? `${digit} 转到拨轮 ${to} 的目标 ${end} 只要 ${near} 次，转到原位的 ${own} 要 ${far} 次。`
          : `把 ${digit} 送往拨轮 ${to}，它最后是那里的 ${end}。`,
    aside: ({ digit }) => `${digit} 先让开，之后再回来。`,
    together: () => "一步就让齿轮上的每个数字都更接近各自的目标。",
    drags: ({ digit, end }) => `让 ${digit} 靠近 ${end}。跟着转动的数字之后再调。`,
    prepares: ({ digit, end, to }) => `${digit} 要去钉住的拨轮 ${to}，所以得先变成 ${end}。`,
    early: ({ digit, end, to }) => `${digit} 要去拨轮 ${to}，所以向 ${end} 转。`,
    wraps: ({ digit, end }) => `从 ${digit} 到 ${end}，从另一头绕过去更近。`,
    nears: ({ digit, end }) => `让 ${digit} 靠近它的目标 ${end}。`,
    offsets: ({ digit }) => `齿轮之后还会转动 ${digit}，这一步为此留出余量。`,
    detours: () => "死亡数字挡住了更短的路，只能绕行。",
  },
  reach: (total, optimal) =>
    total === optimal ? `仍可达到最优的 ${optimal} 步。` : `现在最少共需 ${total} 步。`,

  opened: (made) => `${made} 步开锁。`,
  won: (made, optimal) =>
    `${made} 步开锁，${made === optimal ? "达到最优！" : `比最优的 ${optimal} 步多 ${made - optimal} 步。`}`,
  helped: "使用了提示。",
  stars: (stars) => `${stars} 颗星，满分 3 颗`,
  optimum: (swaps, turns) => `最短路线：${swaps} 次交换和 ${turns} 次转动。`,
  lines: "每条线是一个数字的去向。",
  flawless: "每一步都在最短路线上。",
  firstMistake: (number, played, better) =>
    `第一次失误在第 ${number} 步：“${played}”。“${better}”更好。`,
  retryFrom: (number) => `从第 ${number} 步重来`,
  countsAsHelp: "算作使用提示",
  yourMoves: (made) => `你走的 ${made} 步`,
};

export default text;
