// A table as a file that a spreadsheet opens with every cell as text.

/** A spreadsheet would run the first kind as a formula, and read the second as a number, a date or a truth value. */
const FORMULA = /^[\s=+\-@\uff1d\uff0b\uff0d\uff20]/;
const VALUE = /^([^.]*\d[^.]*|[\d.]+(e\d+)?|true|false)$/i;

/** For text that someone else chose. The apostrophe is a spreadsheet's mark for text. */
export function asText(name: string): string {
  return FORMULA.test(name) || VALUE.test(name) ? `'${name}` : name;
}

/** Without the byte-order mark, Excel would misread any name that is not ASCII. */
export function csv(rows: string[][]): string {
  const quoted = (cell: string) =>
    /[",;\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `\uFEFF${rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("")}`;
}
