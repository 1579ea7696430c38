// The page's words that are built at run time. Its fixed English is in index.html.

import { pageLanguage } from "../site/helpers.js";
import { plural } from "../text/language.js";

const en = {
  level: (number: number, name: string) => `Level ${number} · ${name}`,
  stars: (stars: number) => `${plural(stars, "star")} of 3`,
  nextLevel: "Next level",
  toDaily: "Today’s lock",
  daily: (date: string) => `Daily · ${date}`,
  dailyTip: "The same lock for everyone. It gets harder from Monday to Sunday.",
  pastTip: "An earlier day’s lock.",
  dailyDone: "A new lock at midnight.",
  share: "Share",
  free: "Free play",
  freeTip: "Share this puzzle by its address.",
  newPuzzle: "New puzzle",
  broken: "This link is broken",
  brokenTip: "Mend it under “Your own lock”, or deal a new puzzle.",
  noLevel: (name: string) => `There is no level called “${name}”.`,
  early: "Not out yet",
  notYet: (date: string) => `It is not yet ${date} where you are.`,
  figures: ["Solved", "Streak", "Longest streak"],
  rows: ["Optimal", "+1", "+2", "≥ +3", "Helped"],
  inPlay: "in play",
  unplayed: "not played",
  score: (moves: number, optimal: number, helped: boolean) =>
    `${plural(moves, "move")}, optimal ${optimal}${helped ? " 💡 helped" : ""}`,
  localAddress: "This address works only on your computer: host the site first.",
  copied: "Copied.",
  selected: "Selected: now copy it.",
  dismiss: "Dismiss",
  cannotSave:
    "This browser can’t save your progress. You can play on, and export it before you leave.",
  damaged: "Some saved data was damaged. It has been set aside, and is included when you export.",
  newer: "Some saved data is from a newer version of this page. It has been set aside, untouched.",
  imported: (results: number, games: number) =>
    `Imported ${plural(results, "new result")} and ${plural(games, "game")}.`,
  notBackup: "Nothing was changed: that file is not an export from Open the Lock.",
  newerBackup: "Nothing was changed: that file is from a newer version of this page.",
  damagedBackup: "Nothing was changed: that file is damaged.",
};

const zh: typeof en = {
  level: (number, name) => `第 ${number} 关 · ${name}`,
  stars: (stars) => `${stars} 颗星，满分 3 颗`,
  nextLevel: "下一关",
  toDaily: "今天的锁",
  daily: (date) => `每日一锁 · ${date}`,
  dailyTip: "所有人同一把锁，从周一到周日越来越难。",
  pastTip: "这是往日的锁。",
  dailyDone: "每天零点更新。",
  share: "分享",
  free: "自由练习",
  freeTip: "题目就在网址里，发送链接即可分享。",
  newPuzzle: "新题目",
  broken: "链接有误",
  brokenTip: "可在“自定义”中修改，或换一道新题。",
  noLevel: (name) => `没有名为“${name}”的关卡。`,
  early: "还没有发布",
  notYet: (date) => `你所在的地方还没到 ${date}。`,
  figures: ["已解开", "连续天数", "最长连续"],
  rows: ["最优", "+1", "+2", "≥ +3", "用了提示"],
  inPlay: "进行中",
  unplayed: "未开始",
  score: (moves, optimal, helped) =>
    `${moves} 步，最优 ${optimal} 步${helped ? " 💡 用了提示" : ""}`,
  localAddress: "这个网址只在本机有效，请先发布网站。",
  copied: "已复制。",
  selected: "已选中，请手动复制。",
  dismiss: "知道了",
  cannotSave: "此浏览器无法保存进度。可以继续玩，离开前请导出。",
  damaged: "部分存档已损坏，已另行保留，导出时会一并包含。",
  newer: "部分存档来自较新的版本，已原样保留。",
  imported: (results, games) => `已导入 ${results} 条新成绩和 ${games} 局游戏。`,
  notBackup: "未做任何更改：这不是 Open the Lock 导出的文件。",
  newerBackup: "未做任何更改：该文件来自较新的版本。",
  damagedBackup: "未做任何更改：该文件已损坏。",
};

export function words(): typeof en {
  return pageLanguage() === "zh" ? zh : en;
}

/** The Chinese for the faults that only this page can meet. */
export const PAGE_FAULTS = {
  "bad-date": "日期“%v”必须是 YYYY-MM-DD 格式的真实日期",
};
