import type { ReactNode } from 'react';
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from './ui/dialog';

interface FormDialogProps {
  title: string;
  description: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function FormDialog({ title, description, onClose, children }: FormDialogProps): ReactNode {
  return (
    <Dialog open onOpenChange={onClose}>
      {/* A stray tap beside the dialog must not lose what was typed. */}
      <DialogContent onInteractOutside={(event) => event.preventDefault()}>
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{description}</DialogDescription>
        </DialogHeader>
        {children}
      </DialogContent>
    </Dialog>
  );
}
