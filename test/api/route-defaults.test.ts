// What holds for a route that is added later, shown with routes that the product does not have.
import { Controller, Get, Post } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test } from '@nestjs/testing';
import supertest from 'supertest';
import { AppModule } from '../../src/app.module';
import { Audit } from '../../src/kernel/audit';
import { Admins } from '../../src/modules/identity';
import { Audited } from '../../src/platform/audit/audited';
import { loadConfig } from '../../src/platform/config/load-config';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { Admin } from '../../src/platform/http/access';
import { configureHttp } from '../../src/platform/http/configure-http';
import { JsonLogger } from '../../src/platform/logging/logger';
import { OWNER } from '../support/site';
import { emptyStorage } from '../support/storage';

@Controller('api/later')
class LaterController {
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
}

const logged: string[] = [];
let storage: Awaited<ReturnType<typeof emptyStorage>>;
let database: Awaited<ReturnType<typeof startDatabaseServer>>;
let app: NestExpressApplication;
let admin: supertest.Agent;

beforeAll(async () => {
  storage = await emptyStorage();
  const config = loadConfig(storage.env);
  database = await startDatabaseServer(config);
  const clock = { now: () => new Date() };
  const site = AppModule.register({ config, database, clock, terminal: { print: jest.fn() } });
  const module = await Test.createTestingModule({ imports: [site], controllers: [LaterController] })
    .overrideProvider(Audit)
    .useValue({ record: () => Promise.reject(new Error('The log is full')) })
    .setLogger(new JsonLogger('error', { write: (line) => logged.push(line) }))
    .compile();
  app = module.createNestApplication({ bodyParser: false });
  configureHttp(app);
  await app.listen(0, '127.0.0.1');

  await app.get(Admins).create(OWNER);
  admin = supertest.agent(app.getHttpServer());
  await admin.post('/api/auth/sign-in').send(OWNER).expect(200);
}, 120_000);

afterAll(async () => {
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
