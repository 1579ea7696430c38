import { marked } from "../digit-mark.js";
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
    turn: "转动拨轮，用最少的步数对上目标。",
    turnOrSwap: "转动拨轮或交换相邻的两个，用最少的步数对上目标。",
    pins: "钉住的拨轮不能转动，但可以交换。",
    gears: "齿轮相连的拨轮一起转动。",
    deadEnds: "锁上不能出现死亡数字。",
    maze: "点相邻的格子或滑动，绕开深色的死亡数字。",
    mirror: "点圆环就是交换，跳到镜线的另一侧。",
  },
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
  thread: ({ digit, from, end, to, turns }) =>
    `连线：从拨轮 ${from} 上的 ${digit} 到拨轮 ${to} 的目标 ${end}，${
      turns ? `${way(turns > 0 ? "U" : "D")}转 ${Math.abs(turns)} 次` : "不用转"
    }。`,

  lost: (move, optimal) =>
    `从第 ${move} 步起，已无法达到最优${optimal ? `的 ${optimal} 步` : ""}。`,
  carryOn: "可以倒回那一步之前，也可以继续。",
  belongs: ({ digit }) => `${marked(digit)} 要去标出的目标下面。`,
  returns: ({ digit }) => `${marked(digit)} 要先离开这个拨轮，再回来。`,
  stays: ({ digit }) => `${marked(digit)} 留在原位转动。`,
  ride: "圈出的数字要在齿轮上一起转。",
  riding: (places) => `它们在拨轮 ${places.join("、")} 上。`,
  headFor: (code, isOnMap) => (isOnMap ? `先走到标出的格子 ${code}。` : `先走到 ${code}。`),
  pressAgain: "再按一次提示，查看走法。",
  advice: (words, left) => `${words}。还需 ${left} 步。`,
  reasons: {
    unpins: ({ digit, end }) => `${marked(digit)} 要变成 ${end}，但在钉住的拨轮上转不动。`,
    boards: ({ digit, end }) => `${marked(digit)} 要靠齿轮转向 ${end}。`,
    alights: ({ digit }) => `${marked(digit)} 需要单独转动，所以要离开齿轮。`,
    sitsOut: ({ digit }) => `齿轮接下来要转，但不能带上 ${marked(digit)}。`,
    matches: ({ digit }) => `到了标出的目标下面，${marked(digit)} 一次也不用转。`,
    saves: ({ digit }) => `到了标出的目标下面，${marked(digit)} 要转的次数比留在这里少。`,
    fillsSeat: ({ digit }) => `齿轮不能只转一个数字。${marked(digit)} 先陪着转，之后再转回来。`,
    together: () => "一步就让齿轮上的每个数字都朝该去的方向转。",
    drags: ({ digit }) => `${marked(digit)} 需要这一转。跟着转的数字之后再转回来。`,
    prepares: ({ digit, end }) => `${marked(digit)} 最后停在钉住的拨轮上，所以得先变成 ${end}。`,
    early: ({ digit, end }) => `${marked(digit)} 最后要去标出的 ${end} 下面，所以朝它转。`,
    wraps: ({ digit, end }) => `从 ${marked(digit)} 到 ${end}，从另一头绕过去更近。`,
    offsets: ({ digit }) => `齿轮之后会把 ${marked(digit)} 往反方向转，这一步先补上。`,
    detours: () => "死亡数字挡住了直路，只能绕行。",
    leaps: () => "死亡数字挡住了直路，交换可以跳过去。",
    avoids: () => "另一步看着一样好，但死亡数字让那条路更长。",
  },

  opened: (made) => `${made} 步开锁。`,
  won: (made, optimal) =>
    `${made} 步开锁，${made === optimal ? "达到最优！" : `其实 ${optimal} 步就够。`}`,
  helped: "使用了提示。",
  optimum: (swaps, turns) => `最短路线：${swaps} 次交换和 ${turns} 次转动。`,
  lines: "每条线是一个数字的去向。",
  mapLines: "绿色是最短路线，橙色是你的路线。",
  noMistake: "每一步都在最短路线上。",
  firstMistake: (number, played, better) =>
    `第一次失误在第 ${number} 步：“${played}”。“${better}”更好。`,
  retryFrom: (number) => `从第 ${number} 步重来`,
  yourMoves: (made) => `你走的 ${made} 步`,
};

export default text;
