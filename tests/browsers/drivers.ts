// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect, onTestFinished } from "vitest";

const BROWSERS = {
  Firefox: {
    // System access lets a test click the toolbar.
    command: ["geckodriver", "--allow-system-access"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  // WebKitGTK has no headless mode.
  WebKit: { command: ["xvfb-run", "-a", "WebKitWebDriver"], capabilities: { browserName: "MiniBrowser" } },
};

export async function openBrowser(name) {
  const { command, capabilities } = BROWSERS[name];
  const port = await findFreePort("127.0.0.1");
  const server = spawn(command[0], [...command.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(server, "spawn").catch(() => Promise.reject(new Error(`Install ${command[0]}; see docs/development.md.`)));
  let driver: WebDriver | undefined;
  onTestFinished(async () => {
    await driver?.quit();
    process.kill(-server.pid);
  });
  await waitForServer(`http://127.0.0.1:${port}`, 20_000);
  driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ implicit: 20_000 });
  console.log(name, (await driver.getCapabilities()).getBrowserVersion());
  return {
    driver,
    see: (text) =>
      expect.poll(() => driver.executeScript("return document.body.innerText"), { timeout: 60_000 }).toMatch(text),
    tap: (text) =>
      driver
        .findElement(By.xpath(`//*[self::button or self::label][contains(., "${text}") or @aria-label="${text}"]`))
        .click(),
    pick: (path) => driver.findElement(By.css("input[type=file]")).sendKeys(path),
  };
}
