/** The element in which the server puts a page's first API answers. */
export const FIRST_DATA_ID = 'first-data';
/** The template that names the scripts of a page that the server rendered. */
export const SCRIPTS_ID = 'scripts';
