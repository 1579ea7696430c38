// What fresh-page.js and widgets/visit.js add to the pages that they open.

declare var settle: () => Promise<void>;
declare var timeFrame: (work: () => void) => Promise<number>;
declare var firstUsableFrame: Promise<number>;
