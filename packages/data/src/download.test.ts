import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { scratch, serve } from "../../../test/environment.js";
import { contents } from "../../../test/files.js";
import { unzipNasa } from "./archive.js";
import { fetchNasa } from "./index.js";

const newPath = scratch();
const files = { "RUL_FD001.txt": "1\n2\n", "train_FD001.txt": "rows\n".repeat(1000) };
const checksums = Object.fromEntries(
  Object.entries(files).map(([name, text]) => [name, createHash("sha256").update(text).digest("hex")]),
);
const zipOf = (entries) =>
  zipSync(Object.fromEntries(Object.entries(entries).map(([name, content]) => [name, Buffer.from(content)])));
const nested = zipOf({ "6. Turbofan/CMAPSSData.zip": zipOf({ ...files, "readme.txt": "" }) });

it("unpacks a zip within a zip, reports progress, and fetches again only for a damaged cache", async () => {
  let requests = 0;
  const url = await serve((_, response) => {
    requests++;
    response.end(nested);
  });
  const progress = [];
  const options = { folder: newPath(), urls: [url], checksums, onProgress: (...figures) => progress.push(figures) };
  expect(contents(await fetchNasa(options))).toEqual(files);
  expect(progress.at(-1)).toEqual([nested.length, nested.length]);
  await fetchNasa(options);
  expect(requests).toBe(1);
  writeFileSync(join(options.folder, "train_FD001.txt"), "rows\n");
  expect(contents(await fetchNasa(options))).toEqual(files);
  expect(requests).toBe(2);
});

it("goes on to the next address, and follows its redirect", async () => {
  const url = await serve((request, response) => {
    if (request.url === "/zip") response.end(zipOf(files));
    else response.writeHead(request.url === "/moved" ? 302 : 403, { location: "/zip" }).end();
  });
  expect(contents(await fetchNasa({ folder: newPath(), urls: [url, `${url}/moved`], checksums }))).toEqual(files);
});

it.each([
  ["an error status", (response) => response.writeHead(503).end(), "HTTP 503"],
  ["a web page", (response) => response.end("<html>Sign in</html>"), "cannot be read as NASA's zip"],
  [
    "a changed file",
    (response) => response.end(zipOf({ ...files, "train_FD001.txt": "x" })),
    "train_FD001.txt fails its checksum",
  ],
  [
    "a missing file",
    (response) => response.end(zipOf({ "RUL_FD001.txt": "1\n2\n" })),
    "train_FD001.txt is not in the zip",
  ],
  ["a broken connection", (response) => response.write(nested.subarray(0, 99), () => response.destroy()), "closed"],
  ["silence", (response) => response.write(nested.subarray(0, 99)), "no answer for 1 s"],
])("writes nothing after %s, and names the cause and the ways out", async (_, answer, cause) => {
  const folder = newPath();
  const urls = [await serve((_request, response) => answer(response))];
  await expect(fetchNasa({ folder, urls, checksums, patience: 1 })).rejects.toThrow(
    new RegExp(`${cause}.*--data.*CMAPSS_DIR.*--dataset simulated`),
  );
  expect(existsSync(folder)).toBe(false);
});

it("takes only NASA's names from a zip, in any letter case, and refuses two versions of one", () => {
  const zip = zipOf({ "../x/rul_fd001.TXT": "1", "__MACOSX/._RUL_FD001.txt": "2", "__MACOSX/._a.zip": "3" });
  expect([...unzipNasa("a.zip", zip).keys()]).toEqual(["RUL_FD001.txt"]);
  expect(() => unzipNasa("a.zip", zipOf({ "a/RUL_FD001.txt": "1", "b/RUL_FD001.txt": "2" }))).toThrow(
    "two different files",
  );
});
