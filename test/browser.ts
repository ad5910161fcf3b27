import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { programFor } from "./environment.js";

export const chromiumPath = programFor("chromium", "chromium-browser", "google-chrome");

/** Returns what opens a file, and checks that no request leaves it and that it logs no error. */
export function pageOpener() {
  let launched = null;
  afterAll(async () => (await launched)?.close());
  return async (path, width = 375) => {
    launched ??= chromium.launch({
      executablePath: chromiumPath,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    });
    const page = await (await launched).newPage({ viewport: { width, height: 800 } });
    const url = pathToFileURL(path).href;
    const faults = [];
    page.on("request", (request) => request.url() !== url && faults.push(request.url()));
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(url);
    return page;
  };
}

/** A table's rows as objects, by its column titles. */
export function tableRows(page, name) {
  return page.$eval(`[data-name="${name}"] table`, ({ tHead, tBodies }) =>
    Array.from(tBodies[0].rows, ({ cells }) =>
      Object.fromEntries(Array.from(cells, (cell, at) => [tHead.rows[0].cells[at].textContent, cell.textContent])),
    ),
  );
}

/** For each chart: how many marks it has, and each label that leaves its box or lies on another. */
export function inspectCharts(page) {
  return page.$$eval("figure svg", (charts) =>
    charts.map((svg) => {
      const box = svg.getBoundingClientRect();
      const labels = Array.from(svg.querySelectorAll("text"), (text) => ({
        text: text.textContent,
        at: text.getBoundingClientRect(),
      })).filter(({ text }) => /\w/.test(text));
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
      const faults = labels.filter(
        ({ at }, index) =>
          at.left < box.left - 1 ||
          at.right > box.right + 1 ||
          at.top < box.top - 3 ||
          at.bottom > box.bottom + 3 ||
          labels.slice(index + 1).some((other) => overlap(at, other.at)),
      );
      const marks = svg.querySelectorAll(
        ["dot", "line", "cell", "bar"].map((kind) => `[aria-label="${kind}"] :is(circle, path, rect)`).join(),
      );
      return { name: svg.closest("figure").dataset.name, marks: marks.length, faults: faults.map(({ text }) => text) };
    }),
  );
}
