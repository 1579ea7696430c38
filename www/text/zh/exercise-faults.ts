import { codePoint, isInvisible } from "../diagnosis.js";
import type english from "../en/exercise-faults.js";

export default {
  faults: {
    syntax: ({ by }) => [`${by("JavaScript", "Python")} 读不懂这里`, ""],
    character: ({ subject }) => [
      "代码里不能有这个字符",
      isInvisible(subject)
        ? `标出的位置有一个看不见的字符 \`${codePoint(subject)}\`。`
        : `\`${subject}\`（\`${codePoint(subject)}\`）是全角或特殊字符，只能写在字符串或注释里。`,
    ],
    otherLanguage: ({ by }) => [
      `这一行像是 ${by("Python", "JavaScript")}`,
      `这段代码是按 ${by("JavaScript", "Python")} 运行的。`,
    ],
    indentation: () => ["Python 读不懂这里的缩进", ""],
    modules: () => [
      "这里不能加载模块",
      "代码单独运行，不能用 `import` 或 `require`。每组数据都通过函数的参数传入。",
    ],
    absent: ({ task, subject }) => [
      "找不到要写的函数",
      task === "leetcode"
        ? `最外层或 \`class Solution\` 里必须有一个名叫 \`${subject}\` 的函数。`
        : `最外层必须有一个名叫 \`${subject}\` 的函数，不能放在类或别的函数里。`,
    ],
    unknownName: ({ by }) => [`${by("JavaScript", "Python")} 不认识这个名字`, ""],
    noSuchClass: ({ subject }) => [
      `JavaScript 没有内置 ${subject}`,
      "它有数组、`Set` 和 `Map`。数组用上 `push` 和 `shift` 就是队列。",
    ],
    notImported: ({ subject }) => [
      "Python 不认识这个名字",
      `写上 \`from collections import ${subject}\` 就有它了。`,
    ],
    nameHidden: ({ subject }) => [
      "变量还没赋值就被读取了",
      `在这一行，\`${subject}\` 指的是你自己的一个变量，它还没有值。`,
    ],
    constant: () => ["const 不能修改", ""],
    stringItem: ({ by }) => [
      "字符串不能修改",
      `可以用它的片段拼出一个新的，比如 ${by("`code.slice(0, i) + digit + code.slice(i + 1)`", "`code[:i] + str(digit) + code[i + 1:]`")}。`,
    ],
    noInput: () => ["没有可读的输入", "每组数据都通过函数的参数传入。"],
    recursion: () => ["调用层数太深", ""],
    thrown: () => ["你的代码抛出了错误", ""],
    endless: () => ["已中止：运算量太大", "它的运算量远远超过这把锁的需要。"],
  },
  traps: {
    assignment: "一个 `=` 是赋值。比较要写 `===`。",
    forIn: "对数组用 `in`，得到的是下标 0、1、2……要取元素，请写 `of`。",
    splitCode: "这样会把密码拆成一个个数字。要保持完整，请写 `[start]`。",
  },
} satisfies typeof english;
