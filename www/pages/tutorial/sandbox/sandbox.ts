// A worker for the reader's code, started by a sandboxed frame. The frame's origin is opaque, so
// neither can reach the page or anything that the site stores, and its policy forbids the network.
// Both are made from text, so they work offline and from file://.

import { h } from "../../../elements/shared/dom.js";
import { failure, type Reply, type Request } from "./protocol.js";

/** The text of worker.ts, which the build defines. */
declare const WORKER_SOURCE: string;

const FRAME = `<meta http-equiv="Content-Security-Policy"
content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>onmessage = ({ data, ports }) =>
new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage(0, ports)
</script>`;

/** The worker stops its own loops sooner. This is for whatever else never returns. */
const ANSWER_MILLISECONDS = 5000;
const START_MILLISECONDS = 15_000;

export class Sandbox {
  readonly #frame = h("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: "" });
  readonly #channel = new MessageChannel();
  readonly #started = this.#next(START_MILLISECONDS);

  constructor() {
    this.#frame.addEventListener("load", () => {
      this.#frame.contentWindow?.postMessage(WORKER_SOURCE, "*", [this.#channel.port2]);
    });
    document.body.append(this.#frame);
  }

  /** One request at a time. */
  async ask(request: Request): Promise<Reply> {
    if (!(await this.#started)) return failure({ kind: "blocked" });
    this.#channel.port1.postMessage(request);
    return (await this.#next<Reply>(ANSWER_MILLISECONDS)) ?? failure({ kind: "timeout" });
  }

  /** A worker ends with the frame that made it. */
  close(): void {
    this.#frame.remove();
    this.#channel.port1.close();
  }

  #next<Message>(milliseconds: number): Promise<Message | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
    });
  }
}
