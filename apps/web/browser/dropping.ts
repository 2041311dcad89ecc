import type { Page } from "@playwright/test";

/** Drops files on the page, each a name and its text or bytes. */
export async function drop(page: Page, files: Record<string, string | Buffer>) {
  const given = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  await page.getByRole("main").evaluate((main, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all)
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, given);
}
