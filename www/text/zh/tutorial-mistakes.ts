import type english from "../en/tutorial-mistakes.js";

export default {
  unfinished: {
    name: "输出提前结束了",
    checker:
      "如果程序在这一组上崩溃了，终端里会显示原因。如果一直没算完，请检查每个密码是不是入队时就做了标记。",
  },
  surplus: {
    name: "输出了答案以外的内容",
    checker: "输出的数比组数多。每组只输出一个数，不要输出组数或密码。",
  },
  notAList: {
    name: "返回的不是密码数组",
    editor: ({ exercise }) =>
      exercise === "route"
        ? '请返回字符串数组，比如 `["37", "36"]`。看看是不是漏了 `return`，或者往回走时把起点之后的 `null` 也记下了。'
        : '请返回字符串数组，比如 `["47", "27"]`。看看是不是漏了 `return`，或者把字符串写成了数字或数组。',
  },
  notANumber: {
    name: "不是整数",
    editor: () =>
      "请返回目标的深度。`undefined` 说明漏了 `return`，或者深度还没记下就去读；`NaN` 说明在它上面加了 1。",
    checker: "每组只输出一个数，独占一行，不要带提示语、标签或路线。",
  },
  notACode: {
    name: "这不是密码",
    editor: ({ evidence }) =>
      `\`${evidence}\` 不是由数字组成的。出现 \`NaN\` 或 \`undefined\`，是因为读了不存在的拨轮。请以 \`code.length\` 为准，并记住交换比拨轮少一个。`,
  },
  wrongLength: {
    name: "多了或少了一个拨轮",
    editor: ({ start, evidence }) =>
      `\`${evidence}\` 和 \`${start}\` 不一样长。密码里的数字是文本，所以 \`"3" + 1\` 等于 \`"31"\`，要先用 \`Number\` 转换。另外，交换要在最后一个拨轮之前停下。`,
  },
  noWrap: {
    name: "拨轮没有循环",
    editor: () => "拨轮是圆的：9 向上是 1，1 向下是 9。",
    checker: "9 向上是 1，1 向下是 9，都只算一步。",
  },
  zero: {
    name: "拨轮上出现了 0",
    editor: ({ evidence }) =>
      `这把锁没有 0，不可能显示 \`${evidence}\`。1 向下是 9，9 向上是 1。这里用 \`if\` 比用 \`%\` 稳妥。`,
    checker: "这把锁没有 0，9 和 1 是挨着的。找找代码里有没有 `% 10`。",
  },
  endsSwapped: {
    name: "首尾被交换了",
    editor: ({ evidence }) =>
      `\`${evidence}\` 交换了第一个和最后一个拨轮。只有紧挨着的才能交换：\`i\` 和 \`i + 1\`。`,
    checker: "第一个和最后一个拨轮不相邻，不能交换。",
  },
  farSwap: { name: "交换了不相邻的拨轮", checker: "只有紧挨着的拨轮才能交换。" },
  swapsForgotten: {
    name: "忘了交换",
    editor: ({ exercise, start, evidence }) =>
      `交换两个拨轮也算一步，它把 \`${start}\` 变成 \`${evidence}\`。${exercise === "vault" ? "用 `swapped`" : "用两次 `withDigit`"}，把两个数字放到对方的位置上。`,
    checker: "交换紧挨着的两个拨轮也算一步。",
  },
  swapMissing: {
    name: "少了一种交换",
    editor: ({ evidence }) =>
      `有些交换已经有了，但缺少得到 \`${evidence}\` 的那一种。检查一下循环从哪里开始、到哪里结束。`,
    checker: "最后两个拨轮也能交换。检查一下循环到哪里结束。",
  },
  turnMissing: {
    name: "少了一种转动",
    editor: ({ start, evidence }) =>
      `\`${start}\` 转一下就是 \`${evidence}\`，但你的数组里没有它。每个能转的拨轮，都既能向上也能向下。`,
    checker: "从第一个到最后一个，每个拨轮都既能向上也能向下。",
  },
  pinTurned: {
    name: "有销钉的拨轮转了",
    editor: ({ evidence }) =>
      `\`${evidence}\` 转动了不在任何一组里的拨轮。请遍历 \`groups\`，而不是遍历拨轮。`,
  },
  gearSplit: {
    name: "有齿轮的拨轮单独转了",
    editor: ({ evidence }) =>
      `\`${evidence}\` 只转了一组中的一部分。请在上一次的结果上接着转，把组里的拨轮都转完，再记下这个密码。`,
  },
  notOneMove: {
    name: "这不止一步",
    editor: ({ start, evidence }) =>
      `没有哪一步能把 \`${start}\` 变成 \`${evidence}\`。每次调用都要从空数组开始，每个邻居都要从 \`code\` 重新算起；交换时两个数字都要移动。`,
  },
  sameCode: {
    name: "起点就是目标",
    editor: () => "这把锁本来就是开的，一步也不用走。只看邻居的搜索发现不了，请在循环之前处理。",
    checker: "起点就是目标时，答案是 0。请在循环之前判断。",
  },
  leftovers: {
    name: "上一次搜索有残留",
    editor: () => "同样的调用刚才还是对的。请在函数里面创建队列和标记，让每次搜索都从头开始。",
    checker: "上一组与它相同，而且答对了。每组开始前都要清空队列和标记。",
  },
  stuck: {
    name: "搜索没有离开起点",
    editor: ({ start }) =>
      `它只问了 \`${start}\` 的邻居。\`next\` 入队了吗？每一轮都用 \`shift()\` 取出新密码，并把它传给 \`neighbours\` 了吗？是不是循环还没结束就放弃了？`,
  },
  unmarked: {
    name: "搜索在兜圈子",
    editor: ({ start }) =>
      `\`${start}\` 被取了两次。已发现的邻居都要跳过，起点也不例外。请用 \`=== undefined\` 判断，因为 \`!\` 会把 0 和 \`null\` 当成未发现。`,
  },
  markedLate: {
    name: "标记得太晚",
    editor: ({ evidence }) =>
      `\`${evidence}\` 被取了两次：它排队时又被加了进去。锁一大，这会像滚雪球一样。请在入队时标记，不要等到出队。`,
    checker: "密码排队时，它的深度可能被覆盖了。请在入队时标记，不要等到出队。",
  },
  stack: {
    name: "把队列用成了栈",
    editor: () =>
      "较早的密码还在等，它却取了较新的，所以先找到了一条长路线。请用 `push` 加入，用 `shift` 而不是 `pop` 取出。",
    checker: "有些答案大得离谱。要取最早的密码，不是最新的；要输出深度，不是取过的密码个数。",
  },
  countsCodes: {
    name: "数的是密码，不是步数",
    editor: () =>
      "这是搜索取过的密码个数。许多密码深度相同，所以只用一个计数器不行。每个密码的深度是发现者的深度加 1。",
  },
  offByOne: {
    name: "差了一步",
    editor: () =>
      "起点的深度是 0，每个密码的深度是发现者的深度加 1。要返回目标的深度，不是发现者的。",
    checker: "要数步数，不是密码个数。起点的深度是 0，答案是目标的深度。",
  },
  gaveUp: {
    name: "没有找到路线",
    editor: ({ exercise }) =>
      exercise === "search"
        ? "路线是存在的。每个未发现的邻居都记下深度并入队了吗？找到目标后，返回它的深度了吗？"
        : "路线是存在的。每个未发现的邻居都记下父节点并入队了吗？往回走时，经过的密码都记下了吗？",
    checker: "每个密码都能到达。检查一下每个未发现的邻居是否都入队了。",
  },
  wrongCount: {
    name: "步数不对",
    editor: () => "每个密码的深度，比发现它的那个密码多 1。",
    checker: "把这个起点的邻居打印出来，和锁的走法对一对。",
  },
  slow: {
    name: "锁一大就太慢了",
    editor: () =>
      "小锁上它都是对的。判断一个密码是否已发现时，是不是把整个数组找了一遍？改用对象，不管存了多少密码都能立刻查到。",
  },
  endlessWalk: {
    name: "找到了目标，却一直不返回",
    editor: () =>
      "往回走的每一轮都要执行 `code = parent[code]`。如果已经这样写了，可能是父节点连成了环。只在 `parent[next] === undefined` 时才写 `parent[next] = code`，起点的 `null` 才不会被覆盖。",
  },
  backwards: {
    name: "路线反了",
    editor: () =>
      "父节点是从目标指向起点的。请用 `unshift` 把每个密码加到最前面，或者最后用 `reverse` 把数组倒过来。",
  },
  endMissing: {
    name: "少了一端",
    editor: ({ start, evidence }) =>
      `路线必须以 \`${evidence}\` ${evidence[0] === start ? "开头" : "结尾"}。先记下当前的密码，再走向父节点；遇到 \`null\` 就停，不要记下它。`,
  },
  jump: {
    name: "路线断开了",
    editor: ({ evidence: [from, to] }) =>
      `没有哪一步能把 \`${from}\` 变成 \`${to}\`。父节点是发现它的那个密码，路线里只应有目标的那一串父节点。`,
  },
  tooLong: {
    name: "还有更短的路线",
    editor: () => "这条路线能开锁，但走了弯路。父节点只在第一次发现时记一次。",
  },
} satisfies typeof english;
