import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publishedPackages } from "./packages.js";

test.each(publishedPackages())("the package.json of $name serves import, require and node10", ({ folder }) => {
  const { main, typesVersions, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const others = Object.keys(exports).flatMap((path) => (path === "." ? [] : [path.slice("./".length)]));
  const targets = (name) => ({
    "@vicander/source": expect.any(String),
    "module-sync": `./dist/${name}.js`,
    import: `./dist/${name}.js`,
    require: `./dist/${name}.cjs`,
  });
  expect({ main, typesVersions, exports }).toEqual({
    main: "./dist/index.cjs",
    typesVersions: others[0] && { "*": Object.fromEntries(others.map((name) => [name, [`./dist/${name}.d.cts`]])) },
    exports: { ".": targets("index"), ...Object.fromEntries(others.map((name) => [`./${name}`, targets(name)])) },
  });
});
