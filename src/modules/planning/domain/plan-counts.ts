/** All that an admin may know of members' plans. */
export interface PlanCount {
  plans: number;
  members: number;
}

export interface PlansUsing {
  total: number;
  items: { id: string; title: string; date: string | null }[];
}

export abstract class PlanCounts {
  abstract holdingAnyOf(drillUids: number[]): Promise<PlanCount>;
  /** The member's plans and practices with this drill, latest date first. */
  abstract holding(drillUid: number, userId: string, limit: number): Promise<PlansUsing['items']>;
}
