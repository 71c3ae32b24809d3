import { Html, html } from '../../kernel/html';

export { Html, html };

const STYLES = new Html(`<style>
:root { color-scheme: light dark; --accent: light-dark(#166534, #86efac); --line: light-dark(#d6d3d1, #44403c); }
* { box-sizing: border-box; }
body { margin: 0; font: 16px/1.5 system-ui, sans-serif; background: light-dark(#f5f5f4, #0c0a09); color: light-dark(#1c1917, #f5f5f4); }
header { padding: 10px 16px; text-align: center; font-size: 14px; background: #fef3c7; color: #713f12; }
main { max-width: 44rem; margin: 0 auto; padding: 16px; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; line-height: 1.2; }
h2 { font-size: 1.15rem; margin: 0 0 4px; }
a { color: var(--accent); display: inline-block; padding: 10px 0; }
.card { margin: 16px 0; padding: 16px; border: 1px solid var(--line); border-radius: 12px; background: light-dark(#fff, #1c1917); }
.card > :first-child { margin-top: 0; }
.card > :last-child { margin-bottom: 0; }
.notice, .error { padding: 12px 16px; border-radius: 8px; background: #dcfce7; color: #14532d; }
.error { background: #fee2e2; color: #7f1d1d; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 4px 16px; }
dt { font-weight: 600; }
dd { margin: 0; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 8px 8px 8px 0; text-align: left; border-bottom: 1px solid var(--line); }
form { display: grid; gap: 8px; margin: 8px 0; }
label { font-weight: 600; }
input, button { min-height: 44px; padding: 0 16px; font: inherit; border: 1px solid var(--line); border-radius: 8px; }
button { font-weight: 600; cursor: pointer; background: #166534; color: #fff; border-color: #166534; }
button.secondary { background: none; color: inherit; border-color: var(--line); }
</style>`);

/** The plain frame around the local mailbox's and the billing sandbox's pages. */
export function localPage(title: string, body: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${STYLES}
      </head>
      <body>
        <header>Local mode: no mail leaves this computer and no money moves here.</header>
        <main>${body}</main>
      </body>
    </html>`.markup;
}
