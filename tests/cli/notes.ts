import { command, createApp } from "@vicander/application";
import { aggregate, type Fields, repository } from "@vicander/model";
import { postgresStore, table } from "@vicander/postgres";
import { createProject, type TestDatabase } from "./harness.js";

interface NoteOptions {
  identity?: string[];
  findBy?: string[];
  unique?: string[][];
  schema?: string;
}

export function notesIn(database: TestDatabase) {
  /** One version of a model. Its shape differs from test to test, so it is not typed. */
  function notes(fields: Fields, { identity, schema, ...indexes }: NoteOptions = {}) {
    const Note = class extends aggregate("Note", fields as {}, (identity && { identity }) as never) {};
    const Notes = repository(Note, indexes as never);
    const tables = [table("notes", Notes, schema ? { schema } : {})];
    const app = () => createApp({ store: postgresStore(database.db, { tables }) });
    const common = { description: "A step of the test", input: {}, uses: { notes: Notes } };
    return {
      tables,
      save: (input: object) =>
        app().run(
          command("Save", { ...common, execute: (_, { notes }) => notes.save(Note.create(input).unwrap()) }),
          {},
        ),
      list: () => app().run(command("List", { ...common, execute: (_, { notes }) => notes.list() }), {}),
    };
  }

  async function projectWith(model: ReturnType<typeof notes>, ...rows: object[]) {
    const project = await createProject(database);
    await project.evolve(model.tables);
    await project.succeed("drift");
    for (const row of rows) await model.save(row);
    return project;
  }

  return { notes, projectWith };
}
