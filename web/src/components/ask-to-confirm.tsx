import { QueryClientProvider } from '@tanstack/react-query';
import type { ComponentProps } from 'react';
import { createRoot } from 'react-dom/client';
import { MemoryRouter } from 'react-router-dom';
import { queryClient } from '@/api/query-client';
import { ConfirmDialog } from './confirm-dialog';

type Question = Omit<ComponentProps<typeof ConfirmDialog>, 'onConfirm' | 'onClose'>;

/**
 * Asks from outside any component. The dialog gets its own React root, because Sign Out is pressed
 * in menus that then close, and on the offline pages.
 */
export function askToConfirm(question: Question): Promise<boolean> {
  const root = createRoot(document.createElement('div'));
  // For Back to close the dialog, its router needs the key of the current history entry.
  const { key = 'default' } = (history.state ?? {}) as { key?: string };
  return new Promise((resolve) => {
    root.render(
      <QueryClientProvider client={queryClient}>
        <MemoryRouter initialEntries={[{ key }]}>
          <ConfirmDialog
            {...question}
            onConfirm={() => {
              resolve(true);
              return Promise.resolve();
            }}
            onClose={() => {
              resolve(false);
              root.unmount();
            }}
          />
        </MemoryRouter>
      </QueryClientProvider>,
    );
  });
}
