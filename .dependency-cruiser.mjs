// The architecture as rules. docs/architecture.md explains them.
import { fileURLToPath } from 'node:url';

// Each module may import only those before it.
const MODULE_ORDER = [
  'settings',
  'identity',
  'audit',
  'membership',
  'access',
  'media',
  'printing',
  'catalog',
  'downloads',
  'planning',
  'topics',
  'teams',
  'matches',
  'notifications',
  'analytics',
];
// These may import any of the above, and nothing imports them.
const OUTER_MODULES = ['site', 'account', 'imports'];
const MAY_IMPORT = Object.fromEntries([
  ...MODULE_ORDER.map((name, at) => [name, MODULE_ORDER.slice(0, at)]),
  ...OUTER_MODULES.map((name) => [name, MODULE_ORDER]),
]);

// A web feature may import only those before it.
const FEATURES = [
  'units',
  'diagram',
  'diagram-editor',
  'drill-form',
  'auth',
  'membership',
  'drills',
  'offline',
  'team-day',
  'downloads',
  'favorites',
  'own-drills',
  'plans',
  'topics',
  'field',
  'teams',
  'match',
  'match-live',
  'account',
  'home',
  'legal',
  'admin',
];
const featuresExcept = (names) => `^web/src/features/(?!(${names.join('|')})/)`;

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const packages = (...names) => `node_modules/(@types/)?(${names.join('|')})/`;

const DRIVERS = packages(
  '@mikro-orm',
  'pg',
  'pg-boss',
  'stripe',
  '@nestjs-modules',
  'nodemailer',
  'sharp',
  'argon2',
  'bcrypt',
  'express',
);

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    rule(
      'server-needs-no-dev-dependency',
      { path: '^src/' },
      {
        dependencyTypes: ['npm-dev', 'npm-no-pkg'],
        dependencyTypesNot: ['type-only'],
        pathNot: packages('@types'),
      },
    ),

    rule('shared-is-pure', { path: '^src/shared/' }, { path: '^src/(?!shared/)' }),
    rule('shared-runs-in-browsers', { path: '^src/shared/' }, { dependencyTypes: ['core'] }),
    rule(
      'kernel-stands-alone',
      { path: '^src/kernel/' },
      { path: ['^src/(?!kernel/|shared/)', DRIVERS, packages('@nestjs')] },
    ),
    rule(
      'platform-knows-no-module',
      { path: '^src/platform/' },
      { path: '^src/(?!platform/|kernel/|shared/)' },
    ),

    rule(
      'every-module-is-listed',
      { path: `^src/modules/(?!(${Object.keys(MAY_IMPORT).join('|')})/)` },
      {},
    ),
    ...Object.entries(MAY_IMPORT).map(([name, others]) =>
      rule(
        `${name}-imports`,
        { path: `^src/modules/${name}/` },
        { path: `^src/modules/(?!(${[name, ...others].join('|')})/)` },
      ),
    ),
    rule(
      'modules-meet-through-index',
      { path: '^src/modules/([^/]+)/' },
      { path: '^src/modules/', pathNot: ['^src/modules/$1/', '^src/modules/[^/]+/index\\.ts$'] },
    ),
    rule(
      'outside-uses-only-index',
      { path: '^src/(?!modules/)' },
      { path: '^src/modules/', pathNot: '^src/modules/[^/]+/index\\.ts$' },
    ),

    rule(
      'domain-is-plain',
      { path: '^src/modules/[^/]+/domain/' },
      { path: ['^src/platform/', '^src/modules/[^/]+/(?!domain/)', DRIVERS, packages('@nestjs')] },
    ),
    rule(
      'application-uses-ports',
      { path: '^src/modules/[^/]+/application/' },
      {
        path: [
          '^src/platform/(?!config/config\\.ts)',
          '^src/modules/[^/]+/(adapters|http|sandbox)/',
          DRIVERS,
        ],
      },
    ),
    rule(
      'http-uses-no-adapter',
      { path: '^src/modules/[^/]+/http/' },
      { path: ['^src/modules/[^/]+/adapters/', '^src/platform/database/'] },
    ),
    rule(
      'adapters-use-no-http',
      { path: '^src/modules/[^/]+/adapters/' },
      { path: '^src/modules/[^/]+/http/' },
    ),

    rule('web-uses-only-shared', { path: '^web/' }, { path: '^src/(?!shared/)' }),
    rule('web-features-know-no-route', { path: '^web/src/features/' }, { path: '^web/src/app/' }),
    rule(
      'web-basics-know-no-feature',
      { path: '^web/src/(components|api|lib)/' },
      { path: '^web/src/(app|features)/' },
    ),
    rule('every-feature-is-listed', { path: featuresExcept(FEATURES) }, {}),
    rule('only-listed-features-are-used', {}, { path: featuresExcept(FEATURES) }),
    ...FEATURES.map((name, at) =>
      rule(
        `web-${name}-imports-only-earlier-features`,
        { path: `^web/src/features/${name}/` },
        { path: featuresExcept(FEATURES.slice(0, at + 1)) },
      ),
    ),
    ...['admin', 'diagram-editor'].map((name) =>
      rule(
        `${name}-code-loads-on-demand`,
        { path: `^web/src/(?!features/${name}/)` },
        { path: `^web/src/features/${name}/`, dynamic: false },
      ),
    ),
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: fileURLToPath(new URL('web/tsconfig.boundaries.json', import.meta.url)) },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['node', 'import', 'require', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
