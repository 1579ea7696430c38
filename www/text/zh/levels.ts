import type { CampaignTexts } from "../../page/campaign-texts.js";

export default {
  chapters: {
    basics: {
      name: "基础",
      closing: "向上、向下、首尾相接，拨轮你已经熟了。接下来它们要互换位置。",
    },
    swaps: { name: "交换", closing: "你已能看出每个数字该去哪里。接下来，有些密码是禁区。" },
    mazes: { name: "迷宫", closing: "没有哪堵墙拦得住你。接下来是根本转不动的拨轮。" },
    pins: { name: "销钉", closing: "拨轮转不动，就让数字走过去。接下来是不能单独转动的拨轮。" },
    gears: { name: "齿轮", closing: "谁和谁一起转，由你决定。最后，所有机关一起登场。" },
    together: { name: "融会贯通", closing: "销钉、齿轮和高墙，你都找到了出路。" },
  },
  levels: {
    "first-turn": { name: "第一次转动", tip: "把最后一个拨轮向上转，直到与目标相同。" },
    "both-ways": { name: "有上有下", tip: "拨轮可以双向转动。达到最优步数可得三颗星。" },
    wrap: { name: "首尾相接", tip: "9 之后是 1。" },
    "short-way": { name: "抄近路", tip: "任意两个数字相距不超过四格。" },
    "first-swap": { name: "第一次交换", tip: "⇄ 按钮一步就能交换相邻的两个拨轮。" },
    classic: { name: "经典题", tip: "一次交换，一次转动。" },
    "near-enough": { name: "接近就好", tip: "即使对不上任何一位，交换也可能有用。" },
    "two-swaps": { name: "两次交换", tip: "看看每一对相邻的拨轮。" },
    chain: { name: "连续交换", tip: "一次接一次的交换可以把数字搬过去。" },
    "long-carry": { name: "从头到尾", tip: "第一个和最后一个拨轮并不相邻。" },
    "false-friend": { name: "别被骗了", tip: "能对上一位的交换未必最好。" },
    "let-go": { name: "舍得放手", tip: "有时已经对上的拨轮也得动。" },
    "looks-wrong": { name: "看似无用", tip: "这里正确的交换看起来毫无收获。" },
    "dead-end": { name: "死亡数字", tip: "锁不能显示 34，绕过去。" },
    order: { name: "顺序很重要", tip: "有死亡数字时，同样的转动只有一种顺序走得通。" },
    leap: { name: "越墙而过", tip: "转不过去的地方，交换可以跳过去。" },
    "ten-digits": { name: "十个数字", tip: "现在有 0 了。先让一步，再退回来。" },
    "five-dials": { name: "五个拨轮", tip: "先找到每个数字的位置，再把它送过去。" },
    convoy: { name: "结伴而行", tip: "有两个数字要走很远。" },
    "six-dials": { name: "六个拨轮", tip: "所有技巧都用得上，慢慢来。" },
  },
} satisfies CampaignTexts;
