/** The build of a published package. Entries share chunks, so a class exists once however it is imported. */
export function library(entry) {
  return {
    entry,
    format: "esm",
    target: "node20",
    splitting: true,
    clean: true,
    removeNodeProtocol: false,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
