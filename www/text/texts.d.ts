// `texts:TOPIC` is that topic's file in every language of the table, gathered by the build. A script
// therefore carries only the topics that it imports. English gives each topic its type.

type InEveryLanguage<Text> = Record<import("./language.js").Language, Text>;

declare module "texts:errors" {
  const texts: InEveryLanguage<typeof import("./en/errors.js").default>;
  export default texts;
}

declare module "texts:lock" {
  const texts: InEveryLanguage<typeof import("./en/lock.js").default>;
  export default texts;
}

declare module "texts:result" {
  const texts: InEveryLanguage<typeof import("./en/result.js").default>;
  export default texts;
}

declare module "texts:hints" {
  const texts: InEveryLanguage<typeof import("./en/hints.js").default>;
  export default texts;
}

declare module "texts:search" {
  const texts: InEveryLanguage<typeof import("./en/search.js").default>;
  export default texts;
}

declare module "texts:levels" {
  const texts: Record<
    import("./language.js").Language,
    import("./campaign-texts.js").CampaignTexts
  >;
  export default texts;
}

declare module "texts:site" {
  const texts: InEveryLanguage<typeof import("./en/site.js").default>;
  export default texts;
}

declare module "texts:moved" {
  const texts: InEveryLanguage<typeof import("./en/moved.js").default>;
  export default texts;
}

declare module "texts:page" {
  const texts: InEveryLanguage<typeof import("./en/page.js").default>;
  export default texts;
}

declare module "texts:tutorial" {
  const texts: InEveryLanguage<typeof import("./en/tutorial.js").default>;
  export default texts;
}

declare module "texts:tutorial-mistakes" {
  const texts: InEveryLanguage<typeof import("./en/tutorial-mistakes.js").default>;
  export default texts;
}

declare module "texts:tutorial-prose" {
  const texts: InEveryLanguage<typeof import("./en/tutorial-prose.js").default>;
  export default texts;
}

declare module "texts:workbench" {
  const texts: InEveryLanguage<typeof import("./en/workbench.js").default>;
  export default texts;
}

declare module "texts:exercise" {
  const texts: InEveryLanguage<typeof import("./en/exercise.js").default>;
  export default texts;
}

declare module "texts:exercise-faults" {
  const texts: InEveryLanguage<typeof import("./en/exercise-faults.js").default>;
  export default texts;
}

declare module "texts:exercise-mistakes" {
  const texts: InEveryLanguage<typeof import("./en/exercise-mistakes.js").default>;
  export default texts;
}

declare module "texts:exercise-errors" {
  const texts: InEveryLanguage<typeof import("./en/exercise-errors.js").default>;
  export default texts;
}

declare module "texts:mark" {
  const texts: InEveryLanguage<typeof import("./en/mark.js").default>;
  export default texts;
}
