import {
  type Around,
  type CallContext,
  command,
  createApp,
  type DomainEvent,
  Events,
  field,
} from "@vicander/application";
import { aggregate, repository } from "@vicander/model";
import { type Database, postgresStore } from "@vicander/postgres";
import { expectTypeOf, test } from "vitest";
import "@vicander/core";
import "@vicander/specification";
import "@vicander/outbox";
import "@vicander/projection";
import "@vicander/http";
import "@vicander/mcp";
import "@vicander/testing";

declare module "@vicander/core" {
  interface Claims {
    core?: true;
  }
}
declare module "@vicander/model" {
  interface Claims {
    model?: true;
  }
}
declare module "@vicander/specification" {
  interface Claims {
    specification?: true;
  }
}
declare module "@vicander/application" {
  interface Claims {
    application?: true;
  }
}
declare module "@vicander/postgres" {
  interface Claims {
    postgres?: true;
  }
}
declare module "@vicander/outbox" {
  interface Claims {
    outbox?: true;
  }
}
declare module "@vicander/projection" {
  interface Claims {
    projection?: true;
  }
}
declare module "@vicander/http" {
  interface Claims {
    http?: true;
  }
}
declare module "@vicander/mcp" {
  interface Claims {
    mcp?: true;
  }
}
declare module "@vicander/testing" {
  interface Claims {
    testing?: true;
  }
}

declare const db: Database;
class Draft extends aggregate("Draft", { author: field.string() }) {}
const uses = { drafts: repository(Draft), events: Events };

test("Claims can be augmented through every package that exports it", () => {
  expectTypeOf<keyof NonNullable<CallContext["claims"]>>().toEqualTypeOf<
    | "core"
    | "model"
    | "specification"
    | "application"
    | "postgres"
    | "outbox"
    | "projection"
    | "http"
    | "mcp"
    | "testing"
  >();
  expectTypeOf<DomainEvent["context"]>().not.toHaveProperty("claims");
});

test("authorize gets the input and the read side of uses, and returns a boolean", () => {
  const options = { description: "Test", input: { size: field.integer() }, uses, execute() {} };
  command("Typed", {
    ...options,
    authorize({ size }, { drafts, events }, { replay }) {
      expectTypeOf(size).toEqualTypeOf<number>();
      expectTypeOf(drafts).not.toHaveProperty("save");
      expectTypeOf(events).not.toHaveProperty("publish");
      return replay;
    },
  });
  // @ts-expect-error: a name is no verdict.
  command("Loose", { ...options, authorize: (_, __, { context }) => context.actor });
});

test("around gets the store's transaction, and run checks claims", () => {
  const anywhere: Around = (_, next) => next();
  const app = createApp({
    store: postgresStore(db, { tables: [] }),
    around: [anywhere, ({ tx }) => expectTypeOf(tx).toEqualTypeOf<Database>()],
  });
  const Nothing = command("Nothing", { description: "Test", input: {}, execute() {} });
  app.run(Nothing, {}, { context: { claims: { http: true } } });
  // @ts-expect-error: not the declared type.
  app.run(Nothing, {}, { context: { claims: { http: "yes" } } });
});
