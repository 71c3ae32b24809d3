// What holds for a route that is added later, shown with routes that the product does not have.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Body, Controller, Get, Post } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test } from '@nestjs/testing';
import supertest from 'supertest';
import { AppModule } from '../../src/app.module';
import { Audit } from '../../src/kernel/audit';
import { MINUTE } from '../../src/kernel/clock';
import { AppError } from '../../src/kernel/errors';
import { Admins } from '../../src/modules/identity';
import { Audited } from '../../src/platform/audit/audited';
import { loadConfig } from '../../src/platform/config/load-config';
import { Database } from '../../src/platform/database/database';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { Admin } from '../../src/platform/http/access';
import { configureHttp } from '../../src/platform/http/configure-http';
import { JsonLogger } from '../../src/platform/logging/logger';
import { Once } from '../../src/platform/writes/once';
import { OWNER } from '../support/site';
import { type Storage, storageWithSamples } from '../support/storage';

@Controller('api/later')
class LaterController {
  constructor(private readonly db: Database) {}

  @Get()
  declaresNoAccess() {
    return { reached: true };
  }

  @Post()
  @Admin()
  @Audited('Did something')
  audited() {
    return { done: true };
  }

  @Post('once')
  @Admin()
  @Once()
  @Audited('Wrote once')
  once(@Body() body) {
    return this.write(body);
  }

  @Post('over-network')
  @Admin()
  @Audited('Wrote once')
  @Once({ overNetwork: true })
  overNetwork(@Body() body) {
    return this.write(body);
  }

  private async write({ name }) {
    await this.db.query('insert into things values ($1)', [name]);
    await sleep(20);
    if (refusals.delete(name)) throw new AppError('bad_request', 'Not now.');
    return { made: randomUUID() };
  }
}

/** Names whose next write is refused, after it has written. */
const refusals = new Set<string>();
const audit = jest.fn(() => Promise.reject(new Error('The log is full')));

const logged: string[] = [];
let storage: Storage;
let database: Awaited<ReturnType<typeof startDatabaseServer>>;
let app: NestExpressApplication;
let admin: supertest.Agent;

beforeAll(async () => {
  storage = await storageWithSamples();
  const config = loadConfig(storage.env);
  database = storage.database ?? (await startDatabaseServer(config));
  const clock = { now: () => new Date() };
  const site = AppModule.register({ config, database, clock, terminal: { print: jest.fn() } });
  const module = await Test.createTestingModule({ imports: [site], controllers: [LaterController] })
    .overrideProvider(Audit)
    .useValue({ record: audit })
    .setLogger(new JsonLogger('error', { write: (line) => logged.push(line) }))
    .compile();
  app = module.createNestApplication({ bodyParser: false });
  const pass = (_request, _response, next) => next();
  configureHttp(app, { keptPages: pass, search: pass });
  await app.listen(0, '127.0.0.1');

  await app.get(Database).query('create table things (name text)');
  await app.get(Admins).create(OWNER);
  admin = supertest.agent(app.getHttpServer());
  await admin.post('/api/auth/sign-in').send(OWNER).expect(200);
}, 120_000);

afterAll(async () => {
  await app?.get(Database).query('drop table if exists things');
  await app?.close();
  await database?.stop();
  await storage?.remove();
});

it('closes a route that declares no access, even to an admin', async () => {
  await supertest(app.getHttpServer()).get('/api/later').expect(401);
  await admin.get('/api/later').expect(403);
});

it('reports an action as done, and logs the fault, when it cannot be audited', async () => {
  await admin.post('/api/later').expect(201, { done: true });
  expect(logged.join()).toMatch(/Did something.*The log is full/);
});

const write = (route: string, id: string, name = id, client = admin) =>
  client.post(`/api/later/${route}`).set('Idempotency-Key', id).send({ name });
const written = async (name: string) =>
  (await app.get(Database).query('select from things where name = $1', [name])).length;

describe.each(['once', 'over-network'])('a write with an id, to the route "%s"', (route) => {
  it('takes effect and is audited once, sent at the same time or later', async () => {
    const id = randomUUID();
    audit.mockClear();
    const answers = await Promise.all([1, 2, 3, 4].map(() => write(route, id).expect(201)));
    answers.push(await write(route, id).expect(201));
    expect(new Set(answers.map(({ body }) => body.made)).size).toBe(1);
    expect(await written(id)).toBe(1);
    expect(audit).toHaveBeenCalledTimes(1);
  });

  it('can be sent again after a refusal', async () => {
    const id = randomUUID();
    refusals.add(id);
    await write(route, id).expect(400);
    await write(route, id).expect(201);
  });

  it('is refused when the id was used for something else', async () => {
    const id = randomUUID();
    await write(route, id).expect(201);
    expect((await write(route, id, 'other').expect(422)).body.code).toBe('write_id_reused');
    expect(await written('other')).toBe(0);
  });
});

it('keeps neither the write nor its receipt when the route fails half-way', async () => {
  const id = randomUUID();
  refusals.add(id);
  await write('once', id).expect(400);
  expect(await written(id)).toBe(0);
});

it('runs a write again whose first attempt a crash cut off', async () => {
  const id = randomUUID();
  await write('over-network', id).expect(201);
  await app
    .get(Database)
    .query('update write_receipts set is_done = false, written_at = $2 where id = $1', [
      id,
      new Date(Date.now() - 3 * MINUTE),
    ]);
  await write('over-network', id).expect(201);
  expect(await written(id)).toBe(2);
});

it("keeps two people's ids apart, and repeats a write that has none", async () => {
  const other = { ...OWNER, email: 'other@example.com' };
  await app.get(Admins).create(other);
  const client = supertest.agent(app.getHttpServer());
  await client.post('/api/auth/sign-in').send(other).expect(200);
  const id = randomUUID();
  await write('once', id).expect(201);
  await write('once', id, id, client).expect(201);
  await admin.post('/api/later/once').send({ name: id }).expect(201);
  expect(await written(id)).toBe(3);
});

it('says what an id must look like', async () => {
  expect((await write('once', 'short').expect(400)).body.detail).toContain('8 to 100');
});
