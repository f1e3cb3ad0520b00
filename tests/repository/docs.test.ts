import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";

const pages = globSync(["*.md", "*/README.md", "{docs,src,web}/**/*.md"], { cwd: paths.root });
const textOf = (page: string) => readFileSync(join(paths.root, page), "utf8");

function anchorsOf(page: string) {
  return (textOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the docs leads to a page and a heading", () => {
  const broken = pages.flatMap((page) => {
    const prose = textOf(page).replace(/```[^]*?```|`[^`]*`/g, "");
    const links = prose.match(/(?<=\]\()(?!https:)[^)]+/g) ?? [];
    const isBroken = (link: string) => {
      const [file, anchor] = link.split("#");
      const target = file === "" ? page : join(dirname(page), file);
      return (
        !existsSync(join(paths.root, target)) || (anchor && !anchorsOf(target).includes(anchor))
      );
    };
    return links.filter(isBroken).map((link) => `${page}: ${link}`);
  });
  assert.ok(pages.length > 15);
  assert.deepEqual(broken, []);
});

test("every source file that the docs name is there", () => {
  const named = pages.flatMap(
    (page) => textOf(page).match(/(?<=`)(src|web|tools|tests)\/[\w/.-]+(?=`)/g) ?? [],
  );
  const missing = named.filter(
    (path) => !path.includes("orbit") && !existsSync(join(paths.root, path)),
  );
  assert.ok(named.length > 50);
  assert.deepEqual(missing, []);
});
