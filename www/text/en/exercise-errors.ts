// Why a check gave no verdict: a headline, and what to do. `Backticks` hold code.

import type { UnavailableReason, UnfinishedReason } from "../../engine/errors.js";

/** `folder` is where Python's files were looked for. */
type Explanation = (folder: string) => [headline: string, advice: string];
export type Text = Record<UnavailableReason | UnfinishedReason, Explanation>;

const text: Text = {
  timeout: () => [
    "The check could not finish",
    "The code gave no answer for a long time, and was stopped. It may never end, or this device may be very busy.",
  ],
  crashed: () => [
    "The check could not finish",
    "What runs the code broke down or was closed. The next check starts it again.",
  ],
  blocked: () => [
    "The code could not be started",
    "This browser, or this site’s security policy, does not allow the frame and the worker that run it. The code is not at fault.",
  ],
  pythonFromFile: () => [
    "Python needs a web server",
    "A page that is opened as a file may not load Python’s files. Run `python3 -m http.server` in this page’s folder, and open the address that it prints. JavaScript works without one.",
  ],
  pythonUnreachable: (folder) => [
    "Python could not be downloaded",
    `Its files should be at \`${folder}\`. If you are offline, connect and try again. If not, tell the owner of this page.`,
  ],
  pythonCrossOrigin: (folder) => [
    "Python could not be downloaded",
    `If you are offline, connect and try again. If not, tell the owner of this page: \`${folder}\` is on another origin, so it must send \`Access-Control-Allow-Origin\`.`,
  ],
  pythonInSandbox: (folder) => [
    "Python could not be downloaded",
    `If you are offline, connect and try again. If not, tell the owner of this page: it is in a sandboxed frame, so the frame needs \`allow-same-origin\`, or \`${folder}\` must send \`Access-Control-Allow-Origin: *\`.`,
  ],
  pythonCannotStart: () => [
    "Python could not start",
    "This browser may be too old or short of memory, or this site’s security policy may forbid it. Try another browser, or use JavaScript.",
  ],
};

export default text;
