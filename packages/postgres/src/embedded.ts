export { type EmbeddedDatabase, type EmbeddedOptions, openEmbedded } from "./embedded/open-embedded.js";
