import type { UploadKind } from '../../../shared/input/limits';
import { UPLOAD_LABELS } from '../../../shared/input/limits';
import { plain } from '../tables';
import { comparable, fileNameOf, kindOfFile, segmentsOf, stemOf, storedNameOf } from './file-names';
import { namedSource, type NotedDrill } from './file-notes';

export interface FileMatch {
  name: string;
  kind: UploadKind | null;
  /** Several only if all of them name this very file. */
  drills: NotedDrill[];
  /** Why there is none. */
  reason: string | null;
}

export const NO_MATCH = 'No drill names this file, and none has this slug or title.';

interface Clue {
  ofFile: (name: string) => string;
  ofDrill: (drill: NotedDrill, namedFile: string, source: string) => string;
  /** Whether the clue comes from a spreadsheet cell. Only then may several drills share a file. */
  isNamed?: boolean;
}

const stem = (name: string): string => comparable(stemOf(name));
// Ignores punctuation, because a file name can't contain a title's colon or slash.
const loosely = (name: string): string => plain(stemOf(name));

/** The surest first. */
const CLUES: Clue[] = [
  { isNamed: true, ofFile: comparable, ofDrill: (_, named) => comparable(named) },
  { isNamed: true, ofFile: comparable, ofDrill: (_, __, source) => storedNameOf(source) },
  // The hosted version put the time of the upload before the file's own name.
  { isNamed: true, ofFile: stem, ofDrill: (_, named) => stem(named.replace(/^\d{10,13}[-_]/, '')) },
  { ofFile: stem, ofDrill: ({ id }) => id },
  { ofFile: stem, ofDrill: ({ title }) => comparable(title) },
  { isNamed: true, ofFile: loosely, ofDrill: (_, named) => loosely(named) },
  { ofFile: loosely, ofDrill: ({ title }) => plain(title) },
  { ofFile: loosely, ofDrill: ({ id }) => plain(id) },
];

type Ranked = FileMatch & { rank: number };

function addTo<T>(groups: Map<string, T[]>, key: string, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

function listed(names: string[]): string {
  const shown = names.slice(0, 3).map((name) => `"${name}"`);
  return shown.join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');
}

/** Finds the drills that files belong to, from the files' names. */
export class FileMatcher {
  private readonly indexes = new Map<string, Map<string, NotedDrill[]>>();

  constructor(private readonly drills: NotedDrill[]) {}

  /** If several files match one field, the surest gets it. If they are equally sure, none does. */
  match(names: string[]): FileMatch[] {
    const matches = names.map((name) => this.matchOne(name));
    const claims = new Map<string, Ranked[]>();
    for (const match of matches)
      for (const { id } of match.drills) addTo(claims, `${match.kind}/${id}`, match);
    for (const group of claims.values()) group.sort((a, b) => a.rank - b.rank);

    return matches.map((match) => {
      const { name, kind, drills, reason, rank } = match;
      const rivalFor = ({ id }: NotedDrill): Ranked | undefined =>
        claims.get(`${kind}/${id}`)?.find((other) => other !== match && other.rank <= rank);
      const won = drills.filter((drill) => !rivalFor(drill));
      const [lost] = drills;
      const rival = lost && won.length === 0 ? rivalFor(lost) : undefined;
      if (!kind || !rival) return { name, kind, drills: won, reason };
      const what = `the ${UPLOAD_LABELS[kind]} of "${lost?.title}"`;
      return {
        name,
        kind,
        drills: [],
        reason:
          rival.rank < rank
            ? `"${rival.name}" is a better match for ${what}.`
            : `"${rival.name}" could be ${what} too. Supply only one of them.`,
      };
    });
  }

  private matchOne(name: string): Ranked {
    const kind = kindOfFile(name);
    const none = (reason: string): Ranked => ({ name, kind, drills: [], reason, rank: Infinity });
    if (!kind)
      return none(
        'Only PDFs, images (JPEG, PNG, HEIC, WebP, GIF, AVIF, SVG) and videos (MP4, MOV, WebM, 3GP, MKV, AVI, MTS) can be attached.',
      );

    for (const [rank, clue] of CLUES.entries()) {
      const found = this.index(kind, rank, clue).get(clue.ofFile(fileNameOf(name)));
      if (!found) continue;
      const drills = clue.isNamed ? inSameFolder(found, kind, name) : found;
      const isClear = clue.isNamed
        ? new Set(drills.map((drill) => pathOf(namedSource(drill, kind) ?? ''))).size === 1
        : drills.length === 1;
      if (isClear) return { name, kind, drills, reason: null, rank };
      return none(
        `It could belong to ${listed(drills.map(({ id }) => id))}. Name the file after its drill's slug.`,
      );
    }
    return none(NO_MATCH);
  }

  private index(kind: UploadKind, rank: number, clue: Clue): Map<string, NotedDrill[]> {
    let index = this.indexes.get(`${kind}/${rank}`);
    if (index) return index;
    this.indexes.set(`${kind}/${rank}`, (index = new Map<string, NotedDrill[]>()));
    for (const drill of this.drills) {
      const source = clue.isNamed ? namedSource(drill, kind) : null;
      const key = clue.ofDrill(drill, source ? fileNameOf(source) : '', source ?? '');
      if (key) addTo(index, key, drill);
    }
    return index;
  }
}

function pathOf(source: string): string {
  return comparable(`/${segmentsOf(source).join('/')}`);
}

/** Tells "u8/rondo.pdf" from "u10/rondo.pdf", where the file's folder is known. */
function inSameFolder(drills: NotedDrill[], kind: UploadKind, name: string): NotedDrill[] {
  const tail = (source: string): string => comparable(segmentsOf(source).slice(-2).join('/'));
  if (segmentsOf(name).length < 2) return drills;
  const near = drills.filter((drill) => tail(namedSource(drill, kind) ?? '') === tail(name));
  return near.length > 0 ? near : drills;
}
