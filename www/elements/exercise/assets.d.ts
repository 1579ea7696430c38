// What scripts/lib/exercise.js gathers for this element.

declare module "exercise:assets" {
  /** The text of each file in ./listings, by its name. */
  export const listings: Record<string, string>;
  /** Each language's worker, bundled. */
  export const workers: Record<"javascript" | "python", string>;
  /** Pyodide's version, and the size in bytes of each of its files. */
  export const pyodide: { version: string; sizes: Record<string, number> };
}

declare module "*.py" {
  const text: string;
  export default text;
}
