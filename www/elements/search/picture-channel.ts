// How the workbench asks a search view for its picture as a file. It rides on the element under a
// symbol, so that no embedder meets it.

export const PICTURE = Symbol.for("open-the-lock.picture");

export interface PictureFile {
  /** Without an extension. */
  name: string;
  /** It stands alone: it needs no stylesheet, and has its size, title, legend and white ground. */
  svg: SVGElement;
}

/** What a search view shows now. There is none if it has an error, or has discovered nothing. */
export function pictureOf(view: Element): PictureFile | undefined {
  return (view as { [PICTURE]?: () => PictureFile | undefined })[PICTURE]?.();
}
