import { api, hasCode, unwrap, type Schemas } from '@/api/client';

export type Drill = Schemas['Drill'];
export type DrillInput = Schemas['DrillInput'];

export function fetchDrill(id: string): Promise<Drill> {
  return unwrap(api.GET('/api/drills/{id}', { params: { path: { id } } }));
}

export function createDrill(body: DrillInput): Promise<Drill> {
  return unwrap(api.POST('/api/admin/drills', { body }));
}

/** Refused with `edit_conflict` when the drill is no longer at this version. */
export function updateDrill(
  { id, version }: Pick<Drill, 'id' | 'version'>,
  input: DrillInput,
): Promise<Drill> {
  return unwrap(
    api.PUT('/api/admin/drills/{id}', { params: { path: { id } }, body: { ...input, version } }),
  );
}

export async function deleteDrill(id: string): Promise<void> {
  try {
    await unwrap(api.DELETE('/api/admin/drills/{id}', { params: { path: { id } } }));
  } catch (error) {
    // Someone else deleted it first, which is the result that was asked for.
    if (!hasCode(error, 'not_found')) throw error;
  }
}

export function checkTitle(title: string, excludeId?: string): Promise<Schemas['DuplicateCheck']> {
  return unwrap(api.GET('/api/admin/similar-titles', { params: { query: { title, excludeId } } }));
}

export async function fetchTags(): Promise<string[]> {
  return (await unwrap(api.GET('/api/admin/tags'))).tags;
}

export function fetchUpload(key: string): Promise<Schemas['Upload']> {
  return unwrap(api.GET('/api/admin/uploads', { params: { query: { key } } }));
}
