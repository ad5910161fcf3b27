import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { bench, expectSuccess, pdmbench, start, until } from "./command.js";
import { freePort, programFor, scratch } from "./environment.js";
import { contents } from "./files.js";
import { probeStudy, resultsOf } from "./probe.js";

const newPath = scratch();
const program = programFor("valkey-server", "redis-server");
const PASSWORD = "s3cret-word";

/** A server on loopback that keeps nothing on disk. */
async function startServer(port, settings = ["--port", port]) {
  const server = spawn(program, [
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--requirepass",
    PASSWORD,
    ...settings.map(String),
  ]);
  onTestFinished(() => server.kill("SIGKILL"));
  let log = "";
  server.stdout.on("data", (text) => (log += text));
  await until(() => /Ready to accept/i.test(log));
  return server;
}

async function startWorker(options, env) {
  const worker = start("worker", { workers: 1, ...options }, env);
  await until(() => worker.output.stderr.includes("is serving"));
  return worker;
}

describe.skipIf(!program)("over a queue (needs redis-server or valkey-server)", () => {
  const local = newPath();
  beforeAll(async () => expectSuccess(await bench({ ...probeStudy(newPath).options, out: local })));

  it("gives the local bytes with a worker killed in mid-task and the server restarted, and shows no password", async () => {
    const port = await freePort();
    const queue = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    const server = await startServer(port);
    const [{ options, fits }, out] = [probeStudy(newPath, "if (process.env.STUCK) for (;;);"), newPath()];
    const stuck = await startWorker({ queue, plugin: options.plugin }, { STUCK: "1" });
    const run = start("bench", { ...options, queue, out });
    await until(() => fits().length > 0);
    stuck.child.kill("SIGKILL");
    const worker = await startWorker({ queue, plugin: options.plugin });
    await until(() => fits().length > 90);
    server.kill("SIGKILL");
    await once(server, "exit");
    await until(() => run.output.stderr.includes("does not answer"));
    await startServer(port);
    const { stdout, stderr } = expectSuccess(await run.ended);
    expect(resultsOf(out)).toEqual(resultsOf(local));
    expect(JSON.stringify([stdout, stderr, worker.output, contents(out)])).not.toContain(PASSWORD);

    worker.child.kill("SIGTERM");
    await worker.ended;
    const redis = new Redis(queue);
    onTestFinished(() => redis.disconnect());
    for (const key of await redis.keys("*"))
      expect([key, await redis.ttl(key)]).toEqual([
        expect.not.stringContaining(":data:"),
        expect.toSatisfy((ttl) => ttl !== -1),
      ]);
  });

  it("serves two studies at once over TLS, fetches their rows once, and refuses a worker with other plug-ins by name", async () => {
    const [port, key, certificate] = [await freePort(), newPath("key.pem"), newPath("certificate.pem")];
    const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync(
      "openssl",
      ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, ...subject],
      { stdio: "ignore" },
    );
    await startServer(port, [
      "--port",
      0,
      "--tls-port",
      port,
      "--tls-cert-file",
      certificate,
      "--tls-key-file",
      key,
      "--tls-auth-clients",
      "no",
    ]);
    const queue = `rediss://127.0.0.1:${port}`;
    const env = { NODE_EXTRA_CA_CERTS: certificate, PDMBENCH_QUEUE_PASSWORD: PASSWORD };
    const { options } = probeStudy(newPath);
    const stranger = await startWorker({ queue }, env);
    const alone = await bench({ ...options, queue, out: newPath() }, env);
    expect([alone.status, alone.stderr]).toEqual([
      1,
      expect.stringMatching(
        new RegExp(
          `Worker \\S+:${stranger.child.pid} is refused: it has other code for classifier probe.\nerror: No worker with this code`,
        ),
      ),
    ]);
    expect(stranger.output.stderr).toContain("refuses this worker");

    await startWorker({ queue, plugin: options.plugin, workers: 2 }, env);
    const redis = await new Redis(queue, {
      password: PASSWORD,
      tls: { ca: readFileSync(certificate) },
      lazyConnect: true,
    }).monitor();
    onTestFinished(() => redis.disconnect());
    const fetched = [];
    redis.on(
      "monitor",
      (_, [command, name]) => /lrange/i.test(command) && name.includes(":data:") && fetched.push(name),
    );
    const folders = [newPath(), newPath()];
    for (const result of await Promise.all(folders.map((out) => bench({ ...options, queue, out }, env))))
      expectSuccess(result);
    for (const out of folders) expect(resultsOf(out)).toEqual(resultsOf(local));
    // The training rows, their folds and the test rows.
    expect(fetched).toHaveLength(3);

    const untrusting = await bench({ ...options, queue, out: newPath() }, { PDMBENCH_QUEUE_PASSWORD: PASSWORD });
    expect([untrusting.status, untrusting.stderr]).toEqual([1, expect.stringContaining("self-signed certificate")]);
  });

  it("says so when there is no server, or the password is wrong", async () => {
    const [closed, port] = [await freePort(), await freePort()];
    await startServer(port);
    for (const [queue, cause] of [
      [`redis://:guess-word@127.0.0.1:${closed}`, "ECONNREFUSED"],
      [`redis://:guess-word@127.0.0.1:${port}`, "WRONGPASS"],
      [`redis://127.0.0.1:${port}`, "NOAUTH"],
      ["guess-word@127.0.0.1", "must be like redis://"],
    ]) {
      for (const { status, stderr } of [
        await bench({ suite: "all13", dataset: "simulated", queue, out: newPath() }),
        await pdmbench(["worker", "--queue", queue]),
      ]) {
        expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
        expect(stderr).not.toContain("guess-word");
      }
    }
  });
});
