import { InfrastructureError } from "@vicander/core";

/** Explains a failure to import a package that only some users need. */
export function missing(name: string, purpose: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    // `require` has the same code as `import`, without its prefix.
    if (!cause.code?.endsWith("MODULE_NOT_FOUND")) throw cause;
    const message = `testDatabase() needs the package "${name}" ${purpose}. Install it: npm install --save-dev ${name}`;
    throw new InfrastructureError("missing_package", message, { cause });
  };
}
