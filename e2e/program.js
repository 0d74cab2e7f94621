/** The program under test, on the command line. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const [PROGRAM, ...LEADING] = (process.env.KOMADAI ?? "cargo run --quiet --release --").split(" ");

/** Runs a command that must succeed, and gives its standard output. */
export function komadai(...words) {
  return execFileSync(PROGRAM, [...LEADING, ...words], { encoding: "utf8", stdio: "pipe" });
}

/** Starts another server with these options, and a copy of any database. Gives its address, and the means to stop it. */
export async function serve(words, database) {
  const env = { ...process.env, KOMADAI_DATA: mkdtempSync(join(tmpdir(), "komadai-")) };
  if (database) copyFileSync(database, join(env.KOMADAI_DATA, "games.sqlite"));
  const server = spawn(PROGRAM, [...LEADING, "serve", "--listen", "127.0.0.1:0", ...words], { env });
  const stop = async () => {
    server.kill("SIGKILL");
    await once(server, "exit");
    rmSync(env.KOMADAI_DATA, { recursive: true });
  };
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(/http:\/\/[\d.:]+/) ?? [];
    if (address) return { address, stop };
  }
  throw new Error("the server did not start");
}
