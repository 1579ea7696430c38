// Switches the page between English and Chinese.

import { set, write } from "../dom.js";
import { byId } from "../site/helpers.js";
import type { Language } from "../text/language.js";

/** The Chinese for each `data-text` of index.html. */
const CHINESE: Record<string, string> = {
  levels: "关卡",
  daily: "每日一锁",
  free: "自由练习",
  rule1: "每一步转动一个拨轮，或交换相邻的两个。",
  rule2: "用最少的步数到达目标。",
  starRule: "达到最优得三颗星，多两步以内得两颗，其余或用了提示得一颗。",
  yourDailies: "每日记录",
  share: "复制成绩",
  overOptimal: "比最优多的步数",
  pastDay: "其他日期",
  play: "开始",
  streakRule: "每天以第一次解开为准。当天开始的锁才计入连续天数。",
  difficulty: "难度",
  easy: "简单",
  medium: "中等",
  hard: "困难",
  dials: "拨轮数",
  newPuzzle: "新题目",
  own: "自定义",
  start: "起点",
  target: "目标",
  digits: "数字",
  swaps: "允许交换",
  deadEnds: "死亡数字，用逗号或空格分隔",
  playOwn: "玩这把锁",
  embed: "嵌入",
  download: "下载 open-the-lock.js",
  scriptForm: "把它放在网页旁边，然后粘贴：",
  copyScript: "复制脚本代码",
  iframeForm: "如果网站不允许脚本：",
  copyIframe: "复制 iframe 代码",
  progress: "进度",
  progressNote: "进度只保存在此浏览器中。导入会与现有进度合并。",
  export: "导出",
  import: "导入",
  how: "最优解是怎么找到的？",
  watch: "观看搜索",
  watchNote: "搜索会显示答案，因此算作使用了提示。",
  tutorial: "阅读教程",
};

const english = new Map<HTMLElement, string>();

export function applyLanguage(language: Language): void {
  const isChinese = language === "zh";
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    const original = english.get(element) ?? element.textContent ?? "";
    english.set(element, original);
    write(element, (isChinese && CHINESE[element.dataset.text ?? ""]) || original);
  }
  write(set(byId("language"), { lang: isChinese ? "en" : "zh" }), isChinese ? "English" : "中文");
  set(byId("tutorial"), { href: isChinese ? "tutorial.zh.html" : "tutorial.html" });
}
