/** What a player can do on a page. */
export function playerOn(page) {
  page.setDefaultTimeout(20_000);
  return {
    page,
    tap: (name) =>
      page
        .getByRole("button", { name, exact: typeof name === "string" })
        .last()
        .click(),
    see: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    type: (label, text) => page.getByRole("textbox", { name: label }).fill(text),
    choose: (label) => page.getByRole("radio", { name: label, exact: true }).first().check(),
    pick: async (buffer) =>
      page
        .locator("input[type=file]")
        .first()
        .setInputFiles({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(await buffer) }),
    /** Each press of the answer with its display, such as "Inv10 503". */
    tape: async () =>
      (await page.locator(".tape li").allTextContents()).map((row) =>
        row.replace("shows", "").replace(/\s+/g, " ").trim(),
      ),
  };
}
