import { join } from "node:path";
import type { LabDescription } from "../web/core/bridge/shapes.ts";
import type { Parameter } from "../web/core/engine/session.ts";
import { paths } from "../web/node/paths.ts";
import { openBareEngine } from "../web/node/site/headless-engine.ts";

export const referencePath = join(paths.root, "docs/teachers/parameters.md");

function table(rows: string[][]): string {
  const [heading = [], ...rest] = rows;
  return [heading, heading.map(() => "---"), ...rest]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

function takes(parameter: Parameter): string {
  switch (parameter.type) {
    case "choice":
      return parameter.options.map(({ name }) => `\`${name}\``).join(", ");
    case "text":
      return `text of up to ${parameter.maxBytes} bytes`;
    default:
      return `${parameter.type === "integer" ? "a whole number, " : ""}${parameter.min} to ${parameter.max} ${parameter.unit}`.trim();
  }
}

function section(lab: LabDescription, defaults: Record<string, string>): string {
  const parameters = lab.parameters.map((parameter) => [
    `\`${parameter.name}\``,
    parameter.label,
    takes(parameter),
    parameter.type === "text" ? "a starter program" : `\`${defaults[parameter.name] ?? ""}\``,
  ]);
  const readouts = lab.readouts.map(({ name, label, unit, share }) => [
    `\`${name}\``,
    label,
    share ? "0 to 1" : unit,
  ]);
  const figures = lab.figures.map(({ name, label }) => [`\`${name}\``, label]);
  const captions = lab.captions.map((name) => `\`${name}\``).join(", ");
  const exercises = lab.exercises.map((name) => `\`${name}\``).join(", ");
  return [
    `## \`${lab.name}\`: ${lab.title}`,
    table([["Parameter", "Is", "Takes", "Default"], ...parameters]),
    table([["Readout", "Is", "Unit"], ...readouts]),
    ...(figures.length === 0 ? [] : [table([["Figure", "Title"], ...figures])]),
    ...(captions === "" ? [] : [`Captions: ${captions}.`]),
    ...(exercises === "" ? [] : [`[Exercises](../students/writing-c.md#exercises): ${exercises}.`]),
  ].join("\n\n");
}

export async function parameterReference(): Promise<string> {
  const { session } = await openBareEngine(paths.engine, "en");
  const sections = session.labs.map((lab) => {
    session.open(lab.name);
    return section(lab, session.status().texts);
  });
  const preface =
    "`make reference` writes this page from the engine. The names work in links, as attributes, in the API and in lessons.";
  return `${["# Parameters and readouts", preface, ...sections].join("\n\n")}\n`;
}
