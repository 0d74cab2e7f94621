import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");

for (const [index, [, example]] of [...readme.matchAll(/```js\n(.*?)```/gs)].entries()) {
  test(`example ${index + 1} gives the results that it shows`, async () => {
    const file = new URL(`example-${index}.mjs`, import.meta.url);
    const checked = example.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    writeFileSync(file, `import assert from "node:assert/strict";\n${checked}`);
    await import(file).finally(() => rmSync(file));
  });
}
