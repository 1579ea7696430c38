import type { Text } from "../en/moved.js";

export default {
  title: "这个网址现在会跳转到别处",
  why: "网站已经搬家，或者需要你先登录。",
  advice: "你的进度只保存在这个网址下。如果网站搬家了，请现在导出进度，再到新网址导入。",
  export: "导出我的进度",
  continue: "继续",
} satisfies Text;
