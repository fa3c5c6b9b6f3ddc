export { type PostgresReadModelStorage, readModelStorage } from "./read-model-storage.js";
