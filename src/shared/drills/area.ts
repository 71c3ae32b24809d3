/** In metres. */
export interface Area {
  length: number;
  width: number;
}

/** The area for some ages or sizes of group. A limit that is left out is no limit. */
export interface AreaSize extends Area {
  ageMin?: number;
  ageMax?: number;
  playersMin?: number;
  playersMax?: number;
}

export interface DrillAreas {
  /** What the coach marks out for one group, unless one of `areaSizes` applies. */
  area: Area | null;
  areaSizes?: AreaSize[];
}

/** The area for one group: the first of the drill's sizes that applies, or else its usual one. */
export function areaFor(drill: DrillAreas, age: number, groupSize: number): Area | null {
  const size = drill.areaSizes?.find(
    (it) =>
      (it.ageMin ?? age) <= age &&
      age <= (it.ageMax ?? age) &&
      (it.playersMin ?? groupSize) <= groupSize &&
      groupSize <= (it.playersMax ?? groupSize),
  );
  return size ? { length: size.length, width: size.width } : drill.area;
}

/** An area as a setup names it. */
export function areaInWords({ length, width }: Area): string {
  return `${length} m by ${width} m`;
}

/** A setup that names the drill's usual area, with `area` in its place. Any other is left as it is. */
export function setupFor(drill: { setup: string; area: Area | null }, area: Area | null): string {
  if (!drill.area || !area) return drill.setup;
  const usual = areaInWords(drill.area).replaceAll('.', '\\.');
  return drill.setup.replace(new RegExp(`(?<![\\d.])${usual}\\b`), areaInWords(area));
}
