import assert from "node:assert/strict";
import { test } from "node:test";
import { listing } from "../../web/node/site/markdown/code.ts";

test("each line of a listing closes its own spans, and the text is unchanged", () => {
  const source = "/* one\n   two */\n\nint f(void) {\n  return 1;\n}";
  const { text } = listing(source, true);
  assert.equal(text.replaceAll(/<[^>]*>/g, ""), source);

  const lines = text.split('<span class="line"').slice(1);
  assert.equal(lines.length, 6);
  for (const line of lines) {
    assert.equal(line.split("</span>").length, line.split("<span").length + 1);
  }
  assert.match(lines[1], /^ style="--indent:3"><span class="hljs-comment"> {3}two/);
});
