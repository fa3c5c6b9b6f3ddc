/** What each package may import at run time or in its types. */
const SIBLINGS = {
  core: [],
  client: [],
  runtime: ["core"],
  serving: ["core"],
  specification: ["core"],
  model: ["core", "specification"],
  application: ["core", "runtime"],
  postgres: ["core", "runtime"],
  outbox: ["core", "runtime", "postgres"],
  projection: ["core", "postgres", "outbox"],
  saga: ["core"],
  relay: ["core", "runtime"],
  testing: ["core", "runtime", "model", "postgres", "outbox"],
  http: ["core", "serving", "application"],
  mcp: ["core", "serving", "application"],
  dashboard: ["core", "runtime", "serving", "postgres", "outbox", "projection"],
  cli: ["core", "serving", "application", "postgres", "outbox", "projection", "relay", "mcp"],
};

/** The todo app's layers, each with the layers and packages it may import. */
const LAYERS = {
  domain: { layers: [], packages: ["model"] },
  application: { layers: ["domain"], packages: ["model", "application", "projection", "saga"] },
  infrastructure: { layers: ["domain", "application"], packages: ["application", "postgres", "outbox", "relay"] },
  interface: { layers: ["domain", "application"], packages: ["application", "http", "mcp", "dashboard"] },
};

const DATABASE_LIBRARIES = "node_modules/(drizzle-orm|postgres|pg|@electric-sql/pglite)/";
const oneOf = (names) => `(${names.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("resolvable", {}, { couldNotResolve: true }),
    forbid(
      "declared-dependencies",
      { path: "^packages/" },
      // An entry in `peerDependenciesMeta` also makes an optional peer count as "npm-no-pkg".
      { dependencyTypes: ["npm-no-pkg", "npm-unknown"], dependencyTypesNot: ["npm-peer"] },
    ),
    ...Object.entries(SIBLINGS).map(([name, allowed]) =>
      forbid(
        `${name}-siblings`,
        { path: `^packages/${name}/` },
        { path: "^(packages|apps)/", pathNot: `^packages/${oneOf([name, ...allowed])}/` },
      ),
    ),
    forbid(
      "domain-packages-load-no-driver",
      { path: "^packages/(core|specification|model|application|saga)/" },
      { path: DATABASE_LIBRARIES },
    ),
    ...Object.entries(LAYERS).map(([layer, { layers, packages }]) =>
      forbid(
        `todo-${layer}-layer`,
        { path: `^apps/todo-app/src/${layer}/` },
        {
          path: "^(packages|apps)/",
          pathNot: [`^apps/todo-app/src/${oneOf([layer, ...layers])}/`, `^packages/${oneOf(packages)}/`],
        },
      ),
    ),
    forbid(
      "todo-database-in-infrastructure",
      { path: "^apps/todo-app/src/(domain|application|interface)/" },
      { path: DATABASE_LIBRARIES },
    ),
    forbid(
      "apps-use-public-exports",
      { path: "^apps/" },
      { path: "^packages/", pathNot: "^packages/[^/]+/src/(index|embedded|postgres|nats|rabbitmq|webhook)\\.ts$" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: {
      path: "^(packages|apps)/[^/]+/(dist|\\.declarations|bin|test|template)/|/fixtures/|\\.test(-d)?\\.ts$|tsup\\.config\\.ts$",
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["@vicander/source", "import", "node", "default"],
    },
  },
};
