import { useCallback, useState, type ReactNode } from 'react';
import {
  AlertDialog,
  AlertDialogAction,
  AlertDialogCancel,
  AlertDialogContent,
  AlertDialogDescription,
  AlertDialogFooter,
  AlertDialogHeader,
  AlertDialogTitle,
} from '@/components/ui/alert-dialog';
import type { ButtonProps } from '@/components/ui/button';

export interface Question<Answer extends string> {
  title: string;
  description: string;
  choices: { answer: Answer; label: string; variant?: ButtonProps['variant'] }[];
}

/** Resolves to null when the reader chooses to keep editing. */
export type Ask = <Answer extends string>(question: Question<Answer>) => Promise<Answer | null>;

/** Lets a flow wait for an answer. Render the second value. */
export function useChoiceDialog(): [Ask, ReactNode] {
  const [dialog, setDialog] = useState<ReactNode>(null);

  const ask: Ask = useCallback(
    ({ title, description, choices }) =>
      new Promise((resolve) => {
        // A choice resolves before the dialog closes, so this null only counts when there was none.
        const close = (): void => {
          setDialog(null);
          resolve(null);
        };
        setDialog(
          <AlertDialog open onOpenChange={close}>
            <AlertDialogContent className={choices.length > 1 ? 'max-w-xl' : undefined}>
              <AlertDialogHeader className="pr-0">
                <AlertDialogTitle>{title}</AlertDialogTitle>
                <AlertDialogDescription className="wrap-anywhere">
                  {description}
                </AlertDialogDescription>
              </AlertDialogHeader>
              <AlertDialogFooter>
                <AlertDialogCancel>Keep editing</AlertDialogCancel>
                {choices.map(({ answer, label, variant }) => (
                  <AlertDialogAction key={answer} variant={variant} onClick={() => resolve(answer)}>
                    {label}
                  </AlertDialogAction>
                ))}
              </AlertDialogFooter>
            </AlertDialogContent>
          </AlertDialog>,
        );
      }),
    [],
  );

  return [ask, dialog];
}
