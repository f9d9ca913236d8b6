import { Validator } from "@seriousme/openapi-schema-validator";
import { OpenAPIClientAxios } from "openapi-client-axios";
import { expect, expectAccessible, fill, newEmail, press, test, unique } from "../support/browser.ts";
import { owner } from "../support/start-site.ts";

test("the document is valid, and a client generated from it lists leads with a token from the admin area", async ({
  admin,
  request,
}) => {
  const document = await (await request.get("/api/openapi.json")).json();
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const operations = Object.values(document.paths).flatMap(Object.values);
  expect(operations.filter(({ summary }) => !summary).map(({ operationId }) => operationId)).toEqual([]);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  const { schema } = document.paths["/api/enquiries"].post.requestBody.content["application/json"];
  expect([schema.required, schema.properties.message.maxLength]).toEqual([
    ["name", "email", "message", "consent"],
    10_000,
  ]);

  const name = unique("Script");
  await admin.goto("/admin/tokens");
  await press(admin, "Make a token");
  await fill(admin, { Name: name, "Current password": owner.password });
  await admin.getByLabel(/^leads:read/).check();
  await expectAccessible(admin);
  await press(admin, "Make the token");
  const token = await admin.getByText(/^cst_/).textContent();

  const headers = { Authorization: `Bearer ${token}` };
  const client = new OpenAPIClientAxios({
    definition: document,
    axiosConfigDefaults: { headers, proxy: false },
  }).initSync();
  const email = newEmail();
  await client.postEnquiries(null, {
    name: "Sample Visitor",
    email,
    message: "Sent by a generated client.",
    consent: true,
  });
  expect((await client.getAdminEnquiries({ q: email })).data).toMatchObject({ total: 1, items: [{ email }] });

  await admin.getByRole("row", { name }).getByRole("button", { name: "Revoke" }).click();
  await press(admin, "Revoke the token");
  await expect(admin.getByRole("row", { name })).toHaveCount(0);
  await expect(client.getAdminEnquiries()).rejects.toMatchObject({ status: 401 });

  await admin.goto("/admin/api-reference?q=enquiry+send");
  await admin.getByText("Send an enquiry").click();
  await expect(admin.getByText("string, 10 to 10,000 characters")).toBeVisible();
  await expectAccessible(admin);
});
