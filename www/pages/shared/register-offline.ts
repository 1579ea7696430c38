const WORKER = "service-worker.js";
/** Under this address the worker keeps only the game. */
const GAME_WORKER = `${WORKER}?game`;

declare const trustedTypes:
  | {
      createPolicy(
        name: string,
        rules: { createScriptURL(url: string): string },
      ): { createScriptURL(url: string): string };
    }
  | undefined;

async function register(holdBack: Promise<unknown> | undefined): Promise<void> {
  const policy =
    typeof trustedTypes === "undefined"
      ? undefined
      : trustedTypes.createPolicy("open-the-lock-offline", { createScriptURL: (url) => url });
  const install = (url: string) =>
    navigator.serviceWorker.register(policy?.createScriptURL(url) ?? url);
  if (holdBack) {
    const existing = await navigator.serviceWorker.getRegistration();
    if (existing?.scope !== new URL(".", location.href).href) await install(GAME_WORKER);
    await holdBack;
  }
  await install(WORKER);
}

/**
 * Keeps the site for offline use, where the browser allows it. Call it once, at start-up.
 * Until `holdBack` resolves, a first visit keeps only the game.
 */
export function registerOffline(holdBack?: Promise<unknown>): void {
  if (!isSecureContext || location.protocol === "file:" || !("serviceWorker" in navigator)) {
    // Nothing can be installed from here, and from file:// the manifest would log an error.
    document.querySelector('link[rel="manifest"]')?.remove();
    return;
  }
  // A private window or a host's policy may refuse. The site then works as it does online.
  const start = () => register(holdBack).catch(() => {});
  // The worker downloads files, which must not compete with this page's own files.
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}
