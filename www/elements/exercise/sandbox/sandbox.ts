// A worker for the reader's code, started by a sandboxed frame. The frame's origin is opaque, so
// neither can reach the page or anything that the site stores, and its policy forbids the network.
// Both are made from text, so they need no file of their own.

import { detach, h } from "../../shared/dom.js";
import { unavailable, unfinished } from "./errors.js";
import type { Files, Reply, Request } from "./protocol.js";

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
/** The last resort, for what the worker's own count of work cannot stop. */
const ANSWER_MILLISECONDS = 30_000;

/** What a worker sends when it can do no more. */
interface Breakdown {
  detail: string;
}

export class Sandbox {
  readonly #frame = h("iframe", { sandbox: "allow-scripts", hidden: "" });
  readonly #channel = new MessageChannel();
  /** It aborts once the frame has gone, whoever removed it. */
  readonly #life = new AbortController();
  readonly #watcher = new MutationObserver(() => this.isOpen || this.close());

  /** Resolves once the worker is ready. `files` are Pyodide's, for the worker that runs Python. */
  static async start(source: string, files?: Files): Promise<Sandbox> {
    const sandbox = new Sandbox();
    try {
      await sandbox.#start(source, files);
      return sandbox;
    } catch (error) {
      sandbox.close();
      throw error;
    }
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  async #start(source: string, files?: Files): Promise<void> {
    try {
      this.#frame.srcdoc = FRAME;
    } catch (error) {
      // Trusted Types forbids it.
      throw unavailable("blocked", `${error}`);
    }
    // A host's own rule for `iframe` would outrank the attribute.
    this.#frame.style.display = "none";
    // Not in the body, which Turbo and its like replace on each visit.
    document.documentElement.append(this.#frame);
    this.#watcher.observe(document.documentElement, { childList: true });
    await this.#next(this.#frame, "load", START_MILLISECONDS);

    const status = new MessageChannel();
    const ports = [status.port2, this.#channel.port2];
    this.#frame.contentWindow?.postMessage({ source, files }, "*", ports);
    if (!(await this.#message(status.port1, FRAME_MILLISECONDS))) throw unavailable("blocked");
    const news = await Promise.race([
      this.#message<"ready" | Breakdown>(this.#channel.port1, START_MILLISECONDS),
      this.#message<"blocked">(status.port1, START_MILLISECONDS),
    ]);
    if (news === "ready") return;
    if (news === "blocked" || !files) throw unavailable("blocked");
    throw unavailable("pythonCannotStart", news?.detail);
  }

  /** Resolves with nothing if the time runs out, and rejects if the frame goes first. */
  #next(target: EventTarget, type: string, milliseconds: number): Promise<Event | undefined> {
    const waiting = new AbortController();
    const { signal } = waiting;
    return new Promise<Event | undefined>((resolve, reject) => {
      const onClosed = () => reject(unfinished("crashed"));
      if (this.#life.signal.aborted) onClosed();
      this.#life.signal.addEventListener("abort", onClosed, { signal });
      target.addEventListener(type, resolve, { signal });
      const timer = setTimeout(resolve, milliseconds);
      signal.addEventListener("abort", () => clearTimeout(timer));
    }).finally(() => waiting.abort());
  }

  async #message<Message>(port: MessagePort, milliseconds: number): Promise<Message | undefined> {
    port.start();
    const event = await this.#next(port, "message", milliseconds);
    return (event as MessageEvent<Message> | undefined)?.data;
  }

  /** One request at a time. A worker that does not answer, or has broken down, is ended. */
  async ask(request: Request): Promise<Reply[]> {
    const port = this.#channel.port1;
    port.postMessage(request);
    const replies = await this.#message<Reply[] | Breakdown>(port, ANSWER_MILLISECONDS);
    if (Array.isArray(replies)) return replies;
    this.close();
    throw replies ? unfinished("crashed", replies.detail) : unfinished("timeout");
  }

  /** A worker ends with the frame that made it. */
  close(): void {
    this.#watcher.disconnect();
    detach(this.#frame);
    this.#channel.port1.close();
    this.#life.abort();
  }
}
