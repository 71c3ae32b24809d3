import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/button';

export function ExportLink({ path, children, ...look }: ButtonProps & { path: string }): ReactNode {
  return (
    <Button asChild variant="outline" {...look}>
      <a href={path} download>
        <Download /> {children}
      </a>
    </Button>
  );
}
