import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.js";
import { copySite, copyStylesheet, runPackage } from "./support/project.js";
import { copyPython, testPythonFolder } from "./support/python.js";
import { describeSite, testDocsSite } from "./support/site-suite.js";

function start() {
  const cwd = copySite("docusaurus");
  copyStylesheet(join(cwd, "docs"));
  copyPython(join(cwd, "static"));
  runPackage(cwd, "docusaurus", "build");
  return serve(join(cwd, "build"), 0);
}

describeSite("Docusaurus", start, (site) => {
  testDocsSite(site, "docusaurus", {
    path: "lock/",
    container: ".markdown",
    darkSwitch: ".navbar [class*=colorModeToggle] button",
  });

  testPythonFolder(site, "python/");
});
