import { launchFirefox } from "./support/browsers.js";
import { describeEngine } from "./support/engine-suite.js";

describeEngine("Firefox", launchFirefox);
