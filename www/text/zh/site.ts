import type en from "../en/site.js";

export default {
  loading: "正在加载…",
  dark: "深色主题",
  copied: "已复制。",
  selected: "已选中，请手动复制。",
  picker: "销钉与齿轮",
  pickerHelp: "点拨轮可将它钉住；点齿轮可让两侧的拨轮联动。",
  pin: (place) => `钉住拨轮 ${place}`,
  gear: (place) => `联动拨轮 ${place} 和 ${place + 1}`,
} satisfies typeof en;
