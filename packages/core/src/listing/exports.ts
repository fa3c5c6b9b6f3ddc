export { matches, selectInMemory } from "./in-memory.js";
export { type RowReader, readerOf } from "./reader.js";
export { satisfiesFilter } from "./subjects.js";
