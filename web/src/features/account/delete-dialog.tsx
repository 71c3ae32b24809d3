import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import { api, ApiError, errorMessage, hasCode, type Schemas, unwrap } from '@/api/client';
import { useMembership } from '@/api/membership';
import { PasswordField } from '@/components/credential-fields';
import { Form, Submit } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { canBeHandedOver, fieldOf, NOBODY, TeamFates } from './team-fates';

interface DeleteDialogProps {
  onDeleted: () => Promise<void>;
  onClose: () => void;
}

export function DeleteDialog({ onDeleted, onClose }: DeleteDialogProps): ReactNode {
  // Never from the cache: an assistant who has just joined must be offered too.
  const teams = useQuery({
    queryKey: ['account', 'teams'],
    queryFn: () => unwrap(api.GET('/api/teams')),
    select: ({ items }) => items.filter(({ role }) => role === 'head-coach'),
    gcTime: 0,
  });
  return (
    <FormDialog
      title="Delete your account?"
      description="Your profile, practice plans, favorites and collections are erased, and links to your plans stop working. This cannot be undone."
      onClose={onClose}
    >
      {teams.data ? (
        <DeleteForm
          teams={teams.data}
          onStale={() => void teams.refetch()}
          onDeleted={onDeleted}
          onClose={onClose}
        />
      ) : teams.isError ? (
        <LoadError what="your teams" query={teams} />
      ) : (
        <Skeleton className="h-44" />
      )}
    </FormDialog>
  );
}

/**
 * After a lost answer or a 401, the deletion may have succeeded, so the message can't say that it
 * failed.
 */
function outcomeOf(error: unknown): string {
  return error instanceof ApiError && !hasCode(error, 'unavailable', 'unauthenticated')
    ? 'Your account was not deleted.'
    : 'Your account may still be there. If you can sign in, it was not deleted.';
}

interface DeleteFormProps extends DeleteDialogProps {
  /** Those of which the member is head coach. */
  teams: Schemas['Team'][];
  onStale: () => void;
}

function DeleteForm({ teams, onStale, onDeleted, onClose }: DeleteFormProps): ReactNode {
  const form = useForm<Record<string, string>>();
  const { source } = useMembership() ?? {};

  async function submit({ password = '', ...chosen }: Record<string, string>): Promise<void> {
    const handOvers = teams.filter(canBeHandedOver).flatMap(({ id }) => {
      const userId = chosen[fieldOf(id)];
      return userId && userId !== NOBODY ? { teamId: id, userId } : [];
    });
    try {
      await unwrap(api.POST('/api/account/delete', { body: { password, handOvers } }));
    } catch (error) {
      if (hasCode(error, 'wrong_password')) throw error;
      const [fault] = (error instanceof ApiError && error.problem.errors) || [];
      const refused = handOvers.find((_, at) => fault?.field.startsWith(`handOvers.${at}.`));
      const team = teams.find(({ id }) => id === refused?.teamId);
      if (team) onStale();
      const why = team ? `${team.name}: ${fault?.message}` : errorMessage(error);
      throw new Error(`${outcomeOf(error)} ${why}`, { cause: error });
    }
    await onDeleted();
  }

  return (
    <>
      {source === 'import' && (
        <Notice tone="warning">The Pro time you have paid for and not yet used is lost.</Notice>
      )}
      {source === 'subscription' && (
        <Notice tone="warning">
          Your subscription is canceled at once, and the Pro time you have left is lost.
        </Notice>
      )}
      <Form form={form} onSubmit={submit} fieldByCode={{ wrong_password: 'password' }}>
        <TeamFates teams={teams} />
        <PasswordField autoFocus={teams.length === 0} />
        <Submit variant="destructive" busyLabel="Deleting...">
          Delete Account
        </Submit>
        <Button variant="outline" className="-mt-2" onClick={onClose}>
          Keep My Account
        </Button>
      </Form>
    </>
  );
}
