import { expect, expectAccessible, intercept, newEmail, press, test } from "../support/browser.ts";

test("staff explain a column, and their choices outlast a failed preview, a lost answer and Cancel", async ({
  admin,
  watch,
}) => {
  watch.allow(/ERR_FAILED/);
  const [reader, refuser] = [newEmail(), newEmail()];
  const buffer = Buffer.from(
    `Email,Consent withdrawn,Notes\n${reader},No,Met at the expo\n${refuser},Yes,\n`,
  );
  const choose = () =>
    admin.locator("input[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  const dialog = admin.getByRole("dialog");
  const attestation = dialog.getByRole("checkbox", { name: "Subscribe them" });
  const no = dialog.getByRole("checkbox", { name: "No (1 row)" });

  await admin.goto("/admin/contacts");
  await choose();
  await attestation.check();
  await expect(dialog).toContainText("Before anyone is subscribed, say what “Consent withdrawn” is.");
  await expect(dialog.getByRole("button", { name: "Import" })).toBeDisabled();

  await intercept(admin, "**/contacts/import?*", (route) => route.abort());
  await dialog.getByRole("combobox", { name: "Consent withdrawn" }).selectOption("Newsletter consent");
  await no.check();
  await dialog.getByRole("combobox", { name: "Notes" }).selectOption("Keep as a note");
  await expect(dialog).toContainText("The preview did not arrive");
  // By keyboard, since the preview of the last choice may yet arrive by itself, and take the button away.
  await dialog.getByRole("button", { name: "Try again" }).focus();
  await admin.unrouteAll();
  await admin.keyboard.press("Enter");
  await expect(dialog).toContainText("1 person will be subscribed.");
  await expect(dialog.getByRole("list", { name: "rules them out" }).last()).toContainText(refuser);
  await expectAccessible(admin);

  await press(dialog, "Cancel");
  await choose();
  await expect(no).toBeChecked();
  await attestation.check();
  await expect(dialog).toContainText("1 person will be subscribed.");

  await intercept(admin, "**/contacts/import?*preview=false", async (route) => {
    await route.fetch({ postData: route.request().postDataBuffer() });
    await route.abort();
  });
  await press(dialog, "Import");
  await expect(dialog).toContainText("The import went through.");
  await expect(dialog.getByRole("list", { name: "subscribed already" })).toContainText(reader);
  await expect(no).toBeChecked();
});
