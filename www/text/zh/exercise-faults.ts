import { codePoint, isInvisible } from "../diagnosis.js";
import type english from "../en/exercise-faults.js";

export default {
  faults: {
    syntax: ({ subject, by }) => [
      `${by("JavaScript", "Python")} 读不懂这里`,
      subject
        ? `这里不该出现 \`${subject}\`。看看它和它前面，是不是少了或多了括号、引号或逗号。`
        : "看看这一行和它前面，是不是少了或多了括号、引号或逗号。",
    ],
    unclosed: () => [
      "有括号没有闭合",
      "代码结束了，还有 `(`、`[` 或 `{` 没有闭合。把光标放到括号旁边，与它配对的那个会亮起来。",
    ],
    unclosedText: () => ["有引号没有闭合", "这一行开始了一个字符串，却没有结束。"],
    character: ({ subject }) => [
      "代码里不能有这个字符",
      isInvisible(subject)
        ? `标出的位置有一个看不见的字符 \`${codePoint(subject)}\`，多半是粘贴时带进来的。请删掉它。`
        : `已在代码里标出 \`${subject}\`（\`${codePoint(subject)}\`）。它是全角或特殊字符，请切换到英文输入法重新输入。`,
    ],
    otherLanguage: ({ by }) => [
      `这是 ${by("Python", "JavaScript")} 代码`,
      `这个编辑器运行的是 ${by("JavaScript", "Python")}。如果页面上可以切换语言，请选择 ${by("Python", "JavaScript")}。`,
    ],
    indentation: () => [
      "缩进没有对齐",
      "Python 靠行首的空格来区分代码块。以 `:` 结尾的行之后要多缩进四个空格，同一块里的各行必须对齐。",
    ],
    colon: () => ["少了冒号", "以 `def`、`for`、`while`、`if` 或 `else` 开头的行，要以 `:` 结尾。"],
    declaredTwice: ({ subject }) => [
      "这个名字声明了两次",
      `\`${subject}\` 已经存在了。要修改它，不要再写 \`let\` 或 \`const\`。`,
    ],
    notAssignable: ({ by }) => [
      "这里不能赋值",
      `一个 \`=\` 是给左边的变量赋值。比较要写 ${by("`===`", "`==`")}。`,
    ],
    outsideFunction: ({ by }) => [
      "这个 return 在函数外面",
      by("它上面是不是多了一个 `}`？", "请把它缩进到 `def` 里面。"),
    ],
    outsideLoop: ({ subject }) => [
      "这一句不在循环里",
      `\`${subject}\` 只能用在 \`for\` 或 \`while\` 循环里。`,
    ],
    modules: () => ["不需要导入或导出", "请去掉 `import` 或 `export`。本课会按名字找到你的函数。"],
    absent: ({ subject }) => [
      "找不到要写的函数",
      `没有名叫 \`${subject}\` 的函数。请保留函数原来的第一行，本课要按名字调用它。`,
    ],
    unknownName: ({ subject, by }) => [
      `${by("JavaScript", "Python")} 不认识这个名字`,
      `这里没有叫 \`${subject}\` 的东西。拼写和大小写与定义时一致吗？${by("它是在同一对 `{ }` 里用 `let` 或 `const` 声明的吗？", "之前给它赋过值吗？")}`,
    ],
    noSuchClass: ({ subject }) => [
      `JavaScript 没有 ${subject}`,
      "数组就可以当队列用：用 `push` 加入，用 `shift()` 取出。`Set` 和 `Map` 是内置的。",
    ],
    notImported: ({ subject }) => [
      "要先导入",
      `请在最前面写上 \`from collections import ${subject}\`。`,
    ],
    nameHidden: ({ subject }) => [
      "变量遮住了函数",
      `这里有个变量也叫 \`${subject}\`，这个名字就不再指那个函数了。请给变量换个名字。`,
    ],
    usedTooEarly: ({ subject }) => [
      "这个变量还没有值",
      subject ? `\`${subject}\` 在本函数里还没赋值就被读取了。` : "有个变量还没赋值就被读取了。",
    ],
    constant: () => ["const 不能修改", "`const` 不能重新赋值，会变的量请用 `let`。"],
    stringItem: ({ by }) => [
      "字符串不能修改",
      `不能给密码里的某一位赋值。请拼出一个新密码：${by("`code.slice(0, i) + digit + code.slice(i + 1)`", "`code[:i] + str(digit) + code[i + 1:]`")}。`,
    ],
    unchangeable: () => [
      "这个值不能修改",
      "这一行给 `const` 或字符串里的某一位赋了值。会变的量请用 `let`，新密码要另外拼出来。",
    ],
    digitIsText: () => [
      "数字还是文本",
      '这一行对字符串做了算术。密码里的数字是 `"3"` 这样的文本，要先写 `int(code[i])`。',
    ],
    numberIsNotText: () => [
      "数字要先变回文本",
      "`join` 只接受字符串。请用 `str(digit)` 把每个数字变回文本。",
    ],
    textAndNumber: () => [
      "文本和数字混在了一起",
      "要做算术，请用 `int` 把文本变成数字；要拼密码，请用 `str` 把数字变成文本。",
    ],
    notAFunction: ({ subject, by }) => [
      `没有这个${by("函数", "方法")}`,
      `这一行的值没有可以调用的 \`${subject}\`。${by("数组有 `push`、`shift` 和 `includes`；`Set` 有 `add` 和 `has`。", "列表有 `append` 和 `pop`；deque 还有 `popleft`；集合有 `add`。")}`,
    ],
    notIterable: () => [
      "这不是一个列表",
      "这一行要遍历或拆开一个值，可它里面没有元素。请在前面把它打印出来看看。",
    ],
    nothingThere: ({ by }) => [
      `有个值是 ${by("undefined 或 null", "None")}`,
      "这一行要读取的值并不存在。请在它前面把各个值打印出来看看。",
    ],
    pastTheEnd: () => [
      "下标越界了",
      "下标从 0 数起，最后一个是 `len(code) - 1`。交换比拨轮少一个。",
    ],
    emptyQueue: () => ["队列是空的", "这一行要从空队列里取东西。每个未发现的邻居都入队了吗？"],
    missingKey: ({ subject }) => [
      "字典里没有这个键",
      `\`${subject}\` 下面还没有存东西。请先用 \`in\` 判断，或者先存进去。`,
    ],
    noInput: () => ["没有可读的输入", "密码是由本课传给你的函数的。请去掉 `input()`。"],
    recursion: () => ["调用层数太深", "有个函数在不停地调用自己。本课不需要这样做，请改用循环。"],
    thrown: ({ by }) => [
      "你的代码抛出了错误",
      `请在那一行前面用 ${by("`console.log`", "`print`")} 把值打印出来，再检查一次。`,
    ],
    endless: ({ start }) => [
      "这个循环运行得太久",
      start.length > 2
        ? "较小的各组都对，但这一次它运行得远远超过需要。它会结束吗？判断密码是否已发现时，是不是把整个列表找了一遍？"
        : "它运行的次数远远超过这把锁的需要。每一轮都离结束更近了吗？",
    ],
    flood: ({ by }) => [
      "打印得太多了",
      `你的代码已被中止。是不是把 ${by("`console.log`", "`print`")} 写在了停不下来的循环里？`,
    ],
    timeout: () => ["你的代码运行太久了", "五秒内没有给出答案，已被中止。"],
    crashed: () => ["Python 崩溃了", "它在运行你的代码时停止了。下次检查时会重新启动。"],
    blocked: () => [
      "无法启动你的代码",
      "浏览器或本站的安全策略不允许用来运行代码的框架和 worker。这不是你的代码的问题。",
    ],
    pythonFromFile: () => [
      "Python 需要网页服务器",
      "以文件方式打开的页面不能加载 Python 的文件。请在本页所在的文件夹里运行 `python3 -m http.server`，再打开它显示的地址。JavaScript 不需要服务器。",
    ],
    pythonUnreachable: ({ subject }) => [
      "无法下载 Python",
      `它的文件应该在 \`${subject}\`。如果你没有联网，请联网后再检查一次；否则请告诉本页的作者。`,
    ],
    pythonCannotStart: () => [
      "Python 无法启动",
      "可能是浏览器太旧、内存不足，或者本站的安全策略不允许。请换一个浏览器，或者改用 JavaScript。",
    ],
  },
  traps: {
    assignment: () => "一个 `=` 是赋值。比较要写 `===`。",
    forIn: () => "对数组用 `in`，得到的是下标 0、1、2……要取元素，请写 `of`。",
    uncalled: ({ by }) => `调用它要加圆括号：${by("`shift()`、`push(x)`", "`popleft()`")}。`,
    dotted: () => "要按变量里的密码来查，请用方括号：`depth[next]`。",
    misspelt: () => "正确的拼写是 `length`。",
    splitCode: () => "这样会把密码拆成一个个数字。请加上方括号：`[start]`。",
  },
} satisfies typeof english;
