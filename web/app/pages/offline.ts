// The one script of subpixel-offline.html. The site is in that file as a zip. This shows the page
// that ?page= names, with every file that it uses given a blob: address.

import { unzipSync } from "fflate";

const types: Partial<Record<string, string>> = {
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  txt: "text/plain;charset=utf-8",
};

const packed = atob(document.querySelector("#site")?.textContent ?? "");
const zip = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
const blobAddresses = new Map<string, string>();

function read(path: string): Uint8Array<ArrayBuffer> | undefined {
  return unzipSync(zip, { filter: ({ name }) => name === path })[path];
}

function readText(path: string): string {
  return new TextDecoder().decode(read(path));
}

function addressOf(path: string): string {
  if (path.endsWith(".html")) return new URL(`?page=${path}`, location.href).href;
  const type = types[path.slice(path.lastIndexOf(".") + 1)];
  const content = (): BlobPart =>
    type === "text/css"
      ? readText(path)
          .replaceAll("font-display:optional", "font-display:swap")
          .replace(/url\(([\w.-]+)\)/g, (_, name: string) => `url(${addressOf(`assets/${name}`)})`)
      : (read(path) ?? "");
  const address = blobAddresses.get(path) ?? URL.createObjectURL(new Blob([content()], { type }));
  blobAddresses.set(path, address);
  return address;
}

function wantedPage(): string {
  const named = new URLSearchParams(location.search).get("page");
  if (named?.endsWith(".html") && read(named)) return named;
  return /[#&]lab=/.test(location.hash) ? "play.html" : "index.html";
}

function withAddresses(path: string): Document {
  const page = new DOMParser().parseFromString(readText(path), "text/html");
  for (const name of ["href", "src"]) {
    for (const tag of page.querySelectorAll(`[${name}]:not([${name}^="#"])`)) {
      const target = new URL(tag.getAttribute(name) ?? "", `site:/${path}`);
      if (target.protocol === "site:")
        tag.setAttribute(name, addressOf(target.pathname.slice(1)) + target.hash);
    }
  }
  return page;
}

async function show(path: string): Promise<void> {
  const page = withAddresses(path);
  // Those that were parsed there will not run.
  const scripts = [...page.scripts].map(({ src }) => src);
  const styles = [...page.querySelectorAll("link[rel=stylesheet]")];
  const styled = styles.map(
    (link) =>
      new Promise((resolve) => {
        link.addEventListener("load", resolve);
      }),
  );
  document.documentElement.lang = page.documentElement.lang;
  document.head.replaceChildren(...page.head.children);
  await Promise.all(styled);

  document.body = page.body;
  for (const src of scripts)
    document.head.append(Object.assign(document.createElement("script"), { src, async: false }));
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

window.subpixelOfflineAddress = addressOf;
void show(wantedPage());
