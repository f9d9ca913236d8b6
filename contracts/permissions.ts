// Who may do what. The routes' guards, the admin menu, a token's scopes and docs/permissions.md all come from this table.
import { type Role, roles } from "./roles.ts";

interface Rule {
  /** The least role that has it. */
  from: Role;
  allows: string;
  /** No API token can have it, since it makes or ends a way in, or would outlast the token. */
  inPerson?: true;
}

const table = {
  "account:read": {
    from: "member",
    allows: "See their own account and records, and their company's",
    inPerson: true,
  },
  "account:write": {
    from: "member",
    allows: "Change their own account and bookings, and answer their company's findings",
    inPerson: true,
  },

  "site:read": { from: "editor", allows: "See pages, the firm, menus, media, redirects and imports" },
  "site:write": { from: "editor", allows: "Change those, and import a WordPress site" },
  "publications:read": { from: "editor", allows: "See articles, whitepapers and case studies, drafts too" },
  "publications:write": { from: "editor", allows: "Write, publish and delete them" },
  "webinars:read": { from: "editor", allows: "See webinars, and how many have registered" },
  "webinars:write": { from: "editor", allows: "Add, move and cancel webinars, and mail their recordings" },
  "visits:read": { from: "editor", allows: "See how many visited, and from where" },
  "tokens:read": { from: "editor", allows: "See their API tokens, and the API reference", inPerson: true },
  "tokens:write": { from: "editor", allows: "Make and revoke their API tokens", inPerson: true },

  "leads:read": { from: "staff", allows: "See and export enquiries, requests, contacts and their timelines" },
  "leads:write": {
    from: "staff",
    allows: "Add, import, change, tag and close leads and contacts, and keep segments",
  },
  "addresses:write": {
    from: "staff",
    allows:
      "Change a contact's addresses, and merge people. Their bookings, invoices and proposals' links follow",
  },
  "inbox:read": { from: "staff", allows: "Read the inbox, unsorted mail and attachments" },
  "inbox:write": { from: "staff", allows: "Reply, snooze, take and sort mail, and keep saved replies" },
  "calendar:read": { from: "staff", allows: "See hours, blocked times and the team's week" },
  "calendar:write": { from: "staff", allows: "Change hours, and move, reassign or close bookings" },
  "calendar:subscribe": { from: "staff", allows: "Make a calendar feed of the bookings", inPerson: true },
  "emergencies:read": { from: "staff", allows: "See emergency reports and who is on call" },
  "emergencies:write": { from: "staff", allows: "Acknowledge emergencies" },
  "registrants:read": { from: "staff", allows: "See and export webinar registrants, and suggested topics" },
  "registrants:write": {
    from: "staff",
    allows: "Mark who missed a webinar, and shortlist or decline suggested topics",
  },
  "invoices:read": { from: "staff", allows: "See invoices" },
  "invoices:write": { from: "staff", allows: "Add and change invoices" },
  "deals:read": { from: "staff", allows: "See deals, proposals and tasks" },
  "deals:write": { from: "staff", allows: "Change deals and tasks, and write and send proposals" },
  "clients:read": { from: "staff", allows: "See companies, their members and their engagements" },
  "clients:write": { from: "staff", allows: "Add and change companies and engagements" },
  "members:write": {
    from: "staff",
    allows: "Decide who may see a company's files and findings",
    inPerson: true,
  },
  "reports:read": { from: "staff", allows: "Read and download clients' files and findings" },
  "reports:write": { from: "staff", allows: "Upload files, and write, import and release findings" },
  "marketing:read": { from: "staff", allows: "See what each campaign, source and page has brought" },
  "marketing:write": { from: "staff", allows: "Start or stop their own weekly summary" },
  "newsletter:read": { from: "staff", allows: "See newsletter issues and their progress" },
  "newsletter:write": { from: "staff", allows: "Write and send them" },
  "questions:read": { from: "staff", allows: "See what the assistant could not answer, and the FAQ" },
  "questions:write": { from: "staff", allows: "Answer or dismiss those questions" },
  "privacy:write": { from: "staff", allows: "Look up, export or erase all of a person's data" },
  "operations:read": { from: "staff", allows: "See the site's status, deliveries and bounces" },
  "operations:write": { from: "staff", allows: "Retry or dismiss mail, clear a bounce, and send a test" },

  "legal:write": {
    from: "owner",
    allows: "Change the legal entity and the retention periods, and switch counting off",
  },
  "on-call:write": { from: "owner", allows: "Change the on-call list, and test its alert" },
  "people:read": { from: "owner", allows: "See accounts, invitations, and everyone's sessions and tokens" },
  "people:write": {
    from: "owner",
    allows: "Invite, promote and remove people, end their sessions and tokens, and require passkeys",
    inPerson: true,
  },
  "archive:read": { from: "owner", allows: "Download everything that the site holds", inPerson: true },
  "audit:read": { from: "owner", allows: "Read and export the audit log" },
  "webhooks:read": { from: "owner", allows: "See webhooks and their deliveries" },
  "webhooks:write": { from: "owner", allows: "Add, test and delete webhooks", inPerson: true },
} satisfies Record<`${string}:${string}`, Rule>;

export type Permission = keyof typeof table;
export const permissions: Record<Permission, Rule> = table;
export const permissionNames = Object.keys(table) as Permission[];

/** What an API token can be given. */
export const scopes = permissionNames.filter((name) => !permissions[name].inPerson);

export const rolesWith = (permission: Permission): Role[] =>
  roles.slice(roles.indexOf(permissions[permission].from));

export const permissionsOf = (role: Role): Permission[] =>
  permissionNames.filter((name) => rolesWith(name).includes(role));

export const can = (user: { permissions: Permission[] }, permission: Permission): boolean =>
  user.permissions.includes(permission);
