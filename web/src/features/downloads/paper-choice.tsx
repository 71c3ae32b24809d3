import { useId, useState, type ReactNode } from 'react';
import { type Paper, PAPERS } from '@shared/printing/paper';
import { useBrowserValue } from '@/lib/browser-value';
import { choosePaper, chosenPaper } from './paper';

const NAMES: Record<Paper, string> = { a4: 'A4', letter: 'Letter' };

/** The paper for every PDF that the site generates. It is remembered on this device. */
export function PaperChoice(): ReactNode {
  const id = useId();
  const stored = useBrowserValue<Paper | null>(chosenPaper, null);
  const [current, setCurrent] = useState<Paper>();
  return (
    <div role="radiogroup" aria-labelledby={id} className="flex items-center text-sm">
      <span id={id} className="mr-auto text-muted-foreground">
        Paper size
      </span>
      {PAPERS.map((paper) => (
        <label
          key={paper}
          className="flex min-h-11 cursor-pointer items-center gap-2 pr-1 pl-4 font-medium"
        >
          <input
            type="radio"
            name={id}
            checked={paper === (current ?? stored)}
            onChange={() => {
              choosePaper(paper);
              setCurrent(paper);
            }}
            className="size-4 accent-primary"
          />
          {NAMES[paper]}
        </label>
      ))}
    </div>
  );
}
