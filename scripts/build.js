import { buildAll } from "./lib/build.js";
import { main } from "./lib/shell.js";

await main(buildAll);
