// The figures that are more than one tag.

import type { Prose } from "../../../text/en/tutorial-prose.js";
import { grouped } from "../../../text/language.js";
import { byLanguage, each, escaped, withCode } from "./markup.js";

export interface Kit {
  labels: Prose["labels"];
  /** A source file as a `<pre>`, with its comments in the page's language. */
  listing(file: string): string;
}

/** Its drafts share the lesson's own storage. */
export function exercise(task: string): string {
  return `<open-the-lock-exercise task="${task}" save="lesson"></open-the-lock-exercise>`;
}

export function costTable({ labels }: Kit): string {
  const rows = [2, 3, 4, 5, 6].map((dials) => ({ dials, codes: 9 ** dials, moves: 3 * dials - 1 }));
  const most = Math.max(...rows.map(({ codes, moves }) => codes * moves));
  const headings = [labels.dials, labels.codes, labels.moves, labels.work];
  return `<div class="card costs" tabindex="0"><table>
<thead><tr>${each(headings, (heading) => `<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${each(
    rows,
    ({ dials, codes, moves }) =>
      `<tr><th scope="row">${dials}</th><td>${grouped(codes)}</td><td>× ${moves}</td>
<td>${grouped(codes * moves)}<svg aria-hidden="true"><rect width="${((100 * codes * moves) / most).toFixed(2)}%"/></svg></td></tr>`,
  )}</tbody>
</table></div>`;
}

export function pitfall({ labels, listing }: Kit): string {
  const lock = (id: "hasty" | "careful") =>
    `<figure><figcaption>${labels[id]}</figcaption><open-the-lock id="${id}" compact start="11" target="14" route="best"></open-the-lock></figure>`;
  return `<div class="pitfall"><div class="code-block">${byLanguage(listing("both_ends.js"), listing("both_ends.py"), "div")}</div>
<div class="routes">${lock("hasty")}${lock("careful")}</div></div>`;
}

export function pairing({ labels }: Kit): string {
  const field = (name: "start" | "target", value: string) =>
    `<label><span>${labels[name]}</span> <input name="${name}" value="${value}" inputmode="numeric" size="6" autocomplete="off"></label>`;
  return `<div class="card pairing">
<form id="pairing-form" class="row">${field("start", "6123")}${field("target", "1427")}
<button type="button" id="another" data-repeatable>${labels.another}</button></form>
<div id="pairing-figure"></div>
<p id="pairing-sum" role="status"></p>
</div>`;
}

const COMMANDS = {
  Python: "python3 lock.py < tests.txt > out.txt",
  "C++": "g++ -O2 lock.cpp -o lock\n./lock < tests.txt > out.txt",
  Rust: "rustc -O lock.rs\n./lock < tests.txt > out.txt",
  JavaScript: "node lock.js < tests.txt > out.txt",
};

export function checker({ labels }: Kit): string {
  // A browser that refilled a box after Back would show one input, while another was being marked.
  const box = (id: "input" | "answers" | "output", more = "") =>
    `<label><span>${labels[id]}</span> <textarea id="${id}" class="code" rows="6" autocomplete="off" spellcheck="false" ${more}></textarea></label>`;
  const opener = (id: string, name: string) =>
    `<button type="button" id="open-${id}">${name}</button><input type="file" id="${id}-file" hidden>
<button type="button" id="clear-${id}" class="quiet" hidden>${labels.clear}</button>`;
  return `<div id="checker" class="checker">
<ol>
<li class="card"><h4>${labels.getInput}</h4>
  <div class="boxes">${box("input", 'aria-describedby="input-size checker-fault"')}${box("answers", "readonly")}</div>
  <p id="input-size" class="note"></p>
  <p class="row"><button type="button" id="make" class="primary">${labels.testFile}</button>${opener("input", labels.openInput)}</p>
</li>
<li class="card"><h4>${labels.run}</h4>
  <dl translate="no">${each(Object.entries(COMMANDS), ([name, command]) => `<dt>${name}</dt><dd><code>${escaped(command)}</code></dd>`)}</dl>
  <p class="note">${withCode(labels.powerShell)}</p>
</li>
<li class="card"><h4>${labels.giveOutput}</h4>
  ${box("output")}
  <p class="row">${opener("output", labels.openOutput)}</p>
</li>
</ol>
<div id="outcome" class="outcome">
  <div><p id="checker-fault" class="fault" role="alert"></p><div id="verdict" class="verdict" role="status"></div></div>
  <open-the-lock id="culprit" compact route="best" hidden></open-the-lock>
</div>
</div>`;
}

export function programs({ labels, listing }: Kit): string {
  return `<div class="programs">${each(
    ["lock.py", "lock.cpp", "lock.rs"],
    (file) => `<div class="code-block">
<div class="bar"><a href="programs/${file}" download>${labels.download} ${file}</a></div>${listing(file)}</div>`,
  )}</div>`;
}
