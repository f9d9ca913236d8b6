import { expect, test } from "vitest";
import { permissionNames, permissions, rolesWith } from "./permissions.ts";
import { roleNames, roles } from "./roles.ts";

const mark = (yes) => (yes ? "Yes" : "");

// After a change to the table, rewrite the page: npx vitest run --mode quick contracts/permissions.test.ts -u
test("the manual's page of permissions is the table", async () => {
  const rows = [
    ["Permission", "Allows them to", ...roles.map((role) => roleNames[role]), "Token"],
    Array.from({ length: roles.length + 3 }, () => "---"),
    ...permissionNames.map((name) => [
      `\`${name}\``,
      permissions[name].allows,
      ...roles.map((role) => mark(rolesWith(name).includes(role))),
      mark(!permissions[name].inPerson),
    ]),
  ];
  await expect(`# Permissions

This page is made from \`contracts/permissions.ts\`, which the routes and the admin menu read too. A role has a permission for
every record of its kind, and every field but [a few](accounts.md#fields-that-need-more). The last column says whether it can be the
scope of an [API token](accounts.md#api-tokens). The API reference in the admin area gives each route's permission.

${rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}
`).toMatchFileSnapshot("../docs/permissions.md");
});
