import { Eye, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { Badge } from '@/components/ui/badge';
import { ReadOnlyPlan } from './read-only-plan';

interface SharedPlanProps {
  plan: Schemas['SharedPlan'];
  token: string;
}

export function SharedPlan({ plan, token }: SharedPlanProps): ReactNode {
  return (
    <>
      <Badge variant="secondary">
        <Eye /> Shared with you
      </Badge>
      <ReadOnlyPlan
        plan={plan}
        actions={
          <ButtonLink to={`/field/shared#${token}`} size="lg">
            <Play className="fill-current" /> Start practice
          </ButtonLink>
        }
      >
        <ButtonLink to="/plan" variant="link" className="self-center">
          Plan a practice of your own
        </ButtonLink>
      </ReadOnlyPlan>
    </>
  );
}
