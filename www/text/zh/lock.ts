import type { Text } from "../en/lock.js";
import { common } from "./common.js";

const move = (kind: string, dial: number) =>
  kind === "S" ? `交换拨轮 ${dial} 和 ${dial + 1}` : `拨轮 ${dial} 向${kind === "U" ? "上" : "下"}`;

export default {
  ...common,
  lock: "密码锁",
  moves: "步数",
  optimal: "最优",
  target: "目标",
  deadEnds: "死亡数字",
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  hint: "提示",
  solution: "显示解法",
  step: "下一步",
  retry: "再试一次",
  review: "复盘",
  route: "最短路线",
  best: "最佳",
  wasted: "白走",
  backward: "倒退",
  keys: ["转动", "选择", "交换", "撤销", "重做", "重来", "提示"],
  dial: (dial) => `拨轮 ${dial}`,
  reading: (digit, wanted) => `${digit}，${digit === wanted ? "与目标相同" : `目标 ${wanted}`}`,
  control: move,
  move: (kind, dial) => (kind === "S" ? move(kind, dial) : `把${move(kind, dial)}转`),
  moved: (action, code, made) => `${action}：${code}。已走 ${made} 步。`,
  goal: "用最少的步数让拨轮显示目标。",
  blocked: (code) => `${code} 是死亡数字，不能走这一步，未计入步数。`,
  advice: (words, left) => `${words}。还需 ${left} 步。`,
  reach: (total, optimal) =>
    total === optimal
      ? `仍可达到最优的 ${optimal} 步。`
      : `已无法达到最优的 ${optimal} 步，最少共需 ${total} 步。`,
  saves: (before, after) => `所需转动从 ${before} 次减到 ${after} 次。`,
  setsUp: "这一步暂不减少转动，是为后面做准备。",
  wraps: "从另一头绕过去更近。",
  detours: "看似没有更近，但能绕过死亡数字。",
  won: (made, optimal) =>
    `${made} 步开锁，${made === optimal ? "达到最优！" : `比最优的 ${optimal} 步多 ${made - optimal} 步。`}`,
  helped: "使用了提示。",
  flawless: "每一步都在最短路线上。",
  slip: (number, played, better) => `第一次失误在第 ${number} 步：“${played}”。“${better}”更好。`,
  retryFrom: (number) => `从第 ${number} 步重来`,
  pairing: (swaps, turns) =>
    `最优解需要 ${swaps} 次交换和 ${turns} 次转动。每条线是一个拨轮的去向，每个交点是一次交换。`,
} satisfies Text;
