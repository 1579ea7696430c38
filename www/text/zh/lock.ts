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
  rewind: "倒回",
  showMe: "给我看看",
  copy: "复制步骤",
  previous: "上一步",
  next: "下一步",
  step: "下一步",
  retry: "再试一次",
  tryFor: (optimal) => `挑战 ${optimal} 步`,
  review: "复盘",
  reviewShown: "复盘已在锁的下方打开。",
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
    thread: "连线",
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

  rules: {
    goal: "用最少的步数对上目标。",
    turn: "箭头转动拨轮。",
    turnOrSwap: "箭头转动拨轮，⇄ 交换两个数字。",
    pins: "钉住的拨轮不能转动。",
    gears: "齿轮相连的拨轮一起转动。",
    deadEnds: "避开死亡数字。",
    maze: "用最少的步数走到对勾：点圆点旁边的格子，或滑动。",
    walls: "深色格子是死亡数字。",
    mirror: "点圆环就是交换。",
  },
  howToTurn: (digit) => `要转动 ${digit}，请用它上下的箭头。`,
  howToPlan: (digit) => `要计划 ${digit} 去哪里，请选一个目标。`,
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

  picked: (digit, dial) => `已选中拨轮 ${dial} 上的 ${digit}。请选择目标：在那个拨轮上按空格键。`,
  unpicked: "已取消选择。",
  joinTo: (dial, wanted) => `连到拨轮 ${dial} 的目标 ${wanted}`,
  removeThread: (dial, wanted) => `去掉连到拨轮 ${dial} 的目标 ${wanted} 的线`,
  threadRemoved: "连线已去掉。",
  thread: (digit, from, end, to, turns) =>
    `连线：从拨轮 ${from} 上的 ${digit} 到拨轮 ${to} 的目标 ${end}，${
      turns ? `${way(turns > 0 ? "U" : "D")}转 ${Math.abs(turns)} 次` : "不用转"
    }。`,

  opened: (made) => `${made} 步开锁。`,
  won: (made, optimal) =>
    `${made} 步开锁，${made === optimal ? "达到最优！" : `其实 ${optimal} 步就够。`}`,
  helped: "使用了提示。",
  optimum: (swaps, turns) => `最短路线：${swaps} 次交换和 ${turns} 次转动。`,
  lines: "每条线是一个数字的去向。",
  mapLines: "绿色是最短路线，橙色是你的路线。",
  noMistake: "每一步都在最短路线上。",
  firstMistake: (number, code, played, better) =>
    `第一次失误在第 ${number} 步，当时是 ${code}：“${played}”。“${better}”更好。`,
  retryFrom: (number) => `从第 ${number} 步重来`,
  yourMoves: (made) => `你走的 ${made} 步`,
};

export default text;
