// WebKit's driver reports no page errors, so the page keeps its own list.
window.faults = [];
addEventListener("error", ({ message }) => window.faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
  // The browser asks for the tab's icon by itself.
  if (blockedURI.endsWith("/favicon.ico")) return;
  window.faults.push(`${violatedDirective} refused ${blockedURI}`);
});
