import { askToConfirm } from '@/components/ask-to-confirm';
import { titleOf, type Draft } from './drafts';

export function mayLoseDrafts(drafts: Draft[]): Promise<boolean> {
  const names = new Intl.ListFormat('en').format(drafts.map((draft) => `“${titleOf(draft)}”`));
  return askToConfirm({
    title: 'Sign out and lose your unsaved work?',
    description: `Your work on ${names} is not saved yet. You will find it in My Drills. Signing out removes it from this device.`,
    confirmLabel: 'Sign out anyway',
    destructive: true,
  });
}
