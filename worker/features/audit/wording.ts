/** Only for an action whose name does not read well as it stands. */
const wording: Record<string, string> = {
  "session.opened": "Signed in",
  "sessions.ended": "Logged out",
  "owner.created": "Site set up",
  "owner.recovery_issued": "Recovery link made on the command line",
  "owner.recovered": "Account recovered with a recovery link",
  "code.refused": "Right password, wrong two-step code",
  "sign_in.failed": "Sign-in failed",
  "proof.failed": "Wrong password or passkey given to confirm a change",
  "token.refused": "Unknown or expired API token",
  "token.created": "API token made",
  "token.revoked": "API token revoked",
  "failures.unlogged": "Too many failures: some that follow are not logged",
  "session.revoked": "One session ended",
  "sessions.revoked": "Sessions ended",
  "passkeys.required": "Passkeys required of the team",
  "audit.exported": "Audit log exported",
  "factor.enrolled": "Authenticator app set up",
  "factor.removed": "Authenticator app removed",
  "invitation.ended": "Invitation ended by a change of role or a removal",
  "personal_data.not_found": "Erasure asked for, but nothing was held",
  "on_call.changed": "On-call list changed",
  "on_call.tested": "Test alert sent to the on-call list",
  "piece.saved": "Publication saved",
  "piece.draft_saved": "Draft of a live publication saved",
  "piece.draft_scheduled": "Changes to a publication scheduled",
  "piece.draft_discarded": "Draft of a live publication discarded",
  "piece.deleted": "Publication deleted",
  "faq.saved": "FAQ answer saved",
  "faq.deleted": "FAQ answer deleted",
  "wordpress.imported": "WordPress export imported",
  "member.added": "Member added to a company",
  "member.removed": "Member removed from a company",
  "pdf.uploaded": "PDF uploaded",
  "pdf.removed": "PDF removed",
};

/** `lead.deleted_as_spam` reads "Lead deleted as spam", so a new action needs no entry above. */
export function describeAction(action: string): string {
  const words = action.replace(/[._-]/g, " ");
  return wording[action] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function rewordedActionsMatching(text: string): string[] {
  return Object.keys(wording).filter((action) =>
    describeAction(action).toLowerCase().includes(text.toLowerCase()),
  );
}
