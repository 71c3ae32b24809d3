import type { ReactNode } from 'react';
import { Tooltip, TooltipContent, TooltipTrigger } from './ui/tooltip';

export default function HintBubble({
  text,
  onClose,
}: {
  text: string;
  onClose: () => void;
}): ReactNode {
  return (
    <Tooltip open onOpenChange={onClose}>
      <TooltipTrigger asChild>
        <span className="pointer-events-none absolute inset-0" />
      </TooltipTrigger>
      {/* With no gap, the pointer can move onto the tooltip without closing it. */}
      <TooltipContent sideOffset={0}>{text}</TooltipContent>
    </Tooltip>
  );
}
