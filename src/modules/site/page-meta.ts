import { Html, html } from '../../kernel/html';
import type { Thing } from './structured-data';

interface PageMeta {
  siteName: string;
  title: string;
  description: string;
  /** Absolute, as link previews need them. */
  canonical: string;
  image: string;
  indexed: boolean;
  things: Thing[];
}

/** Without a "<", no text in it can end the element or open a comment. */
function jsonLd(thing: Thing): Html {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...thing });
  return new Html(`<script type="application/ld+json">${json.replaceAll('<', '\\u003c')}</script>`);
}

export function metaTags({
  siteName,
  title,
  description,
  canonical,
  image,
  indexed,
  things,
}: PageMeta): Html {
  return html`<title>${title}</title>
    <meta name="description" content="${description}" />
    <link rel="canonical" href="${canonical}" />
    ${indexed ? '' : html`<meta name="robots" content="noindex" />`}
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="${siteName}" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${canonical}" />
    <meta property="og:image" content="${image}" />
    <meta name="twitter:card" content="summary_large_image" />
    <meta name="twitter:title" content="${title}" />
    <meta name="twitter:description" content="${description}" />
    <meta name="twitter:image" content="${image}" />
    ${things.map(jsonLd)}`;
}
