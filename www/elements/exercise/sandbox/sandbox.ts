// A worker for the reader's code, started by a sandboxed frame. The frame's origin is opaque, so
// neither can reach the page or anything that the site stores, and its policy forbids the network.
// Both are made from text, so they need no file of their own.

import { h } from "../../shared/dom.js";
import { type Fault, type Files, failure, type Reply, type Request } from "./protocol.js";

// Pyodide needs a module worker, and here one starts only from a data: address.
const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none';
script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:">
<script>onmessage = ({ data: { source, files }, ports: [status, port] }) => {
  status.postMessage("running");
  onerror = () => status.postMessage("blocked");
  const type = "text/javascript";
  self.worker = files
    ? new Worker("data:" + type + "," + encodeURIComponent(source), { type: "module" })
    : new Worker(URL.createObjectURL(new Blob([source], { type })));
  worker.onerror = onerror;
  worker.postMessage(files, [port]);
}</script>`;

/** A frame whose script is forbidden says nothing at all. */
const FRAME_MILLISECONDS = 4000;
/** Room for Python to start on a slow phone. */
const START_MILLISECONDS = 180_000;
/** The worker stops its own loops sooner. This is for whatever else never returns. */
const ANSWER_MILLISECONDS = 5000;

function nextMessage<Message>(port: MessagePort, milliseconds: number) {
  return new Promise<Message | undefined>((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

export class Sandbox {
  readonly #frame = h("iframe", { sandbox: "allow-scripts", hidden: "" });
  readonly #channel = new MessageChannel();
  /** Resolves once the worker is ready, or with the reason why it never will be. */
  readonly started: Promise<Fault | undefined>;

  /** `files` are Pyodide's, for the worker that runs Python. */
  constructor(source: string, files?: Files) {
    this.started = this.#start(source, files).then((fault) => {
      if (fault) this.close();
      return fault;
    });
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  async #start(source: string, files?: Files): Promise<Fault | undefined> {
    const blocked: Fault = { kind: "blocked" };
    try {
      this.#frame.srcdoc = FRAME;
    } catch (error) {
      // Trusted Types forbids it.
      return { ...blocked, detail: `${error}` };
    }
    // A host's own rule for `iframe` would outrank the attribute.
    this.#frame.style.display = "none";
    await new Promise((resolve) => {
      this.#frame.addEventListener("load", resolve);
      document.body.append(this.#frame);
    });
    const status = new MessageChannel();
    const ports = [status.port2, this.#channel.port2];
    this.#frame.contentWindow?.postMessage({ source, files }, "*", ports);
    if (!(await nextMessage(status.port1, FRAME_MILLISECONDS))) return blocked;
    const news = await Promise.race([
      nextMessage<"ready" | Fault>(this.#channel.port1, START_MILLISECONDS),
      nextMessage(status.port1, START_MILLISECONDS).then((word) => (word ? blocked : undefined)),
    ]);
    if (news === "ready") return undefined;
    return news ?? (files ? { kind: "pythonCannotStart" } : blocked);
  }

  /** One request at a time. A worker that does not answer, or has broken down, is ended. */
  async ask(request: Request): Promise<Reply[]> {
    const fault = await this.started;
    if (fault) return [failure(fault)];
    this.#channel.port1.postMessage(request);
    const replies = await nextMessage<Reply[] | Fault>(this.#channel.port1, ANSWER_MILLISECONDS);
    if (Array.isArray(replies)) return replies;
    this.close();
    return [failure(replies ?? { kind: "timeout" })];
  }

  /** A worker ends with the frame that made it. */
  close(): void {
    this.#frame.remove();
    this.#channel.port1.close();
  }
}
