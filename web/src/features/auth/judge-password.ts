// Loaded only by `import()`: the list of common passwords is large.
import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

export interface Verdict {
  /** From 0, guessed at once, to 4. */
  score: number;
  isCommon: boolean;
}

const OBVIOUS_HERE = ['drillbook', 'drills', 'coach', 'soccer', 'football', 'practice'];

// The limits keep a long password from holding up a phone's typing.
const zxcvbn = new ZxcvbnFactory({
  dictionary,
  graphs: adjacencyGraphs,
  maxLength: 40,
  l33tMaxSubstitutions: 16,
});

/** `known` is what a guesser would try first, such as the member's name and address. */
export function judgePassword(password: string, known: string[]): Verdict {
  const words = known.flatMap((text) => [text, ...text.split(/[^\p{L}\p{N}]+/u)]).filter(Boolean);
  const { score, sequence } = zxcvbn.check(password, [...words, ...OBVIOUS_HERE]);
  const [only] = sequence.length === 1 ? sequence : [];
  // The first catches "P@ssw0rd". The second catches "soccer", which is matched as an obvious word.
  const isCommon =
    only?.dictionaryName === 'passwords-common' ||
    dictionary['passwords-common'].includes(password.toLowerCase());
  return { score, isCommon };
}
