import { type Html, html } from '../../../kernel/html';
import type { Message } from './mail-transport';

export interface Link {
  label: string;
  url: string;
}

export type Span = string | Link;

/** A drill, with its picture. */
export interface Card extends Link {
  note: string;
  facts: string;
  /** Empty if it has none. */
  picture: string;
}

/** A mail's words, before they are laid out. */
export interface MailContent {
  site: Link;
  subject: string;
  paragraphs: (string | Span[])[];
  items: (Link & { note: string })[];
  cards?: Card[];
  action: Link;
  /** Why the reader gets this mail. */
  reason?: string;
  unsubscribeUrl?: string;
}

const GREEN = '#166534';
const MUTED = 'color:#57534e;font-size:14px';

function spanAsText(span: Span): string {
  if (typeof span === 'string') return span;
  return span.label === span.url ? span.url : `${span.label} (${span.url})`;
}

function asText(content: MailContent): string {
  const { site, paragraphs, items, cards = [], action, reason, unsubscribeUrl } = content;
  return [
    ...paragraphs.map((spans) => [spans].flat().map(spanAsText).join('')),
    ...items.map(({ label, note, url }) => [label, note, url].filter(Boolean).join('\n')),
    ...cards.map(({ label, facts, note, url }) =>
      [label, facts, note, url].filter(Boolean).join('\n'),
    ),
    `${action.label}:\n${action.url}`,
    `-- \n${site.label}`,
    ...(reason ? [reason] : []),
    ...(unsubscribeUrl ? [`Unsubscribe:\n${unsubscribeUrl}`] : []),
  ].join('\n\n');
}

function spanAsHtml(span: Span): Html[] {
  if (typeof span !== 'string')
    return [html`<a href="${span.url}" style="color:${GREEN}">${span.label}</a>`];
  return span.split('\n').map((line, at) => (at === 0 ? html`${line}` : html`<br />${line}`));
}

function paragraph(spans: string | Span[]): Html {
  return html`<p style="margin:0 0 16px">${[spans].flat().flatMap(spanAsHtml)}</p>`;
}

function card({ label, url, facts, note, picture }: Card): Html {
  const image = html`<a href="${url}"
    ><img
      src="${picture}"
      alt="See the drill"
      width="510"
      style="display:block;width:100%;height:auto;border:0;border-radius:9px 9px 0 0"
  /></a>`;
  return html`<div style="margin:0 0 16px;border:1px solid #d6d3d1;border-radius:10px">
    ${picture ? image : ''}
    <div style="padding:12px 16px">
      <a href="${url}" style="color:${GREEN};font-size:18px;font-weight:700">${label}</a>
      <div style="margin:2px 0 6px;font-size:13px">${facts}</div>
      <div style="${MUTED}">${note}</div>
    </div>
  </div>`;
}

/** Tables and inline styles, because mail clients drop everything else. Only a card loads anything. */
function asHtml({
  site,
  subject,
  paragraphs,
  items,
  cards = [],
  action,
  reason,
  unsubscribeUrl,
}: MailContent): string {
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
              ${paragraphs.map(paragraph)} ${list} ${cards.map(card)}
              <a
                href="${action.url}"
                style="display:inline-block;padding:12px 24px;background:${GREEN};color:#fff;font-weight:700;text-decoration:none;border-radius:8px"
                >${action.label}</a
              >
            </td>
          </tr>
          <tr>
            <td align="center" style="padding:16px;${MUTED}">
              ${reason ? html`${reason}<br />` : ''}
              <a href="${site.url}" style="${MUTED}">${site.label}</a>${unsubscribe}
            </td>
          </tr>
        </table>
      </body>
    </html>`.markup;
}

export function laidOut(words: MailContent): Pick<Message, 'subject' | 'text' | 'html' | 'link'> {
  const subject = words.subject.replace(/\s+/g, ' ');
  const content = { ...words, subject };
  return { subject, text: asText(content), html: asHtml(content), link: content.action.url };
}
