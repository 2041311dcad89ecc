import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { examples } from "../flags/examples.ts";
import { causeOf, refusal } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { createWebServer } from "../io/web-server.ts";

/** A browser keeps games by address, so the port must be the same from one day to the next. */
const USUAL_PORT = 7356;
const SPARE_PORTS = 20;

const LISTEN_ERRORS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EADDRNOTAVAIL: "that is not an address of this computer",
  EAI_AGAIN: "there is no such host",
  ENOTFOUND: "there is no such host",
};

interface Options {
  readonly port?: number;
  readonly host: string;
}

/** `pelman web`: serves the web app. */
export function define(command: Command): void {
  command
    .description("Do all this in a browser: serve the web app")
    .option("--port <n>", `the port; 0 takes any free one (default: ${USUAL_PORT})`, portNumber)
    .option("--host <address>", "the address to listen on", hostName, "127.0.0.1")
    .action(run);
  examples(command, [
    ["pelman web", "play in a browser on this computer"],
    ["pelman web --host 0.0.0.0", "let in a phone on the same network"],
  ]);
}

async function run({ port, host }: Options): Promise<void> {
  const server = createWebServer(findApp());
  const usual = Array.from({ length: SPARE_PORTS }, (_, index) => USUAL_PORT + index);
  const bound = await listen(server, host, port === undefined ? usual : [port]);
  for (const name of namesOf(bound.address)) print(`http://${name}:${bound.port}/\n`);
  if (port === undefined && bound.port !== USUAL_PORT) {
    printNote(
      `Port ${USUAL_PORT} is in use. Games saved at that address will not show at this one.`,
    );
  }
  printNote("Open that address in a browser. Ctrl-C stops the server.");
}

/** The built app: beside the command's folder, or beside the single file where that was built. */
function findApp(): string {
  const app = ["../web", "web"].map((path) => join(import.meta.dirname, path)).find(isApp);
  if (app) return app;
  throw refusal("This copy of Pelman has no web app; install the pelman package, which has.");
}

/** Next to a file that was handed out, a folder called `web` may be anyone's. */
function isApp(folder: string): boolean {
  try {
    return JSON.parse(readFileSync(join(folder, "manifest.webmanifest"), "utf8")).name === "Pelman";
  } catch {
    return false;
  }
}

/** Listens on the first of the ports that is free. */
async function listen(server: Server, host: string, ports: number[]): Promise<AddressInfo> {
  const [port, ...spare] = ports;
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && spare.length > 0) return listen(server, host, spare);
    throw refusal(
      `Cannot serve on ${host} port ${port}: ${LISTEN_ERRORS[code] ?? causeOf(error)}.`,
    );
  }
}

/** What to type in a browser to reach an address. A wildcard stands for all of this computer's. */
function namesOf(address: string): string[] {
  if (address !== "0.0.0.0" && address !== "::") {
    return [address.includes(":") ? `[${address}]` : address];
  }
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family }) => family === "IPv4").map((found) => found.address);
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}

function hostName(text: string): string {
  // To Node an empty host means every address, which an unset shell variable must not bring about.
  if (text.trim() !== "") return text.trim();
  throw new InvalidArgumentError("Give an address, such as 0.0.0.0 for all of this computer's.");
}
