/** The sign-in or sign-up page, which returns to `redirect` afterwards. */
export function authPath(redirect: string, mode?: 'signup'): string {
  const query = new URLSearchParams({
    ...(mode && { mode }),
    ...(redirect !== '/' && { redirect }),
  }).toString();
  return query ? `/auth?${query}` : '/auth';
}
