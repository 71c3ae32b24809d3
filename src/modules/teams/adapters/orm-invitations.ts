import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { Invitation, type InvitationStore } from '../domain/invitation';

@Injectable()
export class OrmInvitations implements InvitationStore {
  constructor(private readonly db: Database) {}

  async byTokenHash(hash: string): Promise<Invitation | null> {
    const [found] = await this.db.query<{ id: string }>(
      'select id from team_invitations where token_hashes ? $1',
      [hash],
    );
    return found ? this.db.em.findOne(Invitation, found, { refresh: true }) : null;
  }

  unaccepted(teamId: string): Promise<Invitation[]> {
    return this.db.em.find(
      Invitation,
      { teamId, acceptedBy: null },
      { refresh: true, orderBy: { createdAt: 'asc' } },
    );
  }

  save(invitation: Invitation): Promise<void> {
    return this.db.em.persist(invitation).flush();
  }

  delete(invitations: Invitation[]): Promise<void> {
    return this.db.em.remove(invitations).flush();
  }
}
