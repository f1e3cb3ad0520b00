// Only in `subpixel serve`: reloads when the course has been built again, or shows why it was not.

import { element } from "../common/dom.ts";

interface Build {
  number: number;
  problem?: string;
}

const banner = element("pre", { role: "alert" });
banner.style.cssText =
  "position:fixed;inset:auto 0 0;z-index:9;margin:0;padding:12px 16px;border-radius:0;background:#8c1450;color:#fff;white-space:pre-wrap;max-height:50vh;overflow:auto";
let shownBuild: number | undefined;

async function look(): Promise<void> {
  const { number, problem } = (await (
    await fetch("/subpixel-build", { cache: "no-store" })
  ).json()) as Build;
  if (number !== (shownBuild ??= number)) location.reload();
  if (banner.textContent !== (problem ?? "")) banner.textContent = problem ?? "";
  if (problem === undefined) banner.remove();
  else if (!banner.isConnected) document.body.append(banner);
}

// Polling holds no connection open, of which a browser allows only six to one server.
setInterval(() => void look().catch(() => undefined), 500);
void look().catch(() => undefined);
