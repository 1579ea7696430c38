import type { Text } from "../en/mark.js";
import { grouped } from "../language.js";

export default {
  labels: {
    title: "批改全班作业",
    lead: "把学生交来的程序交给本页。每一份都按练习里的方式检查，全部在你的浏览器里完成，不会上传任何文件。",
    chooseTask: "选择任务",
    handingIn: "学生可以用练习里的“下载我的程序”得到文件，也可以自己写。",
    setExercise: "把这个练习放进你的页面",
    giveFiles: "提供文件",
    dropHere: "把文件夹或文件拖到这里",
    chooseFolder: "选择文件夹",
    chooseFiles: "选择文件",
    retry: "重试未检查的文件",
    downloadCsv: "下载 CSV",
    file: "文件",
    result: "结果",
    mistake: "错误",
    case: "出错的最小一组",
    close: "关闭",
  },
  tasks: {
    neighbours: "邻居",
    search: "搜索",
    route: "路线",
    vault: "金库",
    leetcode: "LeetCode 752",
  },
  mustDefine: (python, javascript) =>
    python === javascript
      ? `每个文件都要定义 \`${python}\`。`
      : `每个文件都要定义 \`${python}\`（Python）或 \`${javascript}\`（JavaScript）。`,
  limits: (files, kilobytes) =>
    `最多 ${grouped(files)} 个 .py 或 .js 文件，每个不超过 ${kilobytes} kB。子文件夹也会读取，隐藏文件会被略过。`,
  tooMany: (files) => `文件超过 ${grouped(files)} 个，所以都没有批改。请分批提供。`,
  noFiles: "其中除了隐藏文件，没有别的文件。",
  unreadableFolder: "无法读取这个文件夹。请试试“选择文件夹”。",

  marked: (marked, files) => `已批改 ${grouped(marked)} 个，共 ${grouped(files)} 个文件…`,
  passed: (passed, files) => `${grouped(files)} 个文件中有 ${grouped(passed)} 个通过`,
  openAnyRow: "点选文件名，可以查看它的代码和反馈。",
  states: { waiting: "等待中", passed: "通过", failed: "未通过", noVerdict: "未检查" },
  notUtf8: "这个文件不是 UTF-8 编码，有些字符被读成了 �。",
  refusals: (kilobytes) => ({
    archive: ["这是压缩包", "请先解压，再把文件夹交给本页。"],
    notAProgram: ["不是 .py 或 .js 文件", "只能运行纯文本的程序，文件名须以 `.py` 或 `.js` 结尾。"],
    tooLarge: [`超过 ${kilobytes} kB`, "它超出了上限，所以没有读取。"],
    unreadable: ["无法读取", "它可能已被移走，或者正被占用。"],
    notText: [
      "不是纯文本",
      "它可能是改了名字的其他文件，或者是不带字节顺序标记的 UTF-16。请把程序另存为 UTF-8。",
    ],
    empty: ["空文件", "里面没有代码。"],
  }),
} satisfies Text;
