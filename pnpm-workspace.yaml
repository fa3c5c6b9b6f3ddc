packages:
  - packages/*
  - apps/*
  - tests
  - tooling

allowBuilds:
  "@scarf/scarf": false
  esbuild: false

# A package's tests may use any sibling, which as a dependency would make cycles. `pnpm layers` guards the source.
publicHoistPattern:
  - "@vicander/*"

verifyDepsBeforeRun: false

# Installs from git cannot read this, so the root, and the packages' `dependencies`, spell their ranges out.
catalog:
  "@arethetypeswrong/core": ^0.18.5
  "@asyncapi/parser": ^3.6.6
  "@electric-sql/pglite": ^0.6.4
  "@hono/node-server": ^1.19.0
  "@microsoft/api-extractor": ^7.61.0
  "@modelcontextprotocol/client": ^2.6.0
  # Later releases need Node 22.
  "@modelcontextprotocol/conformance": 0.1.13
  "@modelcontextprotocol/sdk": ^1.32.3
  "@nats-io/jetstream": ~3.4.0
  "@nats-io/nats-core": ~3.4.0
  # Later versions need Node 22.
  "@nats-io/transport-node": ~3.4.0
  "@opentelemetry/api": ~1.9.0
  "@opentelemetry/context-async-hooks": ^2.12.2
  "@opentelemetry/sdk-metrics": ^2.12.2
  "@opentelemetry/sdk-trace-base": ^2.12.2
  "@seriousme/openapi-schema-validator": ^2.11.0
  "@standard-schema/spec": ^1.1.0
  "@types/pg": ^8.23.1
  "ajv": ^8.20.0
  "ajv-formats": ^3.0.1
  "amqplib": ^2.4.4
  "arktype": ^3.0.7
  "big.js": ^7.0.1
  "cloudevents": ^10.0.0
  "commander": ^14.0.3
  "drizzle-kit": ^0.31.11
  "drizzle-orm": ^0.45.4
  "esbuild": ^0.28.2
  "express": ^5.3.0
  "graphile-worker": ^0.18.0
  "hono": ^4.13.28
  "jose": ^6.3.1
  # Later releases need Node 22.
  "kysely": ~0.28.8
  "pg": ^8.23.1
  "pg-boss": ^12.40.0
  "pino": ^10.4.0
  "playwright-core": ^1.66.1
  "postgres": ^4.3.0
  "publint": ^0.3.25
  "standardwebhooks": ^1.4.2
  "tsup": 8.5.1
  "valibot": ^1.6.0
  "winston": ^3.17.0
  "zod": ^4.6.7

permissions:
  arktype:
    skills: false
