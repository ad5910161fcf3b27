import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { bench, expectRefusal, expectSuccess, node, pdmbench } from "./command.js";
import { nasaFolder, scratch, serve } from "./environment.js";
import { contents, readRows } from "./files.js";

const newPath = scratch();
const small = { suite: "all13", models: "naive-bayes", variants: "plain" };

/** A copy of FD001, with each file passed through its edit. A file whose edit returns nothing is left out. */
function edited(edits) {
  const folder = newPath();
  mkdirSync(folder);
  for (const part of ["train", "test", "RUL"]) {
    const text = (edits[part] ?? String)(readFileSync(join(nasaFolder, `${part}_FD001.txt`), "utf8"));
    if (text) writeFileSync(join(folder, `${part}_FD001.txt`), text);
  }
  return folder;
}

describe.skipIf(!nasaFolder)("on NASA's data (needs CMAPSS_DIR)", () => {
  const out = newPath();
  beforeAll(async () => void expectSuccess(await bench({ ...small, out })));

  async function expectSame(options, env) {
    const other = newPath();
    expect(expectSuccess(await bench({ ...small, ...options, out: other }, env)).stdout).toContain("(NASA's data)");
    expect(contents(other, "predictions")).toEqual(contents(out, "predictions"));
  }

  it("CRLF, a BOM and trailing blank lines change nothing", async () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n\r\n`;
    await expectSame({ data: edited({ train: windows, test: windows, RUL: windows }) });
  });

  it("reads NASA's zip, and downloads it only once", async () => {
    const names = readdirSync(nasaFolder).filter((name) => name.endsWith(".txt"));
    const inner = zipSync(Object.fromEntries(names.map((name) => [name, readFileSync(join(nasaFolder, name))])), {
      level: 1,
    });
    const [zip, path] = [zipSync({ "6. Turbofan/CMAPSSData.zip": inner }, { level: 0 }), newPath("nasa.zip")];
    writeFileSync(path, zip);
    await expectSame({ data: path });
    let requests = 0;
    const url = await serve((_, response) => {
      requests++;
      response.end(zip);
    });
    const env = { CMAPSS_DIR: "", PDMBENCH_CACHE: newPath(), PDMBENCH_DATA_URL: url };
    await expectSame({}, env);
    expect(readdirSync(expectSuccess(await pdmbench(["data", "fetch"], env)).stdout.trim())).toHaveLength(12);
    expect(requests).toBe(1);
  });

  it.each([
    ["a file cut in mid-row", { train: (text) => text.slice(0, 1_000_020) }, /train_FD001.txt, line \d+: .*cut short/],
    [
      "a file cut between rows",
      { test: (text) => text.split("\n").slice(0, 9000).join("\n") },
      "9000 rows, but NASA's has 13096",
    ],
    ["a missing file", { RUL: () => undefined }, "RUL_FD001.txt is not in"],
    ["a RUL file of the wrong length", { RUL: (text) => `${text}5\n` }, "has 101 values"],
    ["a non-number", { train: (text) => text.replace("1589.70", "15B9.70") }, 'line 1: s3 is "15B9.70"'],
  ])("refuses %s, and overwrites nothing", async (_, edits, message) => {
    const before = contents(out);
    expectRefusal(await bench({ ...small, data: edited(edits), out }), message);
    expect(contents(out)).toEqual(before);
  });

  it("marks changed numbers as modified, and keeps them out of a folder of the published ones", async () => {
    const [data, other] = [edited({ RUL: (text) => text.replace("112", "12") }), newPath()];
    expectRefusal(await bench({ ...small, data, out }), "other data named FD001");
    expect(expectSuccess(await bench({ ...small, data, out: other })).stdout).toContain("MODIFIED");
    expect(readRows(other, "summary.csv")[0].marks).toBe("modified");
    expect(contents(other, "models")).toEqual(contents(out, "models"));
  });

  it("agrees with the Python stack on all 24 arms of all13", async () => {
    const { stdout } = await node(["benchmarks/speed/dist/parity.js", "--seed", "42", "--runs", "1"]);
    expect(stdout).toContain("24 of 24 arms agree");
  }, 900_000);

  it("agrees with it on xgboost without the library", async () => {
    const reference = newPath("xgboost.csv");
    const lines = readFileSync("benchmarks/results/python/all13-FD001.csv", "utf8").split("\n");
    writeFileSync(reference, lines.filter((line, at) => at === 0 || line.includes(",xgboost,")).join("\n"));
    const { stdout } = await node(
      ["benchmarks/speed/dist/parity.js", "--reference", reference, "--seed", "42", "--runs", "1"],
      { XGBOOST_LIBRARY: "none" },
    );
    expect(stdout).toContain("2 of 2 arms agree");
  });
});
