import type { Text } from "../en/search.js";
import { grouped } from "../language.js";
import { common } from "./common.js";

const QUEUE_ENDS: [string, string] = ["← 最早的出队", "← 新密码入队"];

export default {
  ...common,
  search: "搜索",
  bfs: "广度优先",
  bidirectional: "双向搜索",
  dfs: "深度优先",
  greedy: "贪心搜索",
  astar: "A*",

  timeline: "已出队的密码",
  steppers: { back: "上一层", previous: "上一个密码", next: "下一个密码", on: "下一层" },
  steppersWithoutLayers: { back: "快退", on: "快进" },
  speed: "速度",
  speeds: { slow: "慢", normal: "中", fast: "快" },

  discovered: (number) => `已发现 ${grouped(number)} 个密码`,
  notBegun: "点击播放，或逐步查看。",
  ready: "还没有取出任何密码。",
  took: (step, code, depth) => `第 ${grouped(step)} 次：取出 ${code}，${depth}。`,
  found: (length) => `找到 ${grouped(length)} 步的路线。`,
  longer: (length, optimal) =>
    `找到 ${grouped(length)} 步的路线，但最短只需 ${grouped(optimal)} 步。`,
  met: (code) => `在 ${code} 相遇。`,
  new: "新发现",
  shorter: "更短",
  seen: "已访问",
  dead: "死亡数字",
  reached: "到达",
  path: "路线",

  frontiers: {
    bfs: { name: "队列", key: "下方是深度", ends: QUEUE_ENDS },
    bidirectional: { name: "两个队列", key: "下方是深度", ends: QUEUE_ENDS },
    dfs: { name: "栈", key: "下方是深度", ends: ["⇄ 栈顶：后进先出", "栈底"] },
    greedy: { name: "优先队列", key: "下方是估计值", ends: ["← 最小的先出", "最大"] },
    astar: { name: "优先队列", key: "深度 + 估计值", ends: ["← 最小的先出", "最大"] },
  },
  oldest: "最早",
  newest: "最新",

  quiz: {
    number: (number, total) => (total ? `第 ${number} 题，共 ${total} 题` : `第 ${number} 题`),
    soFar: (right, asked) => `已答 ${asked} 题，对 ${right} 题`,
    final: (right, asked) => `得分：${asked} 题答对 ${right} 题`,
    ask: {
      next: () => "下一个取出的是哪个密码？",
      join: (code) => `下一个取出 ${code}。它的这些邻居中，哪些会加入前沿？请全部勾选。`,
    },
    right: {
      next: (code) => `对，下一个取出的是 ${code}。`,
      join: () => "对：只有未被发现、又不是死亡数字的邻居才会加入。",
    },
    reasons: {
      takenNext: (code) => `应该是 ${code}。`,
      newer: (code) => `不是 ${code}：队列先进先出，还有密码等得更久。`,
      older: (code) => `不是 ${code}：栈后进先出，还有密码比它更晚加入。`,
      greaterEstimate: (code, estimate) => `不是 ${code}：它的估计值是 ${estimate}，还有更小的。`,
      greaterSum: (code, sum) => `不是 ${code}：它的深度加估计值是 ${sum}，还有更小的。`,
      shallower: (code) => `不是 ${code}：它的和并列最小，但并列时先取最深的。`,
      new: (code) => `不对：${code} 还没有被发现过，所以会加入。`,
      seen: (code) => `不对：${code} 之前已被发现，不会再次加入。`,
      dead: (code) => `不对：${code} 是死亡数字，永远不会加入。`,
    },
    nothingToAsk: "从这一步起，这次搜索没有可问的问题。",
    check: "检查",
    next: "下一题",
    again: "再做一遍",
  },

  switchTo: { map: "地图", tree: "树" },
  tree: {
    name: (search) => `搜索树：${search}。用方向键在密码之间移动。`,
    rootDepth: "深度 0",
    leftOut: (number) => `有 ${grouped(number)} 个密码未画出，各层下方标出了该层未画出的个数。`,
    help: (isTouch) => `${isTouch ? "轻点" : "点击"}密码或计数即可展开。`,
  },
  map: "所有密码的地图",
  layout: (dials) =>
    dials === 2
      ? "拨轮 1 ↓ 2 →；\n深度，箭头指向父节点"
      : dials === 3
        ? "区块：拨轮 1；\n块内：拨轮 2 ↓ 3 →"
        : "区块：拨轮 1 ↓ 2 →；\n块内：3 ↓ 4 →",
  help: (isTouch, canEdit) =>
    `${isTouch ? "轻点" : "指向"}一个密码，查看它的来路。${canEdit && !isTouch ? "点击或回车可设为/取消死亡数字。" : ""}`,
  toggle: "设为/取消死亡数字",
  restore: "恢复",
  deadEnds: (number) => `${grouped(number)} 个死亡数字：`,
  unseen: "未发现",
  depth: (depth, side) => `距${side === "start" ? "起点" : "目标"} ${depth} 步`,
  layers: "各深度的密码数",
  legend: {
    start: "起点",
    target: "目标",
    current: "刚取出",
    fresh: "新发现",
    waiting: "前沿",
    done: "已取出",
    fade: "越淡越远",
    again: "再次遇到",
    fromTarget: "从目标",
    meeting: "相遇",
    route: "路线",
    dead: "死亡数字",
    move: "U2：拨轮 2 向上",
    folded: "+ 已折叠",
    priority: "h：估计值，f：深度 + h",
  },
} satisfies Text;
