import { launchWebkit } from "./support/browsers.js";
import { describeEngine } from "./support/engine-suite.js";

describeEngine("WebKit", launchWebkit);
