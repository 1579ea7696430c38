// The inlined wasm's decoder, against an encoder that shares no code with it.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { transform } from "esbuild";
import { randomNumbers } from "../../benches/support.js";
import { pack } from "../../scripts/lib/pack.js";

test("unpacking gives back every byte, of the wasm and of data unlike it", async () => {
  const { code } = await transform(readFileSync("www/engine/unpack.ts"), { loader: "ts" });
  const { unpack } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const below = randomNumbers(7);
  const noise = (length, values) => Buffer.from(Array.from({ length }, () => below(values)));
  for (const bytes of [
    readFileSync("target/web/optimised.wasm"),
    Buffer.of(255),
    Buffer.alloc(3000),
    noise(3000, 256),
    noise(3000, 3),
  ]) {
    expect(bytes.equals(unpack(pack(bytes)))).toBe(true);
  }
});
