/** What a module keeps about a member. The account module gathers these for export and deletion. */
export interface PersonalData {
  /** What becomes of each table's rows when their member is deleted. Foreign keys carry it out. */
  readonly tables: Readonly<Record<string, 'deleted' | 'anonymised'>>;

  /** Sections of the member's export, by name, with no secret. A list that can be large is an `AsyncIterable`. */
  exportFor(userId: string): Promise<Record<string, unknown>>;
}
