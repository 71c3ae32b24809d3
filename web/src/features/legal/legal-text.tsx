import type { ReactNode } from 'react';

/** Plain text in which a blank line starts a paragraph, and "# " at a line's start a heading. */
export function LegalText({ text }: { text: string }): ReactNode {
  const blocks = text
    .split(/^(# .*)$/m)
    .flatMap((part) => part.split(/\n\s*\n/))
    .filter((block) => !/^\s*#?\s*$/.test(block));
  return blocks.map((block, index) =>
    block.startsWith('# ') ? (
      <h2 key={index} className="mt-5 text-2xl">
        {block.slice(2)}
      </h2>
    ) : (
      <p key={index} className="leading-relaxed whitespace-pre-line">
        {block.trim()}
      </p>
    ),
  );
}
