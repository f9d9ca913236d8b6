import { adminPaths } from "#contracts/admin-paths.ts";
import { paths } from "#contracts/paths.ts";
import type { Side } from "#worker/features/companies/index.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { firm } from "#worker/platform/site.ts";
import type { Engagement } from "./engagements.ts";

// Mail is not a safe place for a finding, so these say only that there is something to read.

const signInToRead = "For your safety, this mail says no more. Sign in to read it.";

export const newFindingsNotice = ({ id, companyName }: Engagement, siteUrl: string): Letter => ({
  subject: `New findings for ${companyName} from ${firm().name}`,
  heading: "There are new findings",
  paragraphs: [`We have released findings from our work for ${companyName}.`, signInToRead],
  action: { label: "Open the engagement", url: siteUrl + paths.engagement(id) },
});

export function findingNews(
  { id, companyName }: Engagement,
  from: Side,
  isRetest: boolean,
  siteUrl: string,
): Letter {
  const byClient = isRetest
    ? `${companyName} has asked for a retest`
    : `${companyName} has answered a finding`;
  const subject = from === "client" ? byClient : `${firm().name} has updated a finding for ${companyName}`;
  const path = from === "client" ? adminPaths.engagements(id) : paths.engagement(id);
  return {
    subject,
    heading: subject,
    paragraphs: [signInToRead],
    action: { label: "Open the engagement", url: siteUrl + path },
  };
}
