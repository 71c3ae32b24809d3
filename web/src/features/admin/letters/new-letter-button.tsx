import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api, unwrap } from '@/api/client';
import { Button, type ButtonProps } from '@/components/ui/button';
import { reportFailure } from '../report-failure';
import { draftOf, type Draft } from './letter-api';

const BLANK: Draft = {
  subject: '',
  body: '',
  drillIds: [],
  segment: 'all',
  ageMin: null,
  ageMax: null,
};

export function NewLetterButton({
  copyOf = BLANK,
  ...props
}: ButtonProps & { copyOf?: Draft }): ReactNode {
  const navigate = useNavigate();
  const create = useMutation({
    mutationFn: () => unwrap(api.POST('/api/admin/letters', { body: draftOf(copyOf) })),
    onSuccess: ({ id }) => navigate(`/admin/letters/${id}`),
    onError: (error) => reportFailure('Could not start a letter', error),
  });
  return <Button busy={create.isPending} onClick={() => create.mutate()} {...props} />;
}
