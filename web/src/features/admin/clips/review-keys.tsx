import { useEffect, useEffectEvent, type ReactNode } from 'react';

type Command = 'publish' | 'keep' | 'repeat' | 'watch' | 'next' | 'previous';

const ALONE: Partial<Record<string, Command>> = {
  Escape: 'watch',
  PageDown: 'next',
  PageUp: 'previous',
};
const WITH_CONTROL: Partial<Record<string, Command>> = { Enter: 'publish', s: 'keep', d: 'repeat' };

const LEGEND = [
  ['Enter', 'Next field. From the last, publish.'],
  ['Space', 'Tick Pro'],
  ['Ctrl or ⌘ + Enter', 'Publish'],
  ['Ctrl or ⌘ + S', 'Keep as a draft'],
  ['Ctrl or ⌘ + D', 'Same as the last clip'],
  ['Page Down, Page Up', 'Skip, go back'],
  ['Esc', 'To the player and back'],
];

/** None is a plain letter, so they work while a field has the focus. */
export function useReviewKeys(run: (command: Command) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const command = (event.ctrlKey || event.metaKey ? WITH_CONTROL : ALONE)[event.key];
    const isInPopup =
      event.target instanceof Element && event.target.closest('[role$=dialog], [role=menu]');
    if (!command || event.altKey || event.isComposing || event.defaultPrevented || isInPopup)
      return;
    event.preventDefault();
    // A key that is held down must not publish clips that nobody has seen.
    if (!event.repeat) run(command);
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}

export function KeyLegend(): ReactNode {
  return (
    <dl
      aria-label="Keys"
      className="flex flex-wrap gap-x-5 gap-y-2 text-sm text-muted-foreground max-sm:hidden pointer-coarse:hidden"
    >
      {LEGEND.map(([keys, what]) => (
        <div key={keys} className="flex items-center gap-1.5">
          <dt>
            <kbd className="rounded-md border bg-card px-1.5 py-0.5 font-sans text-xs font-semibold text-foreground">
              {keys}
            </kbd>
          </dt>
          <dd>{what}</dd>
        </div>
      ))}
    </dl>
  );
}
