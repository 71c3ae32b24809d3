import { create } from 'content-disposition';
import { transliterate } from 'transliteration';

/** The Content-Disposition header that saves a response under this name. */
export function attachment(fileName: string): string {
  // No file system takes a slash in a name, and some clients would keep only what follows it.
  const name = fileName.replace(/[/\\\p{Cc}]/gu, '_');
  return create(name, { fallback: transliterate(name).replace(/[^ -~]|[/\\]/g, '_') });
}
