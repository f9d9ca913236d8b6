import { paths } from "#contracts/paths.ts";
import { EnquiryForm, enquiryFailed, enquirySent } from "#web/features/leads/enquiry-form.tsx";
import { forgetDraft } from "#web/lib/form-drafts.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { plainPostPage } from "#web/ui/plain-post-page.tsx";

export const { loader, handle, element } = plainPostPage({
  formPath: paths.contact,
  Form: EnquiryForm,
  failed: () => enquiryFailed,
  sent: () => enquirySent,
  forget: () => forgetDraft("enquiry"),
  next: <ButtonLink to={paths.home}>Return to Home</ButtonLink>,
});
