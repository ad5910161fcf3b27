import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { findByName, InputError, messageOf } from "@pdmbench/core";
import { parseSuite, type Suite } from "@pdmbench/study";
import { suites } from "@pdmbench/suites";
import { importFile } from "./modules.js";

/** A built-in suite by its name, or a user's by its path. A TypeScript or JavaScript file is run. */
export async function loadSuite(source: string): Promise<Suite> {
  const extension = extname(source).toLowerCase();
  if (!/^\.(json|[cm]?[jt]s)$/.test(extension)) {
    if (extension !== "" && existsSync(source))
      throw new InputError(`${source} is not a .json, .ts or .js file, as a suite file must be.`);
    return parseSuite(findByName("suite", source, suites));
  }
  if (!existsSync(source)) throw new InputError(`The suite file ${source} does not exist.`);
  const content = await (extension === ".json" ? readJson(source) : importDefault(source)).catch((error: unknown) => {
    throw new InputError(`${source} cannot be read: ${messageOf(error).replace(/\s+/g, " ").trim()}`);
  });
  return parseSuite(content, source);
}

async function readJson(path: string): Promise<unknown> {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
}

async function importDefault(path: string): Promise<unknown> {
  const module = await importFile(resolve(path));
  if (module.default === undefined) throw new Error("it has no default export.");
  return module.default;
}
