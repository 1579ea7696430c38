import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.js";
import { copySite, copyStylesheet, runPackage } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite, testDocsSite } from "./support/site-suite.js";

function start() {
  const cwd = copySite("vitepress");
  copyStylesheet(cwd);
  copyPython(join(cwd, "public"));
  runPackage(cwd, "vitepress", "build");
  return serve(join(cwd, ".vitepress", "dist"), 0);
}

describeSite("VitePress", start, (site) => {
  testDocsSite(site, "vitepress", {
    path: "lock.html",
    container: ".vp-doc",
    darkSwitch: ".VPNavBarAppearance button",
  });

  testPythonFolder(site, "python/");
});
