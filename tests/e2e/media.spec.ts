import sharp from "sharp";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  press,
  test,
  toast,
  unique,
} from "../support/browser.ts";
import { png } from "../support/images.ts";

const bytesAt = async (page, url) => (await page.request.get(url)).body();
const stored = async (page, name) =>
  (await (await page.request.get(`/api/admin/media?q=${name}`)).json()).items[0];
const addressesOf = ({ picture }) => [picture.src, ...picture.srcSet.match(/\/media\S+/g)];
const asFile = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

/** As a phone stores a portrait: on its side, with a place. Its left half, in red, is the top. */
const photo = (owner) =>
  sharp(png({ width: 450, height: 600, colour: 0xff0000 }))
    .extend({ right: 450, background: "#00f" })
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Copyright: owner },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" },
    })
    .jpeg()
    .toBuffer();

test("of several files, a photo is turned and cleared of metadata, a logo stays transparent, and a refusal is named", async ({
  admin,
  watch,
}) => {
  watch.allow(/status of 400/);
  const [portrait, logo] = [unique("portrait"), unique("logo")];
  const original = await photo(portrait);
  expect((await sharp(original).metadata()).exif.includes(portrait)).toBe(true);
  await admin.goto("/admin/media");
  await admin
    .getByLabel("Image files")
    .setInputFiles([
      asFile(portrait, original),
      asFile("notes.png", "Only words"),
      asFile(logo, png({ alpha: 0 })),
    ]);
  await expect(admin.getByText("2 images uploaded.")).toBeVisible();
  await expect(admin.getByRole("alert")).toContainText("notes.png: That file is not a PNG");
  await expect(admin.getByRole("button", { name: new RegExp(portrait) })).toContainText("600 × 900");
  await expectAccessible(admin);

  for (const url of addressesOf(await stored(admin, portrait))) {
    const image = sharp(await bytesAt(admin, url));
    const { width, height, exif, xmp, iptc, orientation } = await image.metadata();
    expect([height / width, exif ?? xmp ?? iptc ?? orientation]).toEqual([1.5, undefined]);
    const topRight = await image
      .extract({ left: width - 1, top: 0, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(topRight[0]).toBeGreaterThan(200);
  }
  for (const url of addressesOf(await stored(admin, logo)))
    expect((await sharp(await bytesAt(admin, url)).stats()).isOpaque).toBe(false);
});

test("a dropped image is chosen for a piece, which the library then links to, and is deleted only once it is free", async ({
  admin,
}) => {
  const [name, title] = [unique("dropped"), unique("Scratch")];
  const piece = { type: "article", title, content: "Words.", status: "draft" };
  const { id } = await (await admin.request.post("/api/admin/content", { data: piece })).json();
  await admin.setViewportSize({ width: 360, height: 740 });
  await admin.goto(`/admin/content/${id}`);
  await admin.getByRole("button", { name: /featured image/ }).click();
  const dialog = admin.getByRole("dialog");
  const dataTransfer = await admin.evaluateHandle(
    ([bytes, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [[...png()], name],
  );
  await dialog.getByText("Or drop them here").dispatchEvent("drop", { dataTransfer });
  await expect(dialog.getByRole("button", { name: new RegExp(name), pressed: true })).toBeAttached();
  await press(dialog, "Use this image");
  await expect(dialog.getByRole("alert")).toHaveText("Say what the image shows");
  await expectAccessible(admin);
  await fill(dialog, { "Alt text": "Our office" });
  await admin.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  const saved = admin.waitForResponse((response) => response.request().method() === "PUT");
  await press(admin, "Save draft");
  await saved;

  await admin.goto(`/admin/media?q=${name}`);
  await admin.getByRole("button", { name: new RegExp(name) }).click();
  await expect(dialog.getByLabel("Alt text")).toHaveValue("Our office");
  await expect(dialog.getByRole("button", { name: "Delete image" })).toBeDisabled();
  await expectAccessible(admin);
  await expectNoSidewaysScroll(admin);
  await dialog.getByRole("link", { name: title }).click();
  await expect(admin.getByLabel("Title", { exact: true })).toHaveValue(title);

  await admin.request.delete(`/api/admin/content/${id}`);
  await admin.goBack();
  await press(dialog, "Delete image");
  await press(admin, "Delete");
  await expect(toast(admin, "Image deleted")).toBeVisible();
  await expect(admin.getByText("No images found.")).toBeVisible();
});
