/** From least to most. `permissions.ts` says what each may do. */
export const roles = ["member", "editor", "staff", "owner"] as const;
export type Role = (typeof roles)[number];

/** Those who use the admin area, and so need a long password and a second factor. */
export const teamRoles = ["editor", "staff", "owner"] as const;
export type TeamRole = (typeof teamRoles)[number];

export const roleNames: Record<Role, string> = {
  member: "Member",
  editor: "Editor",
  staff: "Staff",
  owner: "Owner",
};

export const roleInASentence: Record<TeamRole, string> = {
  editor: "an editor",
  staff: "a member of staff",
  owner: "an owner",
};
