import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { PELMAN, pelman, scratch } from "../testing/cli.ts";

async function serve() {
  const server = spawn(process.execPath, [PELMAN, "web", "--port", "0"]);
  onTestFinished(() => void server.kill());
  for await (const address of createInterface(server.stdout)) return new URL(address);
  throw new Error("It printed no address. Is the web app built?");
}

/** Unlike `fetch`, this sends the path as it is spelt. */
async function statusOf({ hostname, port }: URL, path: string, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method }).end(), "response");
  return response.resume().statusCode;
}

test("serves the app on loopback, and prints its address", async () => {
  const address = await serve();
  expect(address.hostname).toBe("127.0.0.1");
  const page = await (await fetch(`${address}?from=chat`)).text();
  expect(page).toContain("<title>Pelman</title>");
  const script = await fetch(new URL(/src="([^"]+)"/.exec(page)?.[1] ?? "", address));
  expect(script.headers.get("content-type")).toBe("text/javascript; charset=utf-8");
});

test("serves nothing outside the app", async () => {
  const address = await serve();
  const paths = ["/../pelman.cjs", "/%2e%2e/pelman.cjs", "/..\\pelman.cjs", "/assets/", "/%", "//"];
  for (const path of paths) expect(await statusOf(address, path), path).toBe(404);
  expect(await statusOf(address, "/", "POST")).toBe(405);
  expect(await statusOf(address, "/", "HEAD")).toBe(200);
});

test("says so when the port is in use", async () => {
  const { port } = await serve();
  const { status, stderr } = pelman(["web", "--port", port]);
  expect(stderr).toMatch(/^pelman: Cannot serve .* the port is in use; .*\n$/);
  expect(status).toBe(2);
});

test.each([
  ["--port", "65536"],
  ["--port", "eighty"],
  ["--host", ""],
])("refuses %s %j", (flag, value) => {
  const { status, stderr } = pelman(["web", flag, value]);
  expect(stderr).toMatch(/^pelman: .* Give .*\n$/);
  expect(status).toBe(2);
});

test("the single file says that it has no app, and takes no other folder for one", () => {
  const home = scratch();
  for (const folder of ["course", "web"]) mkdirSync(join(home, folder));
  writeFileSync(join(home, "web/index.html"), "Someone's own site");
  const file = join(home, "course/pelman.cjs");
  copyFileSync(join(PELMAN, "../../pelman.cjs"), file);
  const { status, stderr } = spawnSync(process.execPath, [file, "web", "--port", "0"], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect(stderr).toContain("has no web app");
  expect(status).toBe(2);
});
