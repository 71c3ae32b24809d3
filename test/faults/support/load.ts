// Visitors who keep using the site whatever happens, and a ledger of what it acknowledged to them.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { OWNER, PASSWORD } from '../../support/site';
import { tokenIn } from '../../support/smtp';
import { eventually } from '../../support/waiting';
import type { World } from './world';

const CLIP = readFileSync('samples/drills/finishing-on-the-move/video.mp4');
const PAUSE = 400;

export const newVideo = (bytes = 16) => Buffer.concat([CLIP, randomBytes(bytes)]);

interface Member {
  id: string;
  email: string;
  token: string;
}

class Ledger {
  readonly signUps: string[] = [];
  readonly payers: Member[] = [];
  /** Each drill, with the least version that it must have and the title of that version. */
  readonly drills = new Map<string, { version: number; title: string }>();
  readonly favorites: string[] = [];
  readonly plans = new Map<string, string>();
  readonly uploads = new Map<string, Buffer>();
  downloads = 0;
}

export class Load {
  readonly ledger = new Ledger();
  admin: string;
  /** Has Pro as a gift. */
  coach: Member;
  private readonly unverified: string[] = [];
  private readonly shoppers: Member[] = [];
  private readonly unfavored: string[] = [];
  private count = 0;
  private running: Promise<void>[] = [];
  private isOn = false;

  constructor(private readonly world: World) {}

  async prepare() {
    const { client } = this.world;
    this.admin = (await client.must('POST', '/api/auth/sign-in', { json: OWNER })).accessToken;
    this.coach = await this.newMember();
    await client.must('PUT', `/api/admin/users/${this.coach.id}/gift`, {
      token: this.admin,
      json: {},
    });
    const video = newVideo();
    const { key } = await client.must('POST', '/api/admin/uploads?kind=video', this.formOf(video));
    const json = { id: 'edited', title: 'Edited', video: key };
    await client.must('POST', '/api/admin/drills', { token: this.admin, json });
    this.shoppers.push(await this.newMember());
  }

  /** What each visitor does, over and over. The name is the kind of the answers it gets. */
  readonly visitors: Record<string, (kind: string) => Promise<unknown>> = {
    health: (kind) => this.world.client.try(kind, 'GET', '/api/health'),
    library: (kind) => this.world.client.try(kind, 'GET', '/api/drills'),
    'sign-up': async (kind) => {
      const json = { email: `m${this.count++}@example.com`, password: PASSWORD, fullName: 'M' };
      if (!(await this.world.client.try(kind, 'POST', '/api/auth/sign-up', { json }))) return;
      this.ledger.signUps.push(json.email);
      this.unverified.push(json.email);
      await sleep(PAUSE);
    },
    'drill edit': async (kind) => {
      const [id, token] = [`drill-${this.count++}`, this.admin];
      for (const [method, path, json] of [
        ['POST', '/api/admin/drills', { id, title: id, published: true }],
        ['PUT', `/api/admin/drills/${id}`, { id, title: `${id} edited` }],
      ] as const) {
        const saved = await this.world.client.try(kind, method, path, { token, json });
        if (!saved) return;
        this.ledger.drills.set(id, { version: saved.body.version, title: json.title });
      }
      this.unfavored.push(id);
    },
    favorite: async (kind) => {
      const id = this.unfavored.pop() ?? 'passing-triangle';
      if (await this.asCoach(kind, 'PUT', `/api/favorites/${id}`)) this.ledger.favorites.push(id);
    },
    plan: async (kind) => {
      const title = `Talk ${this.count++}`;
      const plan = { age: 9, players: 8, blocks: [{ title, minutes: 5 }] };
      const saved = await this.asCoach(kind, 'POST', '/api/plans', plan);
      if (saved) this.ledger.plans.set(saved.body.id, title);
      await sleep(PAUSE);
    },
    upload: async (kind) => {
      const [video, path] = [newVideo(), '/api/admin/uploads?kind=video'];
      const stored = await this.world.client.try(kind, 'POST', path, this.formOf(video));
      if (stored) this.ledger.uploads.set(stored.body.key, video);
      await sleep(PAUSE);
    },
    download: async (kind) => {
      const link = await this.asCoach(kind, 'POST', '/api/drills/passing-triangle/download');
      if (!link) return;
      this.ledger.downloads += 1;
      await this.world.client.try(kind, 'GET', link.body.url);
    },
    checkout: async (kind) => {
      const { client } = this.world;
      const newcomer = this.shoppers.length < 3 && (await this.verifyNext());
      if (newcomer) this.shoppers.push(newcomer);
      const shopper = this.shoppers.shift()!;
      const { token } = shopper;
      const opened = await client.try(kind, 'POST', '/api/membership/checkout', { token });
      // The last one only looks, so that checkouts go on while no mail brings new members.
      if (opened && this.shoppers.length > 0) await this.pay(shopper, opened.body.url);
      else this.shoppers.push(shopper);
      await sleep(2 * PAUSE);
    },
  };

  start() {
    this.isOn = true;
    this.running = Object.entries(this.visitors).map(async ([kind, visit]) => {
      while (this.isOn) {
        await visit(kind);
        await sleep(PAUSE * (0.5 + Math.random()));
      }
    });
  }

  async stop() {
    this.isOn = false;
    await Promise.all(this.running.splice(0));
  }

  /** Opens a checkout now, and resolves to a way to pay it later. */
  async openCheckout() {
    const member = await this.newMember();
    const { token } = member;
    const { url } = await this.world.client.must('POST', '/api/membership/checkout', { token });
    return () => this.pay(member, url);
  }

  private async pay(member: Member, url: string) {
    await this.world.stripe.pay(url.split('/').at(-1)!);
    this.ledger.payers.push(member);
  }

  private async newMember(): Promise<Member> {
    const { client, smtp } = this.world;
    const json = { email: `m${this.count++}@example.com`, password: PASSWORD, fullName: 'M' };
    await client.must('POST', '/api/auth/sign-up', { json });
    const token = tokenIn(await eventually('a mail', () => smtp.to(json.email)[0]));
    const { user, accessToken } = await client.must('POST', '/api/auth/verify-email', {
      json: { token },
    });
    return { ...user, token: accessToken };
  }

  private async verifyNext(): Promise<Member | null> {
    const { client, smtp } = this.world;
    const index = this.unverified.findIndex((email) => smtp.to(email).length > 0);
    if (index < 0) return null;
    const json = { token: tokenIn(smtp.to(this.unverified.splice(index, 1)[0]).at(-1)!) };
    const verified = await client.try('verify', 'POST', '/api/auth/verify-email', { json });
    return verified && { ...verified.body.user, token: verified.body.accessToken };
  }

  private asCoach(kind: string, method: string, path: string, json?: object) {
    return this.world.client.try(kind, method, path, { token: this.coach.token, json });
  }

  private formOf(video: Buffer) {
    const body = new FormData();
    body.set('file', new Blob([video]), 'clip.mp4');
    return { token: this.admin, body };
  }
}
