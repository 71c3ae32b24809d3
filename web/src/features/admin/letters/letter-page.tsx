import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ButtonLink } from '@/components/button-link';
import { Loaded } from '../shared/loaded';
import { letterQuery } from './letter-api';
import { LetterEditor } from './letter-editor';
import { LetterReport } from './letter-report';

export default function LetterPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <>
      <ButtonLink to="/admin/letters" variant="ghost" className="-mb-4 -ml-3 self-start">
        <ArrowLeft /> All Letters
      </ButtonLink>
      <Loaded query={useQuery(letterQuery(id))} what="the letter">
        {(letter) =>
          letter.status === 'draft' ? (
            <LetterEditor key={id} letter={letter} />
          ) : (
            <LetterReport key={id} letter={letter} />
          )
        }
      </Loaded>
    </>
  );
}
