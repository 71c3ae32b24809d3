import { type Html, html } from '../../kernel/html';
import type { SiteDto } from './site.dto';

/**
 * The site's header, on show while the scripts load. It stands where the app then draws its own, so
 * its classes are those of web/src/app/layout.
 */
export function firstPaint({ name, logoUrl, localMode }: SiteDto): Html {
  return html`${localMode ? html`<div class="min-h-11 bg-muted"></div>` : ''}
    <div class="border-b bg-card" aria-hidden="true">
      <div class="page-width flex h-16 items-center gap-2.5">
        <img
          src="${logoUrl ?? '/static/icon.svg'}"
          alt=""
          class="h-9 max-w-32 min-w-9 shrink-0 object-contain"
        />
        <span class="truncate font-heading text-xl font-bold tracking-tight">${name}</span>
      </div>
    </div>`;
}
