import { buildAll } from "./lib/build.js";
import { main } from "./lib/shell.js";

await main(() => buildAll({ strictBudget: process.env.npm_lifecycle_event !== "prepare" }));
