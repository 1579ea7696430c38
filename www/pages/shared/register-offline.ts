const WORKER = "service-worker.js";

declare const trustedTypes:
  | {
      createPolicy(
        name: string,
        rules: { createScriptURL(): string },
      ): { createScriptURL(url: string): string };
    }
  | undefined;

async function register(): Promise<void> {
  const policy =
    typeof trustedTypes === "undefined"
      ? undefined
      : trustedTypes.createPolicy("open-the-lock-offline", { createScriptURL: () => WORKER });
  await navigator.serviceWorker.register(policy?.createScriptURL(WORKER) ?? WORKER);
}

/** Keeps the site for offline use, where the browser allows it. Call it once, at start-up. */
export function registerOffline(): void {
  if (!isSecureContext || location.protocol === "file:" || !("serviceWorker" in navigator)) {
    // Nothing can be installed from here, and from file:// the manifest would log an error.
    document.querySelector('link[rel="manifest"]')?.remove();
    return;
  }
  // A private window or a host's policy may refuse. The site then works as it does online.
  const start = () => register().catch(() => {});
  // The worker downloads the whole site, which must not compete with this page's own files.
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}
