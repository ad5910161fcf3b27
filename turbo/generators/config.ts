import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PlopTypes } from "@turbo/gen";

export default function generators(plop: PlopTypes.NodePlopAPI): void {
  const root = join(plop.getPlopfilePath(), "../..");
  const list = join(root, "apps/bench/src/optimizers.ts");
  const bindingOf = (name: string): string => plop.renderString("{{camelCase name}}", { name });

  plop.setGenerator("optimizer", {
    description: "A new optimizer package, registered with the command",
    prompts: [
      {
        type: "input",
        name: "name",
        message: "The optimizer's name, as --optimizer will take it:",
        validate(name: string): true | string {
          if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name)) return "Use lower-case letters, digits and hyphens.";
          const isListed = new RegExp(`[[ ]${bindingOf(name)}(Search)?[,\\]]`).test(readFileSync(list, "utf8"));
          return isListed || existsSync(join(root, `packages/optimizer-${name}`)) ? "That name is taken." : true;
        },
      },
    ],
    actions: [
      {
        type: "addMany",
        base: "template",
        templateFiles: "template/**",
        destination: join(root, "packages/optimizer-{{name}}"),
      },
      { type: "add", path: join(root, ".changeset/optimizer-{{name}}.md"), templateFile: "changeset.md.hbs" },
      {
        type: "modify",
        path: list,
        pattern: /\n(\nexport const optimizers[^=]*= \[[^\]]*?),?\s*\]/,
        template: '\nimport { {{camelCase name}} } from "@pdmbench/optimizer-{{name}}";\n$1, {{camelCase name}}]',
      },
      ({ name }) => {
        const path = join(root, "apps/bench/package.json");
        const command = JSON.parse(readFileSync(path, "utf8"));
        const added = { ...command.dependencies, [`@pdmbench/optimizer-${name}`]: "workspace:^" };
        command.dependencies = Object.fromEntries(Object.entries(added).sort());
        writeFileSync(path, `${JSON.stringify(command, null, 2)}\n`);
        execSync("pnpm install --no-frozen-lockfile --prefer-offline", { cwd: root });
        execSync(`pnpm exec biome check --write packages/optimizer-${name} apps/bench/src/optimizers.ts`, {
          cwd: root,
        });
        return `Try it: pnpm bench --suite all13 --dataset simulated --quick --models naive-bayes --optimizer ${name}`;
      },
    ],
  });
}
