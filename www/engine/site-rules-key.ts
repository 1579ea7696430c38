/** Apart from the rules themselves, so that a page can import it without a second engine. */
export const SITE_RULES = Symbol.for("open-the-lock.site-rules");
