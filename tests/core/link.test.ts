import assert from "node:assert/strict";
import { test } from "node:test";
import { applyLink } from "../../web/core/links/apply-link.ts";
import { formatLink, formatWholeLink, parseLink } from "../../web/core/links/link.ts";
import { openHeadlessEngine } from "../../web/node/site/headless-engine.ts";
import { paths } from "../../web/node/paths.ts";

const { session } = await openHeadlessEngine(paths.engine, "en");
const apply = (text: string) => applyLink(session, parseLink(text));

const whole = formatWholeLink({
  reserved: { v: "1", lab: "code", frame: "12" },
  parameters: [
    ["source", 'int main(void) {\n  printf("%20d & 1/3", 1 + 1);\n}'],
    ["placement", "iwram"],
  ],
});

test("a link reads the same after what mail and course sites do to it", () => {
  for (const text of [
    `?${whole}`,
    `?${whole}&utm_source=mail&fbclid=x`,
    `#&${whole}&&`,
    whole.replaceAll("&", "&amp;"),
    whole.replaceAll("&", "&amp;amp;"),
    whole.replaceAll("&", "&#38;"),
    whole.replaceAll("/", "%2F"),
    encodeURI(whole),
    encodeURIComponent(whole),
    encodeURIComponent(whole.replaceAll("&", "&amp;")),
  ]) {
    assert.deepEqual(parseLink(text), parseLink(whole), text);
  }
  assert.deepEqual(apply(`${whole}).`).problems, []);
  assert.equal(session.status().values.source.split("\n")[1], '  printf("%20d & 1/3", 1 + 1);');
  assert.equal(formatLink(parseLink("#dx=2&lab=motion&dx=1%252F3")), "lab=motion&dx=1/3");
});

test("a link that is cut off anywhere after its lab says so", () => {
  for (let length = whole.indexOf("whole") + 5; length < whole.length; length++) {
    assert.match(apply(whole.slice(0, length)).problems[0], /cut off/, whole.slice(0, length));
  }
});

test("each bad part of a link is named, and the rest applies", () => {
  for (const [part, problem] of [
    ["lab=nope", /no lab “nope”/],
    ["dx=abc", /dx takes/],
    ["__proto__=1", /no parameter “__proto__”/],
    ["v=0", /v takes/],
    ["v=2", /newer Subpixel/],
    ["lang=fr", /lang takes one of: en, ja/],
    ["theme=pink", /theme takes/],
    ["paused=maybe", /paused takes/],
    ["frame=1e9", /frame takes a whole number from 0 to 216000/],
    ["until=-1", /until takes/],
    ["rate=100", /rate takes/],
    ["input=5.1", /damaged or cut off/],
    ["controls=dx,dz", /“dz”/],
  ]) {
    const { problems } = apply(`${part}&y0=7`);
    assert.equal(problems.length, 1, part);
    assert.match(problems[0], problem);
    assert.equal(session.status().values.y0, 7);
  }
});

test("a link with a flood of parameters is cut short", () => {
  const flood = Array.from({ length: 50_000 }, (_, index) => `p${index}=1`).join("&");
  const { problems } = apply(flood);
  assert.match(problems[0], /more than 100 parameters/);
  assert.equal(problems.length, 101);
});

// Version 1 of the format. These must open the same in every later release.
test("links of version 1 keep their meaning", () => {
  for (const [link, expected] of [
    ["lab=motion&number=fixed&x0=0&dx=1/3&frame=600", { x: 199.21875, px: 199 }],
    [
      "v=1&lab=motion&number=dda&x0=100&dx=0&dy=0&frame=20&input=5.10.16.0.0.0",
      { x: 104.2, y: 110 },
    ],
    ["v=1&lab=motion&number=int&aim=angle&angle=90&speed=2&frame=3", { x: 40, y: 116 }],
    ["v=1&lab=motion&number=dda&aim=ratio&ax=-7&bx=4&x0=100&race=on&frame=3", { qx: 94, rx: 3 }],
    ["v=1&lab=fixed&a=0.4&b=10&op=mul-wide&bits=8&inspect=result", { value: 3.984375 }],
    ["v=1&lab=bounce&sticking=on&offset=10&speed=2&frame=560", { faultFrame: 536 }],
    ["v=1&lab=line&x0=0&y0=0&x1=3&y1=8&start=0&routine=one&zoom=8&frame=3", { q: 1, r: 1 }],
    ["v=1&lab=sphere&method=shell&cube=1&count=1000&seed=5&yaw=10&pitch=20", { capShare: 0.11 }],
  ]) {
    assert.deepEqual(apply(link).problems, []);
    const readouts = session.readouts();
    for (const [name, value] of Object.entries(expected)) assert.equal(readouts[name], value, link);
  }
});
