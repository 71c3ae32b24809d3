// The run that CI makes: each part fails once. It leaves to the long run the faults that take long
// to show, such as a service that hangs, and the deadlines that only an idle machine can keep.
import { letterThroughCrash } from './support/letter-scenario';
import { useLoadedSite } from './support/scenario';
import { expectNoOrphans, killDuringUploads, sigterm } from './support/shared-scenarios';

const site = useLoadedSite('PostgreSQL and S3');
const { world, survive } = site;
const { links } = world;
const letter = letterThroughCrash(site);

it('starts again after kill -9 in the middle of a letter', letter.crashHalfway);

it('comes back whole from kill -9, in the middle of two uploads', () => killDuringUploads(site));

it('works on while mail, Stripe and the bucket all refuse, except for what needs them', () => {
  const services = [links.smtp, links.stripe, links.s3];
  return survive({
    begin: () => services.forEach((link) => link.refuse()),
    end: () => Promise.all(services.map((link) => link.mend())),
    breaks: ['checkout', 'upload', 'download'],
  });
});

it('answers 503 when PostgreSQL crashes, and recovers with it', () =>
  survive({
    begin: () => world.postgres.stop('by a crash').then(() => links.database.refuse()),
    end: () => Promise.all([links.database.mend(), world.postgres.start()]),
    breaks: 'the database',
  }));

it('has by now sent every mail it owes, and made every payer Pro', site.expectDebtsPaid);

it('finishes the requests in flight on SIGTERM', () => sigterm(site));

it('has finished the letter, with one copy each', () => letter.expectFinished({ faults: 4 }));

it('still has every write that it acknowledged', () => site.expectWritesKept({ all: true }));

it('leaves no orphan files for good', () => expectNoOrphans(site));
