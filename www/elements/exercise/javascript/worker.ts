// The worker that runs JavaScript. The build inlines this file in the element's script.

import { createRunner } from "./runner.js";

addEventListener("message", ({ ports: [port] }) => {
  if (!port) return;
  try {
    const serve = createRunner();
    port.onmessage = ({ data }) => port.postMessage(serve(data));
    port.postMessage("ready");
  } catch (error) {
    port.postMessage({ detail: `${error}` });
  }
});
