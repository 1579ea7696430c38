import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { convertPicture, downloadPicture, serveWorkbench } from "./support/pictures.js";
import { describeSite } from "./support/site-suite.js";

/** Runs in the page. The share of pixels that are not white in the first image, and that differ. */
async function compare(...sources) {
  const [one, other] = await Promise.all(
    sources.map(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  const share = (holds) => one.filter(holds).length / one.length;
  return {
    drawn: share((value) => value < 200),
    different: share((value, index) => !(Math.abs(value - other[index]) < 100)),
  };
}

describeSite("The workbench's pictures", serveWorkbench, (site) => {
  for (const [name, query] of Object.entries({
    tree: "embed=search&start=1234&target=2144&algorithm=bfs&step=end",
    "two-trees": "embed=search&start=1234&target=4817&algorithm=bidirectional&step=end",
    priorities: "embed=search&start=27&target=65&algorithm=astar&step=3",
    route: "start=9796&target=8856&pins=1,3,4",
    attempt: "start=1234&target=2144&attempt=1234+2134+2234+9999",
  })) {
    test(`rsvg-convert draws the ${name} as the browser does`, async () => {
      const picture = await downloadPicture(site.browser, site.url, query);
      const dir = join(root, "test-results", "hosts");
      mkdirSync(dir, { recursive: true });
      const png = join(dir, `picture-${name}.png`);
      convertPicture(picture, png);
      const { drawn, different } = await site.browser.evaluate(
        compare,
        `data:image/png;base64,${readFileSync(png, "base64")}`,
        `data:image/svg+xml,${encodeURIComponent(picture)}`,
      );
      // The two may choose other fonts, which moves the edges of the letters.
      assert.ok(drawn > 0.01 && different < drawn / 2, `${drawn} drawn, ${different} different`);
    });
  }
});
