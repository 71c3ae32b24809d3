import { type Html, html } from '../../../kernel/html';

export interface Link {
  label: string;
  url: string;
}

/** A mail's words, before they are laid out. */
export interface Letter {
  site: Link;
  subject: string;
  paragraphs: string[];
  items: (Link & { note: string })[];
  action: Link;
  unsubscribeUrl?: string;
}

const GREEN = '#166534';
const MUTED = 'color:#57534e;font-size:14px';

export function asText({ site, paragraphs, items, action, unsubscribeUrl }: Letter): string {
  return [
    ...paragraphs,
    ...items.map(({ label, note, url }) => [label, note, url].filter(Boolean).join('\n')),
    `${action.label}:\n${action.url}`,
    `-- \n${site.label}`,
    ...(unsubscribeUrl ? [`Unsubscribe:\n${unsubscribeUrl}`] : []),
  ].join('\n\n');
}

function paragraph(text: string): Html {
  const lines = text
    .split('\n')
    .map((line, at) => (at === 0 ? html`${line}` : html`<br />${line}`));
  return html`<p style="margin:0 0 16px">${lines}</p>`;
}

/** Tables and inline styles, because mail clients drop everything else. It loads nothing. */
export function asHtml({
  site,
  subject,
  paragraphs,
  items,
  action,
  unsubscribeUrl,
}: Letter): string {
  const list = items.map(
    ({ label, note, url }) =>
      html`<p style="margin:0 0 16px">
        <a href="${url}" style="color:${GREEN};font-weight:700">${label}</a><br /><span
          style="${MUTED}"
          >${note}</span
        >
      </p>`,
  );
  const unsubscribe = unsubscribeUrl
    ? html` · <a href="${unsubscribeUrl}" style="${MUTED}">Unsubscribe</a>`
    : '';
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body
        style="margin:0;padding:16px;background:#f5f5f4;color:#1c1917;font:16px/1.5 Helvetica,Arial,sans-serif"
      >
        <table
          role="presentation"
          align="center"
          width="100%"
          cellspacing="0"
          style="max-width:560px;table-layout:fixed;overflow-wrap:break-word"
        >
          <tr>
            <td
              style="padding:20px 24px;background:${GREEN};color:#fff;font-size:22px;font-weight:700;border-radius:12px 12px 0 0"
            >
              ${site.label}
            </td>
          </tr>
          <tr>
            <td style="padding:24px;background:#fff;border-radius:0 0 12px 12px">
              <h1 style="margin:0 0 16px;font-size:20px;line-height:1.3">${subject}</h1>
              ${paragraphs.map(paragraph)} ${list}
              <a
                href="${action.url}"
                style="display:inline-block;padding:12px 24px;background:${GREEN};color:#fff;font-weight:700;text-decoration:none;border-radius:8px"
                >${action.label}</a
              >
            </td>
          </tr>
          <tr>
            <td align="center" style="padding:16px;${MUTED}">
              <a href="${site.url}" style="${MUTED}">${site.label}</a>${unsubscribe}
            </td>
          </tr>
        </table>
      </body>
    </html>`.markup;
}
