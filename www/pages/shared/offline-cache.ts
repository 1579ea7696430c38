/** The site's folder, for a page and for the worker alike. */
export const SITE = new URL(".", location.href).href;

export const CACHE_PREFIX = "open-the-lock ";
/** Named after the folder, since copies of the site on one origin share their cache storage. */
export const CACHE_NAME = CACHE_PREFIX + SITE;
