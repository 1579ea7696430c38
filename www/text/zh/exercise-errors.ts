import type { Text } from "../en/exercise-errors.js";

const text: Text = {
  timeout: () => [
    "检查没能完成",
    "代码很久没有给出答案，已被中止。它可能永远不会结束，也可能是这台设备太忙。",
  ],
  crashed: () => ["检查没能完成", "运行代码的环境崩溃或被关闭了。下次检查时会重新启动。"],
  blocked: () => [
    "无法启动代码",
    "浏览器或本站的安全策略不允许用来运行代码的框架和 worker。这不是代码的问题。",
  ],
  pythonFromFile: () => [
    "Python 需要网页服务器",
    "以文件方式打开的页面不能加载 Python 的文件。请在本页所在的文件夹里运行 `python3 -m http.server`，再打开它显示的地址。JavaScript 不需要服务器。",
  ],
  pythonUnreachable: (folder) => [
    "无法下载 Python",
    `它的文件应该在 \`${folder}\`。如果你没有联网，请联网后再试；否则请告诉本页的作者。`,
  ],
  pythonCrossOrigin: (folder) => [
    "无法下载 Python",
    `如果你没有联网，请联网后再试；否则请告诉本页的作者：\`${folder}\` 与本页不同源，必须发送 \`Access-Control-Allow-Origin\`。`,
  ],
  pythonInSandbox: (folder) => [
    "无法下载 Python",
    `如果你没有联网，请联网后再试；否则请告诉本页的作者：本页位于沙箱框架中，框架需要 \`allow-same-origin\`，或者 \`${folder}\` 必须发送 \`Access-Control-Allow-Origin: *\`。`,
  ],
  pythonCannotStart: () => [
    "Python 无法启动",
    "可能是浏览器太旧、内存不足，或者本站的安全策略不允许。请换一个浏览器，或者改用 JavaScript。",
  ],
};

export default text;
