import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { PRESETS } from "../../protocol/accounts/avatars.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { call, fetchAs, newGolfer, toastOn } from "./support/golfers.ts";

const press = (page, name: string | RegExp) => page.getByRole("button", { name }).click();
const pickerOn = (page) => page.getByRole("dialog", { name: "Your Avatar" });

async function openPicker(page, path = "/profile-setup") {
  await page.goto(path);
  if (path === "/profile") await press(page, /edit/i);
  await press(page, "Change Avatar");
}

async function choose(page, name: string, mimeType: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose Photo");
  await (await chooser).setFiles({ name, mimeType, buffer });
}

async function savedAvatar(page) {
  const { me } = await call(page, "GET", "/api/me");
  return { url: me.avatarUrl, image: sharp(await (await fetchAs(page, me.avatarUrl)).body()) };
}

/** Held upright, it is red above blue. It is stored on its side, with a tag that says so, and a location. */
const sidewaysPhoto = () =>
  sharp(
    Buffer.from(
      '<svg width="2400" height="1800"><path d="M0 0h1200v1800H0Z" fill="red"/><path d="M1200 0h1200v1800H1200Z" fill="blue"/></svg>',
    ),
  )
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "56/1 20/1 35/1" } })
    .jpeg()
    .toBuffer();

async function colourAt(image, left: number, top: number) {
  const [red, , blue] = await image.clone().extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return red > blue ? "red" : "blue";
}

test("a sideways photo is cropped, upright and without its location, and a friend sees it", async ({
  browser,
}) => {
  const [al, bo] = await Promise.all([newGolfer(browser, "al"), newGolfer(browser, "bo")]);
  await call(al.page, "POST", `/api/friends/${bo.id}/request`);
  await call(bo.page, "POST", `/api/friends/${al.id}/accept`);
  await bo.page.goto("/profile");
  const { page } = al;
  await openPicker(page);

  await choose(page, "card.pdf", "application/pdf", Buffer.from("%PDF-1.7"));
  await expect(page.getByRole("alert")).toContainText("Invalid file type. Please upload an image file");
  await choose(page, "big.jpg", "image/jpeg", Buffer.alloc(5 * 1024 * 1024 + 1));
  await expect(page.getByRole("alert")).toContainText(
    "File too large. Please upload an image smaller than 5MB",
  );

  await choose(
    page,
    "IMG_0001",
    "application/octet-stream",
    Buffer.concat([await sidewaysPhoto(), Buffer.alloc(6_000_000)]),
  );
  const crop = page.getByRole("group", { name: "Crop" });
  await crop.press("ArrowDown");
  await crop.press("ArrowDown");
  await page.getByRole("tab", { name: "Create" }).click();
  await page.getByRole("tab", { name: "Upload" }).click();
  await expect(crop).toBeVisible();
  await press(page, "Save Avatar");
  await expect(toastOn(page, "Photo uploaded!")).toBeVisible();

  const { url, image } = await savedAvatar(page);
  const metadata = await image.metadata();
  expect(metadata).toMatchObject({ format: "jpeg", width: 512, height: 512 });
  expect(metadata.exif).toBeUndefined();
  // The photo was moved down, which a look at the other tab must not undo, so red now reaches past the middle.
  expect(await colourAt(image, 500, 268)).toBe("red");
  expect(await colourAt(image, 10, 500)).toBe("blue");
  await expect(page.locator(`img[src="${url}"]`)).toBeVisible();
  await expect(bo.page.locator(`img[src="${url}"]`)).toBeVisible();
});

test("a character is generated, regenerated after a failure, and saved from Edit Profile", async ({
  browser,
}) => {
  const { page } = await newGolfer(browser, "cy", null, { serviceWorkers: "block" });
  await openPicker(page, "/profile");
  await page.getByRole("tab", { name: "Create" }).click();
  await expect(page.getByText("Choose a preset or describe your character")).toBeVisible();
  await expect(page.getByText("not AI")).toBeVisible();
  await expect(page.getByRole("button", { name: "Generate Character" })).toBeDisabled();
  await press(page, "Save Avatar");
  await expect(page.getByLabel("describe your character")).toHaveAccessibleDescription(
    "No character generated. Please generate a character first.",
  );

  const description = page.getByLabel("describe your character");
  const held = new Promise((resolve) => page.route("**/api/characters", resolve, { times: 1 }));
  await description.fill("a red cap");
  await press(page, "Generate Character");
  await expect(page.getByText("Generating your character...")).toBeVisible();
  await expect(page.getByText("This may take 10-20 seconds")).toBeVisible();
  await (await held).fulfill({ status: 502, body: "Bad gateway" });
  await expect(toastOn(page, "Generation failed")).toContainText(
    "Failed to generate character. Please try again.",
  );
  await expect(description).toHaveValue("a red cap");

  await press(page, "Young Pro");
  await expect(toastOn(page, "Character generated!")).toBeVisible();
  await description.fill("something else");
  const rerun = page.waitForRequest("**/api/characters");
  await press(page, "Regenerate");
  expect((await rerun).postDataJSON()).toEqual({ prompt: PRESETS[0].prompt });
  await expect(page.getByRole("button", { name: "Regenerate" })).toBeEnabled();
  await expectAccessible(page);

  await press(page, "Save Avatar");
  await expect(toastOn(page, "Avatar created!")).toBeVisible();
  await expect(pickerOn(page)).toBeHidden();
  const { url, image } = await savedAvatar(page);
  expect(await colourAt(image, 280, 495)).toBe("blue");
  await expect(page.getByRole("dialog").locator(`img[src="${url}"]`)).toBeVisible();
});
