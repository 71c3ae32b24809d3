import type { ReactNode } from 'react';
import { Heart } from 'lucide-react';
import type { Drill } from '@/api/drills';
import { Button } from '@/components/ui/button';
import { useFavorite } from './use-favorites';

export function HeartButton({ drill, className }: { drill: Drill; className?: string }): ReactNode {
  const { saved, toggle } = useFavorite(drill.id);
  return (
    <Button
      variant="outline"
      size="icon"
      aria-label={`Save ${drill.title}`}
      aria-pressed={saved}
      className={className}
      onClick={toggle}
    >
      <Heart className={saved ? 'fill-destructive text-destructive' : undefined} />
    </Button>
  );
}
