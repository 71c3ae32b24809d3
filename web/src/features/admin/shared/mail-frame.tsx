import type { ReactNode } from 'react';

/** A click on a link would replace the preview with an error page. */
function withoutLinks(html: string): string {
  const mail = new DOMParser().parseFromString(html, 'text/html');
  for (const link of mail.querySelectorAll('a')) link.removeAttribute('href');
  return `<!doctype html>${mail.documentElement.outerHTML}`;
}

/** A mail as its reader would see it. It fills a flex column. */
export function MailFrame({ subject, html }: { subject: string; html: string }): ReactNode {
  return (
    <div className="flex flex-1 flex-col overflow-hidden rounded-xl border">
      <p className="border-b px-3 py-2.5 text-sm wrap-anywhere">
        <span className="text-muted-foreground">Subject:</span> <strong>{subject}</strong>
      </p>
      {/* A new frame each time: loading into the old one would add to the Back button's history. */}
      <iframe
        key={html}
        title="Email preview"
        sandbox=""
        srcDoc={withoutLinks(html)}
        className="w-full flex-1 bg-stone-100 scheme-light"
      />
    </div>
  );
}
