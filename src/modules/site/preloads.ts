import { type Html, html } from '../../kernel/html';
import { SCRIPTS_ID } from '../../shared/site/element-ids';
import type { BuiltPage } from './web-build';

/**
 * Preload tags for what the browser would otherwise find late. A page that is already rendered has
 * its scripts in a template, which web/src/boot.ts opens after the first paint.
 */
export function preloads(
  { scripts, fonts }: BuiltPage,
  renderedFor: 'guest' | 'member' | null,
): Html {
  const links = scripts.map(
    (href) => html`<link rel="modulepreload" crossorigin href="${href}" />`,
  );
  return html`${[
    ...fonts.map((href) => html`<link rel="preload" as="font" crossorigin href="${href}" />`),
    ...(renderedFor
      ? [html`<template id="${SCRIPTS_ID}" data-viewer="${renderedFor}">${links}</template>`]
      : links),
  ]}`;
}
