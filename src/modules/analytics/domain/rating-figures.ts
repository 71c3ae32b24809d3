/** How often coaches said each thing about one drill. Nothing in it tells who, or which team. */
export interface DrillRatings {
  id: string;
  title: string;
  total: number;
  worked: number;
  tooEasy: number;
  tooHard: number;
  neverAgain: number;
}

export const RATING_ORDERS = ['total', 'worked', 'tooEasy', 'tooHard', 'neverAgain'] as const;
export type RatingOrder = (typeof RATING_ORDERS)[number];

export interface RatingsPage {
  items: DrillRatings[];
  /** How many drills have a rating. */
  total: number;
}

export abstract class RatingFigures {
  /** The highest count first. */
  abstract page(sort: RatingOrder, limit: number, offset: number): Promise<RatingsPage>;
}
