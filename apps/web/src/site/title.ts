/** The site's name. The server writes it into the page, so it is known before any request. */
export const SITE_TITLE = document.title;
