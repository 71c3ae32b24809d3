export const MY_DRILLS_PATH = '/my/drills';
export const NEW_DRILL_PATH = `${MY_DRILLS_PATH}/new`;

/** A save adds this parameter, with the drill's id, to the `back` address of a new drill or copy. */
export const SAVED_DRILL_PARAM = 'savedDrill';

function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

/** The form of a saved drill. Save and Cancel lead to `back`, or else to the drill's page. */
export function editDrillPath(id: string, back?: string): string {
  return withQuery(`${MY_DRILLS_PATH}/${id}/edit`, { back });
}

/** The form, filled from another drill. The copy is made only on Save, which takes Pro. */
export function copyDrillPath(copyOf: string, back?: string): string {
  return withQuery(NEW_DRILL_PATH, { copyOf, back });
}
