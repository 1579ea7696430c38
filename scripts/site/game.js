import { build } from "esbuild";
import { cssAsText, shared } from "../lib/esbuild.js";
import { bundlePage, copyInto } from "./files.js";

/** @param {string} site */
export async function buildGame(site) {
  await bundlePage(site, "game", "page");
  await build({
    ...shared,
    plugins: [...(shared.plugins ?? []), cssAsText],
    entryPoints: ["www/pages/game/game-engine.ts"],
    alias: { "#wasm": "./target/web/lock", "#wasm/module.wasm": "./target/web/lock/game.wasm" },
    outdir: site,
  });
  const entryPoints = {
    theme: "www/pages/shared/first-paint.ts",
    loading: "www/pages/game/loading.ts",
  };
  await build({ ...shared, entryPoints, outdir: site });
  copyInto(site, ["index.html", "www/pages/shared/icon.svg", "www/pages/shared/preview.png"]);
}
