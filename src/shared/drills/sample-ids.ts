/** The drills that every new site has, in the order in which it shows them. */
export const SAMPLE_IDS = ['passing-triangle', 'finishing-on-the-move', '1v1-defending'];
