import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { Command } from "commander";
import sirv from "sirv";
import { messageOf } from "../input/input-error.ts";
import { packagePath } from "../node/package-root.ts";
import { wholeOption } from "./options.ts";
import { refusal } from "./refusal.ts";

const APP = packagePath("dist", "app");
const LOOPBACK = "127.0.0.1";

export function addCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the app")
    .addOption(wholeOption("--port <n>", "the port; 0 takes any free one", 0, 65_535).default(4173))
    .option("--host <address>", "the address to listen on; 0.0.0.0 opens it to the local network", LOOPBACK)
    .action(serve);
}

async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  if (!existsSync(APP)) throw refusal("the app is not built; run npm run build");
  // In this mode it looks for each file anew, so the app can be rebuilt under it.
  const sendFile = sirv(APP, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A rebuild can still take a file away between finding it and reading it.
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    try {
      sendFile(request, response);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw refusal(
      error.code === "EADDRINUSE" ? `port ${port} is in use; choose another with --port` : messageOf(error),
    );
  });
  const hosts = host === "0.0.0.0" ? ownAddresses() : [host.includes(":") ? `[${host}]` : host];
  for (const name of hosts) console.log(`Calcsnap is at http://${name}:${(server.address() as AddressInfo).port}/`);
}

function ownAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family }) => family === "IPv4").map(({ address }) => address),
  );
}
