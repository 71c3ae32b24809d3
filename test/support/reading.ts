import type { TestSite } from './site';

/** The body of a GET that has to succeed. */
export async function get({ client }, path: string, query = {}) {
  return (await client.get(path).query(query).expect(200)).body;
}

/** The pattern of every GET route that the server has. */
export function getRoutes(site: TestSite): string[] {
  const { router } = site.app.getHttpAdapter().getInstance();
  return router.stack.flatMap(({ route }) => (route?.methods.get ? route.path : []));
}

/** Every GET route, with each of the ids for its parameters. */
export function routesWith(site: TestSite, ids: string[]) {
  const fill = (route: string) => ids.map((id) => route.replace(/:\w+|\{\*\w+\}/g, id));
  return [...new Set(getRoutes(site).flatMap(fill))];
}

/** An answer's headers and body, as one text to search. A fault of the server's fails the test. */
export function allSentIn(where: string, { status, headers, body }) {
  expect([where, status < 500]).toEqual([where, true]);
  return JSON.stringify(headers) + (Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body));
}
