import type { Text } from "../en/search.js";
import { grouped } from "../language.js";
import { common } from "./common.js";

export default {
  ...common,
  search: "搜索",
  bfs: "广度优先",
  bidirectional: "双向搜索",
  timeline: "已出队的密码",
  steps: ["上一层", "上一个密码", "下一个密码", "下一层"],
  speed: "速度",
  speeds: ["慢", "中", "快"],
  discovered: (number) => `已发现 ${grouped(number)} 个密码`,
  found: (length) => `找到 ${length} 步的路线。`,
  met: (code) => `在 ${code} 相遇。`,
  took: (cell) => `出队 ${cell}。`,
  notBegun: "点击播放，或逐步查看。",
  new: "新发现",
  seen: "已访问",
  dead: "死亡数字",
  meeting: "到达",
  path: "路线",
  queue: "队列",
  map: "所有密码的地图",
  mapHelp: "用指针或方向键选择，点击或回车可设置。",
  toggle: "设为/取消死亡数字",
  unseen: "未发现",
  depth: (depth, side) => `距${side === "start" ? "起点" : "目标"} ${depth} 步`,
  layers: "每层的密码数",
  legend: ["从起点", "从目标", "越淡越远", "前沿", "死亡数字", "起点", "目标", "相遇", "路线"],
} satisfies Text;
