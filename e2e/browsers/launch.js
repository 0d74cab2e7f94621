/** Starting and stopping Firefox and WebKit, with the programs on `PATH`. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { Browser, until } from "./webdriver.js";

/** The site is on loopback, so Firefox needs no name looked up, nor any service of its own. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  // Otherwise a bar comes down where no voice is installed, and changes the size of the page.
  "media.webspeech.synth.dont_notify_on_error": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names.join(" or ")} is not on PATH`);
  return found;
}

/** WebKitWebDriver cannot choose its own. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A browser with its driver, its display, and a home folder of its own. */
export class Launcher {
  #home = mkdtempSync(join(tmpdir(), "komadai-browser-"));
  #processes = [];
  #browser;

  firefox() {
    const options = {
      binary: onPath("firefox-esr", "firefox"),
      args: ["-headless"],
      prefs: FIREFOX_PREFERENCES,
    };
    return this.#drive(["geckodriver", "--websocket-port=0"], {}, { "moz:firefoxOptions": options });
  }

  async webkit() {
    // Xvfb picks a free display, and prints its number.
    const xvfb = this.#start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]);
    for await (const display of createInterface(xvfb.stdout)) {
      // With no GPU the compositor runs on Mesa's software driver, which now and then crashes the page's process.
      const env = { DISPLAY: `:${display}`, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
      return this.#drive(["WebKitWebDriver"], env, {});
    }
    throw new Error("Xvfb did not start");
  }

  async stop() {
    try {
      await this.#browser?.close();
    } finally {
      for (const { child, exited } of this.#processes.toReversed()) {
        child.kill();
        await exited;
      }
      rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  #start([name, ...words], more = {}) {
    const env = { PATH: process.env.PATH, HOME: this.#home, LANG: "C.UTF-8", ...more };
    const child = spawn(onPath(name), words, { env, stdio: ["ignore", "pipe", "ignore"] });
    this.#processes.push({ child, exited: once(child, "exit") });
    return child;
  }

  async #drive(command, env, capabilities) {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const driver = this.#start([...command, `--port=${port}`], env);
    driver.stdout.resume();
    await until(command[0], () => {
      if (driver.exitCode !== null) throw new Error(`${command[0]} did not start`);
      return fetch(`${address}/status`).catch(() => null);
    });
    this.#browser = await Browser.open(address, capabilities);
    return this.#browser;
  }
}
