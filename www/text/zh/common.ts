import type { CommonText } from "../en/common.js";

export const common: CommonText = {
  deadEnd: "死亡数字",
  play: "播放",
  pause: "暂停",
  unreachable: "目标无法到达：按这把锁的规则没有任何路线。",
  isDead: (code) => `${code} 本身就是死亡数字。`,
  alreadyOpen: "起点已与目标相同。",
};
